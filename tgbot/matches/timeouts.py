"""What happens when a timer falls due."""

from dataclasses import dataclass, field

from engine.core import Move, Seat, View
from engine.position import Step
from storage.tables import SeatRow, TimerRow
from tgbot.matches import clocks, flow, reminders
from tgbot.matches.clocks import Timer
from tgbot.matches.context import Context
from tgbot.matches.lobby import USUAL_LEVEL
from tgbot.matches.match import Match
from tgbot.matches.pace import MINUTE
from tgbot.matches.snapshot import OPEN, Ending, Pause, Presence, Status

MISSED_TURNS_TO_LOSE_THE_SEAT = 2


@dataclass(frozen=True, slots=True)
class ComputerTurn:
    """A decision for a computer player. It is thought over outside the transaction."""

    match_id: str
    game: str
    level: str
    seat: Seat
    is_timeout: bool
    view: View = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)


def wake(ctx: Context, match_id: str) -> ComputerTurn | None:
    match = ctx.match(match_id)
    timer = match.timer
    if timer is None or timer.wake_at > ctx.now:
        return None
    if match.row.status not in OPEN or not _is_current(match, timer):
        clocks.restart(ctx, match)
        return None
    clocks.give_back_outages(ctx, match, timer)
    if timer.due_at > ctx.now:
        if timer.wake_at <= ctx.now:
            reminders.remind(ctx, match)
        return None
    if timer.kind == Timer.EXPIRY:
        flow.end(ctx, match, Ending.EXPIRED if match.row.status == Status.LOBBY else Ending.ABANDONED)
        return None
    assert timer.seat is not None
    level, position = match.seats[timer.seat].level or USUAL_LEVEL, match.position
    is_timeout = timer.kind == Timer.TIMEOUT
    return ComputerTurn(
        match.id, match.game.id, level, timer.seat, is_timeout, position.view(timer.seat), position.steps
    )


def complete(ctx: Context, turn: ComputerTurn, move: Move) -> None:
    """Does nothing if the match has moved on, or been given time, while the computer thought."""
    match = ctx.match(turn.match_id)
    timer, seat = match.timer, match.waited
    if not timer or not seat or timer.due_at > ctx.now or match.row.length != len(turn.steps):
        return
    if timer.kind == Timer.TIMEOUT and turn.view.answering:
        move = match.game.concession or move
    elif timer.kind == Timer.TIMEOUT:
        if not _miss_turn(ctx, match, seat):
            return
        timer.kind = Timer.COMPUTER
    flow.make_move(ctx, match, seat.number, move, tapped=False)


def put_off(ctx: Context, match_id: str) -> None:
    """After a fault of ours, so that one match cannot hold up every other timer."""
    if timer := ctx.tx.get(TimerRow, match_id):
        timer.wake_at = ctx.now + MINUTE


def _is_current(match: Match, timer: TimerRow) -> bool:
    return not match.dealt or (timer.decision, timer.seat) == (match.dealt.decision, match.dealt.waiting)


def _miss_turn(ctx: Context, match: Match, seat: SeatRow) -> bool:
    """Whether a computer is to play the turn. With nobody left to watch, the match pauses instead."""
    seat.missed_turns += 1
    seat.menu = ""
    if seat.missed_turns >= MISSED_TURNS_TO_LOSE_THE_SEAT:
        if len(match.playing()) == 1:
            match.row.paused = Pause.QUIET
            flow.carry_on(ctx, match)
            return False
        seat.presence = Presence.QUIET
        seat.hand_reposts += 1  # a fresh message says so, and offers the seat back
    match.row.stand_in_turn = match.position.view(None).turn
    return True
