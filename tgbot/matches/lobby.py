"""From an empty table to the deal."""

import random
import secrets

from engine.core import BadInput, Game, Setup, shuffled
from engine.position import Position
from engine.record import Record
from storage.tables import ChatRow, DealRow, MatchRow, PersonRow, SeatRow
from tgbot.matches import clocks, flow
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.options import Choices
from tgbot.matches.pace import PACES, Pace
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import OPEN, Ending, Status, is_private

MAX_OPEN_MATCHES = 30  # for one person
USUAL_LEVEL = "medium"
PERSONAS = ("grandma", "uncle", "aunt", "baker", "cousin", "neighbour")
TOO_FEW = "fill"  # the lobby's menu that offers computers
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def usual_pace(chat: ChatRow) -> Pace:
    """Alone, nobody is kept waiting, so there is no clock."""
    return PACES["family" if is_private(chat.id) else chat.pace]


def match_in_the_way(ctx: Context, chat_id: int, topic: int | None, game: Game, pace: Pace) -> Match | None:
    """A group or topic holds a live one and a slow one; a private chat, one of each game."""
    here = ctx.matches_at(chat_id, topic)
    if is_private(chat_id):
        return next((match for match in here if match.game is game), None)
    return next((match for match in here if match.row.slow == pace.is_slow), None)


def open_lobby(ctx: Context, chat: ChatRow, topic: int | None, host: PersonRow, game: Game, choices: Choices) -> None:
    row = MatchRow(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(10)),
        game=game.id,
        chat_id=chat.id,
        topic=topic,
        host_id=host.id,
        status=Status.LOBBY,
        modes=" ".join(choices.modes),
        created_at=ctx.now,
    )
    match = ctx.match(ctx.tx.add_parent(row).id)
    match.pace = choices.pace or usual_pace(chat)
    join(ctx, match, host)
    for level in choices.levels:
        add_computer(ctx, match, host.id, level)
    if match.is_solo:
        fill_and_start(ctx, match, host.id, choices.levels[-1] if choices.levels else USUAL_LEVEL)


def join(ctx: Context, match: Match, person: PersonRow) -> None:
    match.expect(Status.LOBBY)
    if match.find_seat(person.id):
        raise Refusal("already-seated")
    if len(ctx.tx.matches.of_person(person.id, OPEN)) >= MAX_OPEN_MATCHES:
        raise Refusal("too-many-matches", limit=MAX_OPEN_MATCHES)
    computers = [seat for seat in match.seats if seat.user_id is None]
    if len(match.seats) == match.game.seats[-1] and computers:
        unseat(ctx, match, computers[-1])  # a friend comes before a computer
    match.people[person.id] = person
    _seat(ctx, match, SeatRow(match_id=match.id, number=len(match.seats), user_id=person.id))


def add_computer(ctx: Context, match: Match, user_id: int, level: str) -> None:
    _expect_lobby_seat(match, user_id)
    free = [persona for persona in PERSONAS if all(seat.persona != persona for seat in match.seats)]
    persona = random.choice(free or PERSONAS)
    _seat(ctx, match, SeatRow(match_id=match.id, number=len(match.seats), level=level, persona=persona))


def remove_computer(ctx: Context, match: Match, user_id: int, persona: str) -> None:
    _expect_lobby_seat(match, user_id)
    for seat in [seat for seat in match.seats if seat.user_id is None and seat.persona == persona]:
        unseat(ctx, match, seat)


def unseat(ctx: Context, match: Match, seat: SeatRow) -> None:
    match.seats = [other for other in match.seats if other is not seat]
    ctx.tx.delete(seat)
    for number, other in enumerate(match.seats):
        other.number = number
    if match.keep_a_host():
        _stir(ctx, match)
    else:
        flow.end(ctx, match, Ending.DESERTED)


def set_mode(ctx: Context, match: Match, user_id: int, mode: str, on: bool) -> None:
    _expect_lobby_seat(match, user_id)
    chosen = {*match.modes, mode} if on else set(match.modes) - {mode}
    match.row.modes = " ".join(known for known in match.game.modes if known in chosen)
    _stir(ctx, match)


def claim_first_turn(ctx: Context, match: Match, user_id: int) -> None:
    _expect_lobby_seat(match, user_id)
    match.row.first_id = user_id
    _stir(ctx, match)


def start(ctx: Context, match: Match, user_id: int) -> None:
    """With too few seats it offers computers instead."""
    _expect_lobby_seat(match, user_id)
    if len(match.seats) < match.game.seats[0]:
        match.row.menu = TOO_FEW
        _stir(ctx, match)
        return
    match.dealt = _deal(ctx, match)
    head = Record(match.dealt.setup).to_json()
    del head["moves"]
    ctx.tx.add(DealRow(match_id=match.id, head=head))
    match.row.status, match.row.menu = Status.RUNNING, ""
    flow.carry_on(ctx, match)


def fill_and_start(ctx: Context, match: Match, user_id: int, level: str) -> None:
    while len(match.seats) < match.game.seats[0]:
        add_computer(ctx, match, user_id, level)
    start(ctx, match, user_id)


def _deal(ctx: Context, match: Match) -> Position:
    seed, players = ctx.config.new_seed(), len(match.seats)
    claimant = match.find_seat(match.row.first_id) if match.row.first_id else None
    first = claimant.number if claimant else shuffled(range(players), f"{seed}:first", 0)[0]
    options, deck = match.game.arrange(match.modes, ctx.config.deck)
    try:
        return Position.start(Setup(match.game.id, players, first, seed, options, deck))
    except BadInput:
        raise Refusal("deck-too-small") from None


def _expect_lobby_seat(match: Match, user_id: int) -> None:
    match.expect(Status.LOBBY)
    if not match.find_seat(user_id):
        raise Refusal("join-first")


def _seat(ctx: Context, match: Match, seat: SeatRow) -> None:
    if len(match.seats) >= match.game.seats[-1]:
        raise Refusal("table-full")
    match.seats.append(ctx.tx.add(seat))
    if match.row.menu == TOO_FEW and len(match.seats) >= match.game.seats[0]:
        match.row.menu = ""
    _stir(ctx, match)


def _stir(ctx: Context, match: Match) -> None:
    match.touch()
    clocks.restart(ctx, match)
