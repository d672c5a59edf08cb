"""Timers falling due."""

from collections.abc import Iterable

from engine.core import Move
from storage.tables import TimerRow
from tgbot.matches.context import Context
from tgbot.matches.match import ComputerTurn, events
from tgbot.matches.pace import MINUTE
from tgbot.matches.surfaces import reactions
from tgbot.matches.surfaces.notices import QueuedNotice

# Reminders that are due within this many seconds are sent as one message.
TOGETHER_WHEN_SLOW, TOGETHER_WHEN_LIVE = 15 * MINUTE, 1


def wake(ctx: Context, match_id: str) -> ComputerTurn | None:
    """Does what is due. If that is a computer's move, the caller works it out and passes it to `play_for_seat`."""
    match = ctx.match(match_id)
    turn = match.timeouts.wake()
    for event in match.events:
        if isinstance(event, events.Reminded) and reactions.reminder_address(match, event.user_id):
            _bring_reminders_forward(ctx, event.user_id)
    return turn


def play_for_seat(ctx: Context, turn: ComputerTurn, move: Move) -> None:
    ctx.match(turn.match_id).timeouts.play_for_seat(turn, move)


def put_off(ctx: Context, match_id: str) -> None:
    """Delays a match's timer after a fault, so that it cannot hold up the others. The match itself may fail to open."""
    if timer := ctx.tx.get(TimerRow, match_id):
        timer.wake_at = ctx.now + MINUTE


def remind_in_group(ctx: Context, reminders: Iterable[QueuedNotice]) -> None:
    """Sends to the match's group the reminders that found their chat closed or moved."""
    for queued in reminders:
        match = ctx.match(queued.match_id or "")
        if match.venue.has_table:
            ctx.notify(match.address, queued.notice, match)


def _bring_reminders_forward(ctx: Context, user_id: int) -> None:
    """The person's reminders that are nearly due go now, so that they make one message."""
    for other in filter(None, map(ctx.find_match, ctx.tx.timers.reminding(user_id, ctx.now + TOGETHER_WHEN_SLOW))):
        other.timeouts.give_back_outages()
        if other.timeouts.is_due_a_reminder_by(
            ctx.now + (TOGETHER_WHEN_SLOW if other.pace.is_slow else TOGETHER_WHEN_LIVE)
        ):
            other.timeouts.remind()
