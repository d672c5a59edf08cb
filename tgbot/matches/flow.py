"""The one path that every move takes, whoever makes it."""

from collections.abc import Iterator

from engine.core import Move, Seat
from storage.tables import SeatRow
from tgbot.matches import clocks, ranking
from tgbot.matches.context import Context
from tgbot.matches.match import Match, is_playing
from tgbot.matches.notices import NoticeKind
from tgbot.matches.snapshot import Ending, Status


def make_move(ctx: Context, match: Match, seat: Seat, move: Move, *, tapped: bool) -> None:
    before = match.position
    _append(ctx, match, seat, move)
    if (match.position.decision, match.position.waiting) != (before.decision, before.waiting):
        carry_on(ctx, match, attentive=seat if tapped else None)


def carry_on(ctx: Context, match: Match, attentive: Seat | None = None) -> None:
    """Make the moves that need nobody, then ask whoever is next. The `attentive` seat needs no ping."""
    match.touch()
    while not match.row.paused and (foregone := next(_foregone_moves(match), None)):
        _append(ctx, match, *foregone)
    for seat in match.seats:
        if seat.voted:
            seat.voted = False
    if match.position.waiting is None:
        _finish(ctx, match)
    elif asked := match.asked:
        asked.menu = ""
        if asked.number != attentive and not match.is_solo:
            asked.hand_reposts += 1
    clocks.restart(ctx, match)


def end(ctx: Context, match: Match, ending: Ending) -> None:
    match.row.status, match.row.ending, match.row.ended_at, match.row.menu = Status.CANCELLED, ending, ctx.now, ""
    match.touch()
    clocks.restart(ctx, match)


def _append(ctx: Context, match: Match, seat: Seat, move: Move) -> None:
    match.dealt = match.position.play(seat, move)
    ctx.tx.matches.append(match.id, match.row.length, seat, move)
    match.row.length += 1
    ctx.changes.moves += 1
    match.touch()
    if match.row.slow and not match.is_solo:
        _tell_of_losses(ctx, match)


def _foregone_moves(match: Match) -> Iterator[tuple[Seat, Move]]:
    """A computer makes its free moves at once, as an attentive person would."""
    for seat in match.seats:
        if match.game.free_moves and not is_playing(seat):
            legal = match.position.view(seat.number).legal
            yield from ((seat.number, move) for move in legal if move in match.game.free_moves)
    if (waited := match.waited) and (decided := _decision_made_ahead(match, waited)):
        yield waited.number, decided


def _decision_made_ahead(match: Match, seat: SeatRow) -> Move | None:
    """A lone concession, a standing order, or a move left ready."""
    game, view = match.game, match.position.view(seat.number)
    if view.legal == (game.concession,):
        return game.concession
    person = match.person_at(seat)
    if person is None or not is_playing(seat):
        return None
    if view.answering or not seat.plan:
        return game.obey(view, person.orders)
    plan, seat.plan = seat.plan, ""
    if game.plans(view).get(plan) != seat.plan_target:
        return None
    seat.missed_turns = 0
    return plan


def _tell_of_losses(ctx: Context, match: Match) -> None:
    steps = match.position.steps
    for victim in map(match.game.victim, steps[-1].events):
        seat = None if victim is None else match.seats[victim]
        if seat and is_playing(seat) and (person := match.person_at(seat)) and person.losses and person.reachable:
            ctx.notify(NoticeKind.LOSS, person.id, match=match, turn=steps[-1].turn)


def _finish(ctx: Context, match: Match) -> None:
    match.row.status, match.row.ended_at, match.row.menu = Status.FINISHED, ctx.now, ""
    ranking.record(ctx, match)
    ctx.notify(NoticeKind.RESULT, match.row.chat_id, match.row.topic, match)
