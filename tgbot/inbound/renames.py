"""Keeps the links of open matches pointing at the bot when its @username changes."""

from storage.states import OPEN
from storage.tables import HeartbeatRow
from tgbot.botapi.bot_name import BotName
from tgbot.common.clock import Clock
from tgbot.common.tasks import until_one_ends
from tgbot.matches.context import Context
from tgbot.matches.pace import HOUR
from tgbot.matches.service import Service

LOOKUPS_APART = HOUR


async def follow_renames(name: BotName, service: Service, clock: Clock) -> None:
    """Any tap or message reveals a new name. The lookups are for a match that waits for hours with neither."""
    while True:
        name.changed.clear()
        await service.try_to(lambda ctx: _note_name(ctx, name.current))
        await until_one_ends(name.changed.wait(), clock.sleep(LOOKUPS_APART))
        if not name.changed.is_set() and await service.try_to(lambda ctx: bool(_open_match_ids(ctx))):
            await name.look_up()


def _note_name(ctx: Context, name: str) -> None:
    heartbeat = ctx.tx.get(HeartbeatRow, 1)
    assert heartbeat is not None
    if heartbeat.bot_name not in (None, name):
        for match in filter(None, map(ctx.find_match, _open_match_ids(ctx))):
            match.settle()
    heartbeat.bot_name = name


def _open_match_ids(ctx: Context) -> list[str]:
    return [match_id for status in OPEN for match_id in ctx.tx.matches.with_status(status)]
