"""Reminding a person, once, that a match is waiting."""

from collections.abc import Iterable

from tgbot.matches import clocks
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.notices import Notice, NoticeKind
from tgbot.matches.pace import MINUTE

TOGETHER_WHEN_SLOW, TOGETHER_WHEN_LIVE = 15 * MINUTE, 1
LEAST_NOTICE = 1  # second; a chat takes one message a second, and the hand may just have been sent


def remind(ctx: Context, match: Match) -> None:
    """The person's reminders that are nearly due go with it, so that they make one message."""
    user_id = match.asked and match.asked.user_id
    _queue(ctx, match)
    if not user_id:
        return
    for other in map(ctx.match, ctx.tx.timers.reminding(user_id, ctx.now + TOGETHER_WHEN_SLOW)):
        if timer := other.timer:
            clocks.give_back_outages(ctx, other, timer)
            margin = TOGETHER_WHEN_SLOW if other.row.slow else TOGETHER_WHEN_LIVE
            if timer.remind_at and timer.remind_at <= ctx.now + margin:
                _queue(ctx, other)


def remind_in_group(ctx: Context, notices: Iterable[Notice]) -> None:
    """For reminders that found their chat closed or moved."""
    for notice in notices:
        match = ctx.match(notice.match_id or "")
        if not match.is_solo:
            ctx.notify(NoticeKind.REMINDER, match.row.chat_id, match.row.topic, match, **notice.details)


def _queue(ctx: Context, match: Match) -> None:
    timer = match.timer
    assert timer is not None
    timer.reminded = True
    clocks.schedule(ctx, timer, timer.due_at, None)
    timer.wake_at = max(timer.wake_at, ctx.now + LEAST_NOTICE)
    person = match.person_at(match.asked) if match.asked else None
    if person and person.reminders:
        chat_id, topic = (person.id, None) if person.reachable else (match.row.chat_id, match.row.topic)
        ctx.notify(NoticeKind.REMINDER, chat_id, topic, match, decision=timer.decision, seat=timer.seat)
