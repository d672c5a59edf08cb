"""A tournament as its group may know it, which is all that its screens get."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby
from math import inf

from engine.core import Game
from storage.states import OPEN, Ending, Stage
from storage.tables import ChatRow, PersonRow, SittingRow
from tgbot.matches.config import TouchAddress
from tgbot.matches.context import Context
from tgbot.matches.daily import members
from tgbot.matches.match.calendars import unseated_calendar
from tgbot.matches.opening import estimate
from tgbot.matches.opening.estimate import Habit, Habits, Speed
from tgbot.matches.pace import MINUTE, Pace
from tgbot.matches.people import groups
from tgbot.matches.settings import decks
from tgbot.matches.slow.calendar import Calendar, calendar_of
from tgbot.matches.snapshot import Length, Person
from tgbot.matches.tournaments import hosting, rounds
from tgbot.matches.tournaments.tournament import Tournament

# A round lasts as long as its slowest table. This allowance and the usual break are guesses, and were not measured.
SLOWEST_TABLE, LIVE_BREAK = 1.2, 2 * MINUTE


@dataclass(frozen=True, slots=True)
class Entrant:
    person: Person
    number: int
    points: int
    is_in: bool
    was_removed: bool
    gave_up_title: bool
    is_only_suspected: bool
    has_played: bool


@dataclass(frozen=True, slots=True)
class Table:
    match_id: str
    number: int  # It is 0 for a table that has been the group's only one.
    user_ids: tuple[int, ...]
    is_playing: bool
    was_cut_short: bool


@dataclass(frozen=True, slots=True)
class Board:
    id: str
    game: Game
    modes: tuple[str, ...]
    pace: Pace
    seats: int
    rounds: int
    round: int
    stage: Stage
    ending: Ending
    deals_itself: bool
    patience: int
    host_id: int
    entrants: tuple[Entrant, ...]  # The best comes first.
    finalists: tuple[int, ...]  # Once the final has ended, they are in the order in which they finished.
    tables: tuple[Table, ...]  # These are the latest round's.
    next_sizes: tuple[int, ...]
    missing: int
    capacity: int
    length: Length | None  # It is None once the first round has been dealt.
    has_own_deck: bool
    language: str
    has_pictures: bool
    calendar: Calendar
    is_night: bool  # A new message must make no sound.
    touch_address: TouchAddress | None

    @property
    def is_in_the_final(self) -> bool:
        return self.round > self.rounds

    @property
    def is_final_next(self) -> bool:
        return self.round == self.rounds


def board_of(ctx: Context, tournament: Tournament) -> Board:
    row, chat = tournament.row, ctx.tx.get(ChatRow, tournament.row.chat_id)
    assert chat is not None
    people = {one.user_id: person for one in tournament.entrants if (person := ctx.tx.get(PersonRow, one.user_id))}
    is_signing_up, still_in = row.stage is Stage.SIGN_UP, [people[user_id] for user_id in tournament.people()]
    nights = [calendar_of(chat), *(unseated_calendar(chat, one, is_slow=True) for one in still_in)]
    final = [one.user_id for one in tournament.order_in_the_final()] if row.stage is Stage.FINISHED else None
    return Board(
        id=row.id,
        game=tournament.game,
        modes=tournament.modes,
        pace=tournament.pace,
        seats=row.seats,
        rounds=row.rounds,
        round=row.round,
        stage=row.stage,
        ending=row.ending,
        deals_itself=row.deals_itself,
        patience=hosting.patience(tournament.pace),
        host_id=row.host_id,
        entrants=_entrants(ctx, tournament, people),
        finalists=tuple(final or tournament.finalists()),
        tables=_tables(tournament.this_round(), ctx.tx.matches.in_chat(chat.id, OPEN)),
        next_sizes=tuple(tournament.table_sizes(len(still_in))),
        missing=rounds.count_missing(tournament),
        capacity=hosting.capacity(ctx, tournament) if is_signing_up else 0,
        length=_length(ctx, tournament, chat, still_in) if is_signing_up else None,
        has_own_deck=decks.of_chat(ctx, chat.id).is_own and bool(tournament.game.arrange((), ctx.config.deck)[1]),
        language=chat.language,
        has_pictures=groups.has_pictures(ctx, chat),
        calendar=calendar_of(chat),
        is_night=(tournament.pace.is_slow or is_signing_up) and any(night.is_quiet(ctx.now) for night in nights),
        touch_address=ctx.config.touch_address,
    )


def _entrants(ctx: Context, tournament: Tournament, people: dict[int, PersonRow]) -> tuple[Entrant, ...]:
    """Someone who signed up and left without playing has no place in the standings."""
    rows, seated = {one.user_id: one for one in tournament.entrants}, {one.user_id for one in tournament.sittings}
    ended_at = inf if tournament.is_open else tournament.row.stage_began_at

    def entrant(user_id: int, points: int) -> Entrant:
        row, known = rows[user_id], people[user_id]
        is_erased = known.erased or known.erased_at >= ended_at
        is_kept_out = row.was_removed and members.is_kept_out(ctx.tx, tournament.row.chat_id, user_id)
        person = Person(user_id, "" if is_erased or is_kept_out else known.name, known.reachable, is_erased)
        title = row.gave_up_title, row.is_only_suspected
        return Entrant(person, row.number, points, row.is_in, row.was_removed, *title, user_id in seated)

    listed = (entrant(user_id, score.points) for user_id, score in tournament.scores().items())
    return tuple(one for one in listed if one.is_in or one.has_played)


def _tables(sittings: list[SittingRow], open_ids: Collection[str]) -> tuple[Table, ...]:
    """A cancelled tournament scores no more tables, so points alone cannot say which are playing."""

    def table(seated: list[SittingRow]) -> Table:
        first, user_ids = seated[0], tuple(sorted(one.user_id for one in seated))
        is_playing = first.points is None and first.match_id in open_ids
        return Table(first.match_id, first.table_number, user_ids, is_playing, first.was_cut_short)

    return tuple(table(list(seated)) for _, seated in groupby(sittings, key=lambda one: one.match_id))


def _length(ctx: Context, tournament: Tournament, chat: ChatRow, people: list[PersonRow]) -> Length:
    pace, game, deck = tournament.pace, tournament.game, decks.of_chat(ctx, chat.id).cards
    at_a_table = [*people, *[None] * tournament.row.seats][: tournament.row.seats]
    calendar = calendar_of(chat) if pace.is_slow else Calendar(chat.timezone)

    def length(speed: Speed) -> float:
        habits = tuple(Habit(estimate.mean_wait(person, pace, speed), calendar) for person in at_a_table)
        match = estimate.length(game, tournament.modes, pace, Habits(habits, tournament.row.stage_began_at), deck)
        return tournament.row.rounds * (match * SLOWEST_TABLE + (0 if pace.is_slow else LIVE_BREAK)) + match

    return Length(*sorted(map(length, Speed)))
