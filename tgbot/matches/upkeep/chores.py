"""Starting up, being cut off, and a step of the system's clock."""

import logging
from collections.abc import Callable
from functools import partial
from math import inf

from storage.states import OPEN, Status
from storage.tables import HeartbeatRow, OutageRow
from tgbot.matches.context import Context
from tgbot.matches.match import LONGEST_LIVE_STOP
from tgbot.matches.pace import HOUR
from tgbot.matches.upkeep import restores

log = logging.getLogger(__name__)

TELEGRAM_KEEPS_A_TAP = 150  # Telegram keeps an undelivered tap for this many seconds.
SMALLEST_STEP = 1  # A change to the system's clock of less than this many seconds is ignored.
STEP_LEFT_TO_SLOW_MATCHES = HOUR  # A shorter step back is not worth an edit of every slow table.

# A part is a piece of upkeep that is still worth doing if a damaged page stops another.
Part = Callable[[Context], object]


def recovery(bot_id: int, noted_beat: float) -> list[Part]:
    """Queues again whatever the last run may not have delivered. `noted_beat` comes from outside the database."""
    return [
        partial(_look_for_a_restore, noted_beat=noted_beat),
        partial(_take_over, bot_id=bot_id),
        _bring_matches_back,
        _show_matches_again,
        _resend_notices,
        _show_boards_again,
    ]


def _look_for_a_restore(ctx: Context, noted_beat: float) -> None:
    heartbeat = _heartbeat(ctx)
    if heartbeat.commands_noted_since == inf or heartbeat.beat_at < noted_beat:  # Only a backup has this infinity.
        restores.tell_the_matches(ctx, heartbeat.beat_at)
        heartbeat.commands_noted_since, ctx.changes.heartbeat = ctx.now, -inf


def _take_over(ctx: Context, bot_id: int) -> None:
    heartbeat = _heartbeat(ctx)
    if heartbeat.beat_at - ctx.now >= SMALLEST_STEP:
        follow_clock(ctx, ctx.now - heartbeat.beat_at)
    if heartbeat.bot_id not in (None, bot_id):
        log.warning(
            "the database was bot %s's and is now bot %s's: the matches go on, in new messages",
            heartbeat.bot_id,
            bot_id,
        )
        _forget_the_old_bot(ctx)
    heartbeat.bot_id = bot_id


def _bring_matches_back(ctx: Context) -> None:
    for match in map(ctx.find_match, ctx.tx.matches.with_status(Status.SET_ASIDE)):
        if match and match.is_dealt:
            log.info("match %s replays again, and is back, paused", match.id)
            match.bring_back()


def _show_matches_again(ctx: Context) -> None:
    for match in filter(None, map(ctx.find_match, ctx.tx.matches.dirty())):
        for surface in ctx.tx.outbox.surfaces(match.id):
            surface.digest = ""  # An edit may have arrived without being noted, so the screen is sent again.
        match.settle()


def _resend_notices(ctx: Context) -> None:
    for notice in ctx.tx.outbox.notices():
        if notice.claimed:
            ctx.tx.delete(notice)
        else:
            ctx.resend(notice)


def _show_boards_again(ctx: Context) -> None:
    for tournament in ctx.tournaments(ctx.tx.tournaments.dirty()):
        tournament.redraw()


def beat(ctx: Context) -> None:
    _heartbeat(ctx).beat_at = ctx.changes.heartbeat = ctx.now


def end_outage(ctx: Context) -> None:
    for part in after_an_outage(note_outage(ctx)):
        part(ctx)


def note_outage(ctx: Context) -> float:
    """Stores the time since the last heartbeat as lost, and returns it."""
    lost = _note_outage_since(ctx, _heartbeat(ctx).beat_at)
    beat(ctx)
    return lost


def guess_outage(ctx: Context) -> float:
    """Notes an outage when the heartbeat is damaged. It may give back too much time, but never too little."""
    return _note_outage_since(ctx, ctx.tx.timers.last_change() or ctx.now)


def after_an_outage(lost: float) -> list[Part]:
    return [partial(_restart_live_matches, outage=lost), _wake_the_reminded] if lost > TELEGRAM_KEEPS_A_TAP else []


def follow_clock(ctx: Context, step: float) -> None:
    """A step forward counts as an outage, since a suspended machine looks the same. A step back moves the timers."""
    if step > 0:
        log.warning("the system's clock was set forward by %.0f s, or the machine was suspended", step)
        end_outage(ctx)
    else:
        log.warning("the system's clock was set back by %.0f s", -step)
        for match in map(ctx.find_match, ctx.tx.timers.matches(with_slow_waits=-step >= STEP_LEFT_TO_SLOW_MATCHES)):
            if match:
                match.timeouts.set_clock_back(-step)
        ctx.tx.timers.set_outages_back(-step)
        ctx.changes.heartbeat = -inf
    ctx.changes.wake_at = ctx.now  # The scheduler's alarm was set by the old time.


def _note_outage_since(ctx: Context, moment: float) -> float:
    if moment < ctx.now:
        ctx.tx.add(OutageRow(began_at=moment, ended_at=ctx.now))
    return ctx.now - moment


def _wake_the_reminded(ctx: Context) -> None:
    """Wakes the matches that have sent a reminder, because the deadline in it has now moved."""
    ctx.tx.timers.wake_the_reminded(ctx.now)
    ctx.changes.wake_at = ctx.now


def _restart_live_matches(ctx: Context, outage: float) -> None:
    """Asks each question again, since a tap may have been lost. After a long outage, slows the match down instead."""
    is_long = outage > LONGEST_LIVE_STOP
    for match in map(ctx.find_match, ctx.tx.matches.with_status(Status.RUNNING, live_only=True)):
        if match and is_long and match.status is Status.RUNNING and not match.paused:
            match.pace.slow_down_after_an_outage(outage)
        elif match and match.snapshot().question:
            match.timeouts.ask_again()
    for match in map(ctx.find_match, ctx.tx.matches.with_status(Status.LOBBY, live_only=True) if is_long else ()):
        if match and match.lobby.opened_at <= ctx.now - outage:
            match.expire()


def _heartbeat(ctx: Context) -> HeartbeatRow:
    return ctx.tx.get(HeartbeatRow, 1) or ctx.tx.add_parent(HeartbeatRow(beat_at=ctx.now))


def _forget_the_old_bot(ctx: Context) -> None:
    """Drops the ids of messages, files and updates, which mean other things to the new bot, and asks everyone again."""
    ctx.tx.outbox.forget_bot()
    for tournament in ctx.tournaments(ctx.tx.tournaments.all_open()):
        tournament.redraw()
    for status in OPEN:
        for match in map(ctx.find_match, ctx.tx.matches.with_status(status)):
            if match:
                match.timeouts.ask_again(was_question_lost=True)
