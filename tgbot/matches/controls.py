"""What people can do to a match besides playing it."""

from storage.tables import SeatRow
from tgbot.matches import clocks, flow, lobby
from tgbot.matches.context import Context
from tgbot.matches.match import Match, has_stayed, is_playing, take_seat_back
from tgbot.matches.pace import DAY, LONGEST, Pace
from tgbot.matches.refusal import NeedsAdmin, Refusal
from tgbot.matches.snapshot import OPEN, Ending, Pause, Status

UNDO_LASTS = DAY
SUMMONS_APART = 20  # seconds
MOST_ALLOWANCES_IN_HAND = 5


def pause(ctx: Context, match: Match, user_id: int) -> None:
    _expect_say(match, user_id)
    if match.row.paused:
        raise Refusal("paused")
    match.row.paused = Pause.ASKED
    flow.carry_on(ctx, match)


def resume(ctx: Context, match: Match, user_id: int) -> None:
    seat = _expect_say(match, user_id)
    if not match.row.paused:
        raise Refusal("not-paused")
    take_seat_back(seat)
    match.row.paused = ""
    flow.carry_on(ctx, match)


def give_time(ctx: Context, match: Match, user_id: int, deadline_seen: int) -> None:
    _expect_say(match, user_id)
    timer, seconds = match.timer, clocks.allowance(match)
    if not timer or timer.kind != clocks.Timer.TIMEOUT or not seconds or int(timer.due_at) != deadline_seen:
        raise Refusal("too-late")
    if match.calendar.between(ctx.now, timer.due_at) > min(LONGEST, seconds * (MOST_ALLOWANCES_IN_HAND - 1)):
        raise Refusal("time-enough")
    clocks.postpone(ctx, timer, match.calendar, seconds)


def vote_to_move(ctx: Context, match: Match, user_id: int, decision: int) -> int:
    """With no clock, most of the other people can have a computer decide. Returns the votes still missing."""
    seat, asked, timer = _expect_say(match, user_id), match.asked, match.timer
    if not asked or not timer or decision != match.position.decision or timer.kind != clocks.Timer.EXPIRY:
        raise Refusal("too-late")
    if seat is asked or not is_playing(seat):
        raise Refusal("cannot-vote")
    seat.voted = True
    voters = [other for other in match.playing() if other is not asked]
    missing = len(voters) // 2 + 1 - sum(voter.voted for voter in voters)
    if missing <= 0:
        timer.kind, timer.counted_until = clocks.Timer.TIMEOUT, ctx.now
        clocks.schedule(ctx, timer, ctx.now, None)
    return max(0, missing)


def change_pace(ctx: Context, match: Match, user_id: int, pace: Pace) -> None:
    _expect_say(match, user_id, *OPEN)
    if lobby.match_in_the_way(ctx, match.row.chat_id, match.row.topic, match.game, pace) not in (None, match):
        raise Refusal("slow-slot-taken" if pace.is_slow else "live-slot-taken")
    if match.dealt and match.pace.is_slow and not pace.is_slow and user_id != match.row.host_id:
        raise Refusal("host-goes-live")  # the others may be asleep
    if pace != match.pace:
        match.pace = pace
        if match.timer:
            match.timer.reminded = match.timer.reminded and not pace.is_slow
        if match.asked and not pace.is_slow and not match.is_solo:
            match.asked.hand_reposts += 1  # an edit makes no sound
        clocks.restart(ctx, match)


def open_table_menu(match: Match, user_id: int, menu: str) -> None:
    _expect_say(match, user_id, *OPEN)
    match.row.menu = menu


def open_hand_menu(match: Match, user_id: int, menu: str) -> None:
    _expect_say(match, user_id).menu = menu


def summon_table(ctx: Context, match: Match) -> None:
    match.expect(*OPEN)
    if ctx.now - match.row.summoned_at >= SUMMONS_APART or match.is_solo:
        match.row.table_reposts += 1
        match.row.summoned_at = ctx.now
        match.touch()


def summon_hand(match: Match, user_id: int) -> None:
    match.expect(Status.RUNNING)
    match.seat_of(user_id).hand_reposts += 1
    match.touch()


def cancel(ctx: Context, match: Match, user_id: int | None, *, is_admin: bool) -> None:
    match.expect(*OPEN)
    _expect_host(match, user_id, is_admin)
    flow.end(ctx, match, Ending.CANCELLED)


def undo_cancel(ctx: Context, match: Match, user_id: int, *, is_admin: bool) -> None:
    row = match.row
    if row.status != Status.CANCELLED:
        raise Refusal("too-late")
    if ctx.now - (row.ended_at or 0) > UNDO_LASTS or not match.seats or (row.length and not match.dealt):
        raise Refusal("match-over")
    seat = match.find_seat(user_id)
    if row.ending == Ending.CANCELLED:
        _expect_host(match, user_id, is_admin)
    else:
        seat = match.seat_of(user_id)
    if lobby.match_in_the_way(ctx, row.chat_id, row.topic, match.game, match.pace):
        raise Refusal("place-taken")
    if seat and row.ending != Ending.CANCELLED:
        take_seat_back(seat)
        row.paused = ""
    row.status, row.ending, row.ended_at = Status.RUNNING if match.dealt else Status.LOBBY, "", None
    match.touch()
    if match.dealt:
        flow.carry_on(ctx, match)
    else:
        clocks.restart(ctx, match)


def _expect_say(match: Match, user_id: int, *statuses: Status) -> SeatRow:
    """Anyone who has not left has a say. Using it closes the menus that it came from."""
    match.expect(*statuses or (Status.RUNNING,))
    seat = match.find_seat(user_id)
    if seat is None or not has_stayed(seat):
        raise Refusal("join-first" if match.row.status == Status.LOBBY else "not-seated")
    seat.menu = match.row.menu = ""
    match.touch()
    return seat


def _expect_host(match: Match, user_id: int | None, is_admin: bool) -> None:
    if user_id != match.row.host_id and not is_admin:
        raise NeedsAdmin("host-only")
