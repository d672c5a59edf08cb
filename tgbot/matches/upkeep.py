"""Starting up, being cut off, and tidying."""

import logging

from storage.states import Status
from storage.tables import HeartbeatRow, OutageRow
from tgbot.matches.context import Context
from tgbot.matches.pace import DAY

log = logging.getLogger(__name__)

TELEGRAM_KEEPS_A_TAP = 150  # seconds
UPDATES_KEPT, PICTURES_KEPT, OUTAGES_KEPT = 2 * DAY, 90 * DAY, 365 * DAY


def recover(ctx: Context) -> None:
    """Queue again whatever the last run may not have delivered."""
    for match in map(ctx.find_match, ctx.tx.matches.with_status(Status.SET_ASIDE)):
        if match and match.is_dealt:
            log.info("match %s replays again, and is back, paused", match.id)
            match.bring_back()
    for match_id in ctx.tx.matches.dirty():
        for surface in ctx.tx.outbox.surfaces(match_id):
            surface.digest = ""  # an edit may have landed without being noted
        if match := ctx.find_match(match_id):
            match.refresh()
    for notice in ctx.tx.outbox.notices():
        if notice.claimed:
            ctx.tx.delete(notice)
        else:
            ctx.resend(notice)


def beat(ctx: Context) -> None:
    heartbeat = ctx.tx.get(HeartbeatRow, 1) or ctx.tx.add(HeartbeatRow(beat_at=ctx.now))
    heartbeat.beat_at = ctx.now


def end_outage(ctx: Context) -> None:
    heartbeat = ctx.tx.get(HeartbeatRow, 1)
    if heartbeat and heartbeat.beat_at < ctx.now:
        ctx.tx.add(OutageRow(began_at=heartbeat.beat_at, ended_at=ctx.now))
        if ctx.now - heartbeat.beat_at > TELEGRAM_KEEPS_A_TAP:
            _ask_live_matches_afresh(ctx)
    beat(ctx)


def tidy(ctx: Context) -> None:
    ctx.tx.updates.forget(ctx.now - UPDATES_KEPT)
    ctx.tx.outbox.forget_pictures(ctx.now - PICTURES_KEPT)
    ctx.tx.timers.forget_outages(ctx.now - OUTAGES_KEPT)


def _ask_live_matches_afresh(ctx: Context) -> None:
    for match in map(ctx.find_match, ctx.tx.matches.with_status(Status.RUNNING, live_only=True)):
        if match and match.snapshot().question:
            match.ask_again()
