"""A person's moves, made now or left ready."""

from engine.core import Move
from engine.position import Position, Step
from storage.tables import SeatRow
from tgbot.matches import flow
from tgbot.matches.context import Context
from tgbot.matches.match import Match, take_seat_back
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import Pause, Status


def play(ctx: Context, match: Match, user_id: int, decision: int, move: Move) -> Step:
    seat = match.seat_of(user_id)
    match.expect(Status.RUNNING)
    position = match.position
    if move not in match.game.free_moves:
        _expect_decision(match, seat, decision, move)
    if move not in position.view(seat.number).legal:
        raise Refusal("illegal-move")
    if match.row.paused == Pause.ASKED:
        raise Refusal("paused")
    was_absent = match.asked is not seat and match.waited is seat
    _show_up(match, seat)
    flow.make_move(ctx, match, seat.number, move, tapped=True)
    if was_absent and match.position.decision == position.decision:
        flow.carry_on(ctx, match, attentive=seat.number)
    return match.position.steps[len(position.steps)]


def browse_moves(match: Match, user_id: int, decision: int, menu: str) -> None:
    seat = match.seat_of(user_id)
    match.expect(Status.RUNNING)
    _expect_decision(match, seat, decision, None)
    seat.menu = menu
    match.touch()


def leave_ready(match: Match, user_id: int, decision: int, move: Move) -> None:
    seat = match.seat_of(user_id)
    match.expect(Status.RUNNING)
    view = match.position.view(seat.number)
    plans = match.game.plans(view)
    if view.waiting == seat.number and not view.answering:
        raise Refusal("plan-on-turn")
    if decision != match.position.decision:  # or it could aim at a set that the person never saw
        raise Refusal("too-late")
    if move not in plans:
        raise Refusal("illegal-move")
    seat.plan, seat.plan_target, seat.menu = move, plans[move], ""
    match.touch()


def take_back(match: Match, user_id: int) -> None:
    seat = match.seat_of(user_id)
    match.expect(Status.RUNNING)
    seat.plan = ""
    match.touch()


def _expect_decision(match: Match, seat: SeatRow, decision: int, move: Move | None) -> None:
    position = match.position
    if decision != position.decision and not (move and _table_lags(position, decision, move)):
        raise Refusal("too-late")
    if position.waiting != seat.number:
        raise Refusal("not-your-turn")


def _table_lags(position: Position, decision: int, move: Move) -> bool:
    """Buttons in a group fall behind a quick player, so those from earlier in the turn still act, once each."""
    if not position.game.public_moves or decision > position.decision:
        return False
    since = [step for step in position.steps if step.move not in position.game.free_moves][decision:]
    return all(step.turn == position.view(None).turn and step.move != move for step in since)


def _show_up(match: Match, seat: SeatRow) -> None:
    """Whoever makes a move is back at the table."""
    if match.waited is seat:
        take_seat_back(seat)
        seat.menu = ""
        match.row.paused, match.row.stand_in_turn, match.row.menu = "", None, ""
    elif match.row.paused:
        raise Refusal("paused")
