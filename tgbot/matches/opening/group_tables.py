"""The tables of one group or topic: how many there may be, their numbers, and who goes to which."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count
from random import Random

from engine.core import Game
from storage.states import Status, VenueKind
from storage.tables import CallRequestRow, ChatRow, PersonRow
from tgbot.matches.context import Context
from tgbot.matches.daily import members
from tgbot.matches.journal import CallReason, Split
from tgbot.matches.match import Match
from tgbot.matches.match.calendars import unseated_calendar
from tgbot.matches.opening import seating
from tgbot.matches.pace import DAY, HOUR, Pace
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.surfaces import touch_table
from tgbot.matches.surfaces.owners import TABLE
from tgbot.matches.venues import Address

MOST_TABLES = 6  # The tables share the group's limit of 20 writes a minute.
MOST_IN_A_LOBBY = 18
EVENING_LASTS = 12 * HOUR  # A split keeps apart those who have played together within this time.
RECENT_RESULTS, RESULT_IS_RECENT_FOR = 60, 90 * DAY  # Whoever has one of these results counts as a player of the group.


def seated_at(ctx: Context, address: Address, user_id: int, pace: Pace) -> Match | None:
    """Returns the unpaused table here at which the person sits, counting live and slow tables separately."""
    return next(
        (
            match
            for match in _in_play(ctx, address)
            if match.pace.is_slow == pace.is_slow
            and (player := match.snapshot().player_of(user_id))
            and player.has_stayed
        ),
        None,
    )


def free_from_other_live_tables(ctx: Context, match: Match, user_id: int) -> None:
    """A person cannot mind two live clocks at once, so the others at both tables would wait.

    A lobby in which they wait alone keeps nobody waiting, so they simply leave it.
    """
    if not match.venue.has_table or match.pace.is_slow or user_id in match.seats.stayed():
        return
    while other := seated_at(ctx, match.address, user_id, match.pace.current):
        if other.is_dealt or other.seats.stayed() != [user_id]:
            raise Refusal(Why.AT_ANOTHER_LIVE_TABLE)
        other.absences.leave(user_id)


def announce(ctx: Context, lobby: Match) -> None:
    """A new lobby rings for the whole group, so it is silent in the night of anyone who plays there."""
    chat = ctx.tx.get(ChatRow, lobby.address.chat_id)
    assert chat is not None
    recent = ctx.tx.people.with_latest_results(chat.id, ctx.now - RESULT_IS_RECENT_FOR, RECENT_RESULTS)
    seated = [seat.person for match in ctx.matches_in(chat.id) for seat in match.seats if seat.person]
    others = (person for person in (*recent, *seated) if not lobby.seats.find(person.id))
    is_night = any(unseated_calendar(chat, person, is_slow=lobby.pace.is_slow).is_quiet(ctx.now) for person in others)
    ctx.surfaces(lobby).repost(TABLE, rings=not is_night)


def lobby_with_room(
    ctx: Context, address: Address, game: Game, pace: Pace, user_id: int, *, is_for_two: bool
) -> Match | None:
    lobbies = [match for match in _in_play(ctx, address) if match.status is Status.LOBBY]
    alike = [
        match
        for match in lobbies
        if match.game is game and match.pace.current == pace and match.seats.is_for_two == is_for_two
        if not match.lobby.has_kicked(user_id) and match.lobby.kept_for in (None, user_id)
    ]
    return next((match for match in alike if len(_people(match)) < capacity(ctx, match)), None)


def capacity(ctx: Context, lobby: Match) -> int:
    """More people than a table seats may join, as far as the group has tables left to split them over."""
    if not lobby.venue.has_table or lobby.seats.is_for_two:
        return lobby.seats.sizes[-1]
    free = _tables_left(ctx, lobby.address) + (0 if lobby.paused else len(_table_sizes(lobby)))
    return min(MOST_IN_A_LOBBY, lobby.seats.sizes[-1] * max(1, free))


def expect_room(ctx: Context, address: Address) -> None:
    if _tables_left(ctx, address) <= 0:
        raise Refusal(Why.TOO_MANY_TABLES, limit=MOST_TABLES)


def tables_left_for_a_tournament(ctx: Context, address: Address) -> int:
    ordinary = (match for match in _in_play(ctx, address) if match.purpose.stands_alone)
    return MOST_TABLES - sum(len(_table_sizes(match)) for match in ordinary)


def number_tables(ctx: Context, newest: Match) -> None:
    """Numbers the tables once there are two or more. A table keeps its number afterwards."""
    tables = sorted(ctx.matches_at(newest.address), key=lambda match: match is newest)
    taken: set[int] = set()
    for match in tables if len(tables) > 1 else ():
        others = {other.snapshot().number for other in tables if other is not match}
        # A reopened table may find that its number was reused.
        if not match.snapshot().number or match.snapshot().number in taken:
            match.take_number(next(number for number in count(1) if number not in others))
        taken.add(match.snapshot().number)


def deal(ctx: Context, lobby: Match, by: int, fill_with: str | None) -> None:
    """A lobby with more people than a table seats is split into tables whose sizes differ by one at most."""
    people, parties = _people(lobby), _parties(ctx, lobby)
    # Tables are posted in the order in which they were opened, so whoever dealt is left looking at their own.
    _, *moved = sorted(parties, key=lambda party: by in party)
    called = [person.id for person in lobby.snapshot().called]
    others = [_move_to_a_new_table(ctx, lobby, party, by) for party in moved]
    for match in (lobby, *others):
        match.lobby.deal(by, fill_with=fill_with)
        if others:
            match.note(Split(None, len(people), len(parties)))
            ctx.surfaces(match).repost(TABLE)
    if lobby.is_dealt and len(people) > 1:
        for user_id in people if lobby.seats.is_for_two else (*people, *called):
            drop_request_to_be_called(ctx, lobby, user_id)


def _parties(ctx: Context, lobby: Match) -> list[seating.Party]:
    """The lobby's host comes first at their table, and so is its host too."""
    people, sizes, host_id = _people(lobby), _table_sizes(lobby), lobby.snapshot().host_id
    if len(sizes) == 1:
        return [people]
    earlier = defaultdict(list)
    for result in ctx.tx.results.since(lobby.address.chat_id, ctx.now - EVENING_LASTS):
        earlier[result.match_id].append(result.user_id)
    parties = seating.arrange(people, sizes, earlier.values(), Counter(), Random(lobby.id))
    return [sorted(party, key=lambda user_id: user_id != host_id) for party in parties]


def _move_to_a_new_table(ctx: Context, lobby: Match, party: Sequence[int], by: int) -> Match:
    chat = ctx.tx.get(ChatRow, lobby.address.chat_id)
    assert chat is not None
    host, *guests = [row for user_id in party if (row := ctx.tx.get(PersonRow, user_id))]
    other = ctx.new_match(lobby.game, VenueKind.GROUP, chat, lobby.address.thread, host, lobby.pace.current)
    for guest in guests:
        other.lobby.seat_person(guest)
    other.lobby.set_table_size(lobby.seats.table_size)
    for mode in lobby.game.modes:
        other.lobby.set_mode(mode, on=mode in lobby.modes)
    if first_id := lobby.snapshot().first_id:
        other.lobby.claim_first_turn(first_id)
    if lobby.pace.is_typed:
        other.pace.note_typed()
    # A proposed pace is dropped, since it was put to the whole lobby and no one table can settle it.
    lobby.pace.keep(by)
    for user_id in party:
        touch_table.move_along(ctx, lobby, other, user_id)
    lobby.lobby.move_away(party)
    number_tables(ctx, other)
    return other


def ask_to_be_called(ctx: Context, chat_id: int, user_id: int, *, may_take_back: bool) -> bool:
    """Returns whether the person will be called to the group's next lobby."""
    members.expect_welcome(ctx.tx, chat_id, user_id)
    request = ctx.tx.get(CallRequestRow, (chat_id, user_id))
    if request is None:
        ctx.tx.add(CallRequestRow(chat_id=chat_id, user_id=user_id))
    elif may_take_back:
        ctx.tx.delete(request)
    return request is None or not may_take_back


def call_those_who_asked(ctx: Context, lobby: Match) -> None:
    """A request stands until its person declines, or people are dealt in, since this lobby may come to nothing."""
    for request in ctx.tx.call_requests.in_chat(lobby.address.chat_id):
        if lobby.snapshot().person(request.user_id) is None:
            lobby.lobby.call(request.user_id, CallReason.ASKED)


def drop_request_to_be_called(ctx: Context, lobby: Match, user_id: int) -> None:
    if request := ctx.tx.get(CallRequestRow, (lobby.address.chat_id, user_id)):
        ctx.tx.delete(request)


def _in_play(ctx: Context, address: Address) -> list[Match]:
    """Leaves out paused matches, so that a forgotten pause blocks nobody."""
    return [match for match in ctx.matches_at(address) if not match.paused]


def _people(match: Match) -> list[int]:
    return [player.person.id for player in match.snapshot().players if player.person]


def _table_sizes(match: Match) -> list[int]:
    return seating.table_sizes(len(_people(match)), match.seats.sizes[-1], match.game.seats[0])


def _tables_left(ctx: Context, address: Address) -> int:
    """A tournament keeps the tables for its next round, so that no lobby opened in a break can take them."""
    playing = sum(not match.purpose.stands_alone for match in _in_play(ctx, address))
    kept = tournament.tables_needed() if (tournament := ctx.tournament_at(address)) else 0
    return tables_left_for_a_tournament(ctx, address) - max(playing, kept)
