"""Leaving a match, and coming back to it."""

from storage.tables import SeatRow
from tgbot.matches import flow, lobby
from tgbot.matches.context import Context
from tgbot.matches.controls import UNDO_LASTS
from tgbot.matches.match import Match, take_seat_back
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import OPEN, Ending, Pause, Presence, Status


def leave(ctx: Context, match: Match, user_id: int) -> None:
    match.expect(*OPEN)
    seat = match.seat_of(user_id)
    if seat.presence == Presence.LEFT:
        raise Refusal("already-left")
    vacate(ctx, match, seat, Presence.LEFT)


def leave_group(ctx: Context, chat_id: int, user_id: int) -> None:
    for match in ctx.matches_in(chat_id):
        if seat := match.find_seat(user_id):
            vacate(ctx, match, seat, Presence.GONE)
    for match in ctx.cancelled_in(chat_id, within=UNDO_LASTS):
        if (seat := match.find_seat(user_id)) and match.dealt:
            seat.presence = Presence.GONE
        elif seat:
            lobby.unseat(ctx, match, seat)


def vacate(ctx: Context, match: Match, seat: SeatRow, presence: Presence) -> None:
    """In a running match, a computer takes the seat."""
    if match.row.status == Status.LOBBY:
        lobby.unseat(ctx, match, seat)
        return
    seat.presence, seat.plan, seat.menu, seat.voted = presence, "", "", False
    match.touch()
    if not match.keep_a_host():
        flow.end(ctx, match, Ending.DESERTED)
    elif not match.playing():
        match.row.paused = Pause.QUIET
        flow.carry_on(ctx, match)
    elif match.waited is seat:
        flow.carry_on(ctx, match)


def come_back(ctx: Context, match: Match, user_id: int, *, from_the_group: bool) -> None:
    match.expect(Status.RUNNING)
    seat = match.find_seat(user_id)
    if seat is None:
        raise Refusal("already-started")
    if seat.presence == Presence.HERE:
        raise Refusal("already-seated")
    if seat.presence == Presence.GONE and not from_the_group:
        raise Refusal("not-seated")
    take_seat_back(seat)
    match.touch()
    if match.waited is seat or match.row.paused == Pause.QUIET:
        match.row.stand_in_turn = None
        if match.row.paused == Pause.QUIET:
            match.row.paused = ""
        flow.carry_on(ctx, match, attentive=None if from_the_group else seat.number)
