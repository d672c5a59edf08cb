"""Opening a match, and finding a seat in one."""

from engine.core import Game
from storage.states import Presence, Purpose, Status, VenueKind
from storage.tables import ChatRow, PersonRow
from tgbot.matches import journal
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.options import Choices
from tgbot.matches.pace import PACES, Pace
from tgbot.matches.refusal import Refusal
from tgbot.matches.venues import Address

MAX_OPEN_MATCHES = 30  # for one person


def usual_pace(chat: ChatRow, venue: VenueKind) -> Pace:
    """Alone, nobody is kept waiting, so there is no clock."""
    return PACES["family" if venue is VenueKind.SOLO else chat.pace]


def match_in_the_way(ctx: Context, address: Address, venue: VenueKind, game: Game, pace: Pace) -> Match | None:
    """A group or topic holds a live one and a slow one; a person alone, one of each game."""
    here = [match for match in ctx.matches_at(address) if match.snapshot().venue.kind is venue]
    here = [match for match in here if match.snapshot().purpose is Purpose.ORDINARY]
    if venue is VenueKind.SOLO:
        return next((match for match in here if match.game is game), None)
    return next((match for match in here if match.pace.is_slow == pace.is_slow), None)


def expect_room(ctx: Context, match: Match, pace: Pace) -> None:
    venue = match.snapshot().venue
    if (
        venue.is_group
        and pace.is_slow != match.pace.is_slow
        and match_in_the_way(ctx, venue.address, venue.kind, match.game, pace)
    ):
        raise Refusal("slow-slot-taken" if pace.is_slow else "live-slot-taken")


def open_match(
    ctx: Context, address: Address, venue: VenueKind, host: PersonRow, game: Game, choices: Choices
) -> Match:
    """A lobby; alone, a match that is dealt at once."""
    _expect_time_for_another(ctx, host)
    chat = ctx.tx.get(ChatRow, address.chat_id)
    assert chat is not None
    match = ctx.new_match(game, venue, chat, address.thread, host, choices.pace or usual_pace(chat, venue))
    for mode in choices.modes:
        match.set_mode(mode, on=True)
    for number, level in enumerate(choices.levels):
        match.add_computer(level, choices.personas[number] if choices.personas else "")
    if venue is VenueKind.SOLO:
        match.start(host.id, fill_with=choices.levels[-1] if choices.levels else USUAL_LEVEL)
    return match


def open_or_join(
    ctx: Context, address: Address, venue: VenueKind, person: PersonRow, game: Game, choices: Choices
) -> Match:
    """When several people press the same button, the first opens the lobby and the others join it."""
    chat = ctx.tx.get(ChatRow, address.chat_id)
    assert chat is not None
    existing = match_in_the_way(ctx, address, venue, game, choices.pace or usual_pace(chat, venue))
    if existing is None:
        return open_match(ctx, address, venue, person, game, choices)
    if venue is VenueKind.SOLO:
        existing.repost(person.id)
    elif existing.status is Status.LOBBY and existing.game is game:
        join(ctx, existing, person)
    else:
        raise Refusal("slow-slot-taken" if existing.pace.is_slow else "live-slot-taken")
    return existing


def join(ctx: Context, match: Match, person: PersonRow) -> None:
    if not match.snapshot().player_of(person.id):
        _expect_time_for_another(ctx, person)
    match.seat_person(person)


def rematch(ctx: Context, old: Match, person: PersonRow) -> None:
    """The first to ask opens it, with the same computers, and the same people are called. The rest join it."""
    was = old.snapshot()
    opened = [ctx.find_match(fact.match_id) for fact in old.journal.facts(journal.RematchOpened)]
    if lobby := next((match for match in opened if match and match.status is Status.LOBBY), None):
        join(ctx, lobby, person)
        return
    computers = [player for player in was.players if player.person is None]
    choices = Choices(was.modes, was.pace, tuple(c.level for c in computers), tuple(c.persona for c in computers))
    is_new = match_in_the_way(ctx, was.venue.address, was.venue.kind, was.game, was.pace) is None
    match = open_or_join(ctx, was.venue.address, was.venue.kind, person, was.game, choices)
    if is_new and match.status is Status.LOBBY:
        old.note_rematch(person.id, match.id)
        for player in was.players:
            if player.user_id and player.user_id != person.id and player.presence is not Presence.GONE:
                match.call(player.user_id)


def _expect_time_for_another(ctx: Context, person: PersonRow) -> None:
    if len(ctx.tx.matches.open_to(person.id)) >= MAX_OPEN_MATCHES:
        raise Refusal("too-many-matches", limit=MAX_OPEN_MATCHES)
