"""Opening a match, and finding a seat in one."""

from collections import Counter
from typing import assert_never

from engine.core import PAIR, Game
from storage.states import Purpose, Status, VenueKind
from storage.tables import ChatRow, PersonRow
from tgbot.matches import journal
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.commands.permissions import is_in_the_group
from tgbot.matches.context import Context
from tgbot.matches.daily import members
from tgbot.matches.match import Match
from tgbot.matches.opening import group_tables, invitations
from tgbot.matches.opening.options import Choices
from tgbot.matches.people import groups
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.snapshot import Person
from tgbot.matches.surfaces.owners import TABLE
from tgbot.matches.venues import Address, usual_pace

MAX_OPEN_MATCHES = 30  # The limit is for one person.


def solo_match(ctx: Context, user_id: int, game: Game) -> Match | None:
    """Returns the person's ordinary match of this game against computers. They can have only one open."""
    mine = [match for match in ctx.matches_in(user_id) if match.game is game and not match.venue.has_company]
    return next((match for match in mine if match.purpose.kind is Purpose.ORDINARY), None)


def empty_invitation(ctx: Context, user_id: int, game: Game) -> Match | None:
    lobbies = [match for match in ctx.matches_in(user_id) if match.game is game and match.status is Status.LOBBY]
    return next(
        (match for match in lobbies if [player.user_id for player in match.snapshot().players] == [user_id]), None
    )


def open_match(
    ctx: Context, address: Address, venue: VenueKind, host: PersonRow, game: Game, choices: Choices
) -> Match:
    """Opens a lobby. A match against computers alone is dealt at once."""
    expect_room_for_another(ctx, host)
    if venue is VenueKind.GROUP:
        members.expect_welcome(ctx.tx, address.chat_id, host.id)
        group_tables.expect_room(ctx, address)
    ctx.newly_seated.add(host.id)
    chat = ctx.tx.get(ChatRow, address.chat_id) or groups.enrol(ctx, address.chat_id, "")
    match = ctx.new_match(game, venue, chat, address.thread, host, choices.pace or usual_pace(chat, venue))
    if choices.is_clock_typed:
        match.pace.note_typed()
    if choices.is_for_two:
        match.lobby.set_for_two(on=True)
    if choices.seats:
        match.lobby.set_table_size(choices.seats)
    for mode in choices.modes or (() if choices.is_plain else chat.usual_modes.get(game.id, ())):
        match.lobby.set_mode(mode, on=True)
    for number, level in enumerate(choices.levels):
        match.lobby.add_computer(level, choices.personas[number] if choices.personas else "")
    match venue:
        case VenueKind.SOLO:
            match.lobby.deal(host.id, fill_with=choices.levels[-1] if choices.levels else USUAL_LEVEL)
        case VenueKind.INVITATION:
            invitations.prepare(ctx, match, host.id)
        case VenueKind.GROUP:
            group_tables.number_tables(ctx, match)
            if not choices.is_for_two:
                group_tables.call_those_who_asked(ctx, match)
            group_tables.announce(ctx, match)
        case _:
            assert_never(venue)
    return match


def open_alone(ctx: Context, address: Address, person: PersonRow, game: Game, choices: Choices) -> None:
    """Deals a match against computers, or shows the one that is already under way."""
    if running := solo_match(ctx, person.id, game):
        ctx.surfaces(running).show_hand(person.id)
    else:
        open_match(ctx, address, VenueKind.SOLO, person, game, choices)


def open_or_join(
    ctx: Context, chat: ChatRow, address: Address, person: PersonRow, game: Game, choices: Choices
) -> Match:
    """When several people in a group ask for the same game, the first opens the lobby and the others join it."""
    pace = choices.pace or usual_pace(chat, VenueKind.GROUP)
    if group_tables.seated_at(ctx, address, person.id, pace):
        raise Refusal(Why.ALREADY_SEATED)
    if lobby := group_tables.lobby_with_room(ctx, address, game, pace, person.id, is_for_two=choices.is_for_two):
        join(ctx, lobby, person, knows_the_terms=not differs_from(lobby, choices))
        return lobby
    return open_match(ctx, address, VenueKind.GROUP, person, game, choices)


def differs_from(lobby: Match, choices: Choices) -> bool:
    """Says whether someone who typed these options would get something else in this lobby."""
    unasked = set(lobby.modes) - set(choices.modes) - set(lobby.game.slow_modes)
    has_other_modes = set(choices.modes) - set(lobby.modes) or (unasked and (choices.modes or choices.is_plain))
    has_other_size = choices.seats not in (None, lobby.seats.sizes[-1])
    return bool(
        has_other_modes
        or has_other_size
        or Counter(choices.levels) - Counter(seat.level for seat in lobby.seats.computers())
    )


def join(ctx: Context, match: Match, person: PersonRow, *, knows_the_terms: bool = True) -> None:
    """A rematch for two is dealt as soon as the second of the pair sits down."""
    if not match.snapshot().player_of(person.id):
        members.expect_welcome(ctx.tx, match.address.chat_id, person.id)
        expect_room_for_another(ctx, person)
        group_tables.free_from_other_live_tables(ctx, match, person.id)
    is_full = len(match.snapshot().players) >= match.seats.sizes[-1]
    was_awaited = match.lobby.kept_for == person.id
    match.lobby.seat_person(person, group_tables.capacity(ctx, match) if is_full else None)
    ctx.newly_seated.add(person.id)
    if was_awaited and knows_the_terms:
        group_tables.deal(ctx, match, person.id, fill_with=None)


def start_for_two(ctx: Context, lobby: Match, by: int) -> None:
    """The button may be old, so it deals only if just two people are still seated."""
    lobby.expect(Status.LOBBY)
    if len(lobby.seats) != PAIR or lobby.seats.computers():
        raise Refusal(Why.NOT_TWO)
    lobby.lobby.set_for_two(on=True)
    group_tables.deal(ctx, lobby, by, fill_with=None)


def rematch(ctx: Context, old: Match, person: PersonRow, *, at_the_venue: bool) -> None:
    """The first person to ask opens a lobby with the same computers, and calls the same people. The rest join it."""
    was = old.snapshot()
    if was.venue.has_table and not at_the_venue and ctx.now - (was.ended_at or 0) > groups.LEAVERS_NOTED_FOR:
        raise Refusal(Why.REMATCH_IN_GROUP)
    if current := rematch_to_join(ctx, old, person.id):
        join(ctx, current, person, knows_the_terms=_terms(current) == _terms(old))
        return
    computers = [player for player in was.players if player.person is None]
    levels, personas = tuple(one.level for one in computers), tuple(one.persona for one in computers)
    choices = Choices(
        was.modes,
        was.pace,
        levels,
        personas,
        is_plain=True,
        is_clock_typed=old.pace.is_typed,
        is_for_two=was.is_for_two,
        seats=was.table_size and max(was.table_size, len(was.players)),
    )
    if not was.venue.has_company:
        open_alone(ctx, was.venue.address, person, was.game, choices)
        return
    address = was.venue.address if was.venue.has_table else Address(person.id)
    if was.venue.has_table and group_tables.seated_at(ctx, address, person.id, was.pace):
        raise Refusal(Why.REMATCH_WHILE_SEATED)
    match = open_match(ctx, address, was.venue.kind, person, was.game, choices)
    # These modes are on by default, but were turned off in the old match.
    for mode in set(match.modes) - set(was.modes):
        match.lobby.set_mode(mode, on=False)
    match.lobby.take_deck_of(old.lobby.deck_owner_id)
    old.note(journal.RematchOpened(person.id, match.id))
    # The others are called only by the first of the old match's players to ask.
    askers = [fact.user_id for fact in old.journal.facts(journal.RematchOpened) if was.player_of(fact.user_id)]
    stayed = [player.user_id for player in was.players if player.user_id and is_in_the_group(was, player)]
    if was.venue.has_table:  # An old match is not told of everyone who leaves the group.
        stayed = [user_id for user_id in stayed if members.include(ctx.tx, address.chat_id, user_id)]
    stayed = [user_id for user_id in stayed if not ctx.tx.blocks.has(user_id)]
    for user_id in stayed if was.player_of(person.id) and len(askers) == 1 else ():
        other = ctx.tx.get(PersonRow, user_id)
        may_be_called = other and other.invitations and not other.erased
        if may_be_called and match.snapshot().person(user_id) not in _seated_or_called(match):
            match.lobby.call(user_id)
    rival = next((user_id for user_id in stayed if user_id != person.id), None)
    if was.is_for_two and was.player_of(person.id) and rival:
        _wait_for_rival(ctx, match, old, rival)


def rematch_to_join(ctx: Context, old: Match, user_id: int) -> Match | None:
    opened = [match for fact in old.journal.facts(journal.RematchOpened) if (match := ctx.find_match(fact.match_id))]
    return next((match for match in opened if match.snapshot().is_open), None) or _rematch_that_calls(ctx, old, user_id)


def _terms(match: Match) -> tuple[object, ...]:
    return match.modes, match.pace.current, match.lobby.deck_in_play()


def _wait_for_rival(ctx: Context, lobby: Match, old: Match, rival: int) -> None:
    """Whoever went second goes first. If the rival is called in private, the group need not ring."""
    lobby.lobby.keep_seat(rival)
    if second := old.seats[(old.position.setup.first + 1) % PAIR].user_id:
        lobby.lobby.claim_first_turn(second)
    if lobby.venue.has_table and any(person.reachable for person in lobby.snapshot().called):
        ctx.surfaces(lobby).drop_ring(TABLE)


def _rematch_that_calls(ctx: Context, old: Match, user_id: int) -> Match | None:
    """Finds a rematch of another of the same people's matches, so that two lobbies do not wait for each other."""
    for seat in old.seats:
        for lobby in invitations.lobbies_calling(ctx, seat.user_id, user_id) if seat.user_id else ():
            is_in_the_same_place = lobby.address == old.address if old.venue.has_table else lobby.venue.has_link
            is_a_rematch = journal.Called(user_id, journal.CallReason.REMATCH) in lobby.journal.facts(journal.Called)
            is_alike = lobby.game is old.game and lobby.seats.is_for_two == old.seats.is_for_two
            if is_a_rematch and is_in_the_same_place and is_alike:
                return lobby
    return None


def _seated_or_called(match: Match) -> list[Person]:
    return [*(player.person for player in match.snapshot().players if player.person), *match.snapshot().called]


def expect_room_for_another(ctx: Context, person: PersonRow) -> None:
    if len(ctx.tx.matches.open_to(person.id)) >= MAX_OPEN_MATCHES:
        raise Refusal(Why.TOO_MANY_MATCHES, limit=MAX_OPEN_MATCHES)
