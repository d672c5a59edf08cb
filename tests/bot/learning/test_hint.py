import pytest

from engine.ai.par import reply
from engine.coach import Reason
from engine.coach.cafe.why import Why as CafeWhy
from engine.coach.trio.why import Why as TrioWhy
from locales import Words, languages
from tests.support.alone import deal_alone, until_asked
from tests.support.buttons import offers
from tests.support.wording import says
from tgbot.inbound.receiving.double_taps import WINDOW_SECONDS
from tgbot.matches.commands import TakeHint
from tgbot.screens.kit.screen import GREEN


@pytest.mark.parametrize("command", ["/cafe curto", "/trio"])
async def test_a_hint_points_at_the_hard_computers_move_at_every_decision(evening, command):
    ana = await evening.person("Ana")
    table, taken = await deal_alone(ana, command), 0
    while table.position.waiting is not None:
        expected, length = reply(table.position, "hard"), len(table.moves)
        assert not says(table.hand(ana), "hint")
        await ana.tap(TakeHint, table.hand(ana))
        assert says(table.hand(ana), "hint")
        again = f"a:{table.id}:hint:{table.position.decision}"
        assert not (await ana.press(ana.last, again)).text, "a double tap is answered with silence"
        await evening.advance(WINDOW_SECONDS)
        assert says(await ana.press(ana.last, again), "refusal-hint-shown")
        [pointed_at] = [button for button in table.hand(ana).buttons if button.get("style")]
        assert pointed_at["style"] == GREEN
        await ana.press(table.hand(ana), pointed_at["callback_data"])
        assert table.moves[length] == (0, expected)
        taken += 1
        await until_asked(table)
    assert says(table.result, "hints-taken", count=taken)


async def test_trios_buttons_keep_their_places_with_a_hint_and_off_turn(evening):
    ana = await evening.person("Ana")
    table, shapes = await deal_alone(ana, "/trio"), set()
    await ana.tap(TakeHint)
    for _ in range(8):
        shapes.add(tuple(map(len, table.hand(ana).keyboard)))
        await table.play(1)
    assert len(shapes) == 1


async def test_there_is_none_among_people_even_after_they_leave(evening):
    table = await evening.deal("/cafe", 2, "/robo")
    ana, bruno = table.people
    await table.say(bruno, "/sair")
    assert not offers(table.hand(ana), TakeHint)
    assert says(await ana.press(table.hand(ana), f"a:{table.id}:hint:0"), "refusal-no-hints")


async def test_there_is_one_for_somebody_alone_in_a_group_and_only_for_them(evening):
    table = await evening.deal("/cafe", 1, "/robo", "/robo")
    [ana], stranger = table.people, await evening.person("Bia")
    assert says(await stranger.press(stranger.last, f"a:{table.id}:hint:0"), "refusal-not-seated")
    await ana.tap(TakeHint)
    assert says(table.hand(ana), "hint")
    assert not says(table, "hint", "hints-taken")


@pytest.mark.parametrize("language", languages())
def test_every_reason_has_its_words(language):
    reasons = [("cafe", Reason(kind)) for kind in CafeWhy] + [("trio", Reason(kind)) for kind in TrioWhy]
    keys = [f"{game}-{tense}-{reason.kind}" for game, reason in reasons for tense in ("why", "past")]
    assert [key for key in keys if not Words(language).has(key)] == []
