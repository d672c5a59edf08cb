"""Setting a match's timer."""

from enum import StrEnum

from storage.tables import TimerRow
from tgbot.matches.calendar import Calendar
from tgbot.matches.context import Context
from tgbot.matches.match import DEADLINE, Match
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.snapshot import OPEN, Pause, Status

REMIND_AT_SHARE = 0.75
NUDGE_AFTER = 12 * HOUR
LIVE_LOBBY_LASTS, SLOW_LOBBY_LASTS = HOUR, 3 * DAY
QUIET_LIVE_MATCH_LASTS, IDLE_MATCH_LASTS = DAY, 30 * DAY


class Timer(StrEnum):
    TIMEOUT = DEADLINE
    COMPUTER = "computer"
    EXPIRY = "expiry"


def restart(ctx: Context, match: Match) -> None:
    """Give whatever the match now waits for its whole time, or what it had left if that is more."""
    if match.row.status not in OPEN:
        if match.timer:
            ctx.tx.delete(match.timer)
        match.timer = None
        return
    decision, seat = (match.dealt.decision, match.dealt.waiting) if match.dealt else (0, None)
    timer = match.timer
    if timer is None:
        timer = match.timer = ctx.tx.add(TimerRow(match_id=match.id, kind="", decision=decision, seat=seat))
    elif (timer.decision, timer.seat) != (decision, seat):
        timer.reminded, timer.seconds_kept = False, 0.0
    elif timer.kind == Timer.TIMEOUT:
        give_back_outages(ctx, match, timer)
        timer.seconds_kept = match.calendar.between(ctx.now, timer.due_at)
    kind, due_at, remind_at = _terms(ctx, match, timer.seconds_kept)
    timer.kind, timer.decision, timer.seat, timer.counted_until = kind, decision, seat, ctx.now
    schedule(ctx, timer, due_at, None if timer.reminded else remind_at)


def schedule(ctx: Context, timer: TimerRow, due_at: float, remind_at: float | None) -> None:
    timer.due_at, timer.remind_at, timer.wake_at = due_at, remind_at, min(due_at, remind_at or due_at)
    ctx.changes.wake_at = min(ctx.changes.wake_at, timer.wake_at)


def allowance(match: Match) -> int | None:
    """The seconds that the pace gives the decision now waited on."""
    return match.pace.answer if match.position.view(None).answering else match.pace.turn


def postpone(ctx: Context, timer: TimerRow, calendar: Calendar, seconds: float) -> None:
    remind_at = timer.remind_at and calendar.after(timer.remind_at, seconds)
    schedule(ctx, timer, calendar.after(timer.due_at, seconds), remind_at)


def excuse(ctx: Context, match_id: str, decision: int, seconds: float) -> None:
    """Telegram is holding back the question for this long, and nobody should be timed out of one unseen."""
    match = ctx.match(match_id)
    if (timer := match.timer) and timer.kind == Timer.TIMEOUT and timer.decision == decision:
        postpone(ctx, timer, match.calendar, seconds)
        match.touch()


def give_back_outages(ctx: Context, match: Match, timer: TimerRow) -> None:
    if timer.kind == Timer.COMPUTER:
        return
    calendar, lost = match.calendar, 0.0
    for outage in ctx.tx.timers.outages_since(timer.counted_until):
        lost += calendar.between(max(outage.began_at, timer.counted_until), outage.ended_at)
        timer.counted_until = outage.ended_at
    if lost:
        postpone(ctx, timer, calendar, lost)
        match.touch()


def change_calendar(ctx: Context, match: Match, old: Calendar) -> None:
    """Keep the time that is left when the group's quiet hours change under a running clock."""
    if (timer := match.timer) and timer.kind == Timer.TIMEOUT:
        give_back_outages(ctx, match, timer)
        new = match.calendar
        remind_at = timer.remind_at and new.after(ctx.now, old.between(ctx.now, timer.remind_at))
        schedule(ctx, timer, new.after(ctx.now, old.between(ctx.now, timer.due_at)), remind_at)


def _terms(ctx: Context, match: Match, seconds_kept: float) -> tuple[Timer, float, float | None]:
    """The kind of timer, when it falls due, and when to remind."""
    now, slow = ctx.now, match.row.slow
    if match.row.status == Status.LOBBY:
        return Timer.EXPIRY, now + (SLOW_LOBBY_LASTS if slow else LIVE_LOBBY_LASTS), None
    if match.row.paused:
        walked_away = match.row.paused == Pause.QUIET and not slow
        return Timer.EXPIRY, now + (QUIET_LIVE_MATCH_LASTS if walked_away else IDLE_MATCH_LASTS), None
    if match.asked is None:
        return Timer.COMPUTER, now + ctx.config.robot_pause, None
    allowed, calendar = allowance(match), match.calendar
    if allowed is None:
        return Timer.EXPIRY, now + IDLE_MATCH_LASTS, calendar.after(now, NUDGE_AFTER)
    seconds = max(allowed, seconds_kept)
    return Timer.TIMEOUT, calendar.after(now, seconds), calendar.after(now, seconds * REMIND_AT_SHARE)
