"""The demo's switch binds the bot's own budget as well as the sandbox."""

from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.fake_clock import FakeClock
from tgbot.cli.demo import _settings
from tgbot.sandbox import Sandbox
from tgbot.sandbox.chat import mount


def test_the_bot_starts_again_with_telegrams_limits_only_while_the_switch_is_on(tmp_path):
    sandbox, starts = Sandbox(FakeClock()), []
    room = mount(sandbox)
    room.on_limits = lambda: starts.append(_settings(sandbox, tmp_path, 0).model_dump(include=set(TELEGRAMS_LIMITS)))

    for on in (True, True, False):
        room.set_limits(on=on)
        assert sandbox.flood_limits == on

    limited, free = starts
    assert limited == TELEGRAMS_LIMITS
    assert min(free.values()) > 1000
