"""A match as one reader may know it. Screens get only this, so they cannot leak what they were never handed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core import PAIR, Game, Move, Seat, View
from engine.steps import Step
from storage.states import OPEN, Ending, PauseReason, Presence, Status
from tgbot.matches.journal import Journal
from tgbot.matches.pace import Pace
from tgbot.matches.purposes import PurposeRules
from tgbot.matches.results.progress import Progress
from tgbot.matches.results.standings import Standing
from tgbot.matches.slow.calendar import Calendar
from tgbot.matches.venues import Venue


class Person(NamedTuple):
    id: int
    name: str
    reachable: bool  # The bot can write to their private chat.
    is_erased: bool  # If it is true, this match neither names them nor links to their account.


class Reader(NamedTuple):
    """The person whom a snapshot is for, with what they alone know."""

    person: Person
    language: str
    pictures: bool
    follow: bool
    calendar: Calendar
    plan: Move = ""
    next_answers: tuple[Move, ...] = ()  # They may choose one of these answers ahead.
    ready_answer: Move = ""
    is_new: bool = False  # This is their first match of this game.
    first_match_id: str | None = None  # In a tutorial, this is the match among people that they are learning for.

    def __repr__(self) -> str:
        """What they alone know must not reach a log."""
        return f"Reader({self.person.id})"


class Player(NamedTuple):
    seat: Seat
    person: Person | None  # It is None for a computer.
    level: str
    persona: str
    presence: Presence
    missed_turns: int
    voted: bool
    agreed: bool
    away_until: float | None
    is_new: bool

    @property
    def user_id(self) -> int | None:
        return self.person.id if self.person else None

    @property
    def is_playing(self) -> bool:
        """Says whether this is a person who makes their own moves."""
        return self.person is not None and self.presence is Presence.HERE

    @property
    def has_stayed(self) -> bool:
        """Says whether this is a person who has not left, though a computer may be playing for them."""
        return self.person is not None and self.presence not in (Presence.LEFT, Presence.GONE)


class Cards(NamedTuple):
    view: View
    steps: Sequence[Step]
    # These are the legal moves of the person asked, in a game where they give no card away.
    open_moves: tuple[Move, ...]
    decision: int
    seal: str
    seed: str | None  # It is shown only at the end, and only where the match's purpose allows.

    def __repr__(self) -> str:
        """A hand must not reach a log."""
        return f"Cards(decision={self.decision})"


class Question(NamedTuple):
    """A decision that a person must make now."""

    player: Player
    person: Person
    decision: int
    deadline: float | None  # This is the deadline that is shown. The real one may be a little later.
    reminded: bool
    voters: tuple[Seat, ...]  # These seats may vote to have the move made. It is empty until the vote opens.
    is_out_of_reach: bool  # The bot cannot reach the person, so they have no clock.
    # It changes when the clock restarts or time is given, but not when an outage is given back.
    first_due_at: float = 0
    held_since: float | None = None  # Until the question is delivered, its deadline counts from this moment.


@dataclass(frozen=True, slots=True)
class Length:
    """How many seconds a match is expected to take. The range narrows as the bot sees its people play."""

    least: float
    likely: float
    most: float


@dataclass(frozen=True, slots=True)
class Lengths:
    as_chosen: Length
    in_the_shorter_mode: Length | None  # It is None unless that mode is worth suggesting.


class MatchSnapshot(NamedTuple):
    id: str
    game: Game
    purpose: PurposeRules
    day: str  # It is empty unless the match is a deal of the day.
    status: Status
    ending: Ending
    ended_at: float | None
    reopens_until: float | None  # It is None unless the match is cancelled.
    venue: Venue
    number: int  # This is its number among the group's tables, or 0 if it has always been the only one.
    modes: tuple[str, ...]
    pace: Pace
    proposed_pace: str
    lengths: Lengths | None
    has_own_deck: bool  # The deck is a group's or a person's own, and not the built-in one.
    deck_owner_id: int | None  # It is None unless this is a lobby with a person's own deck.
    players: tuple[Player, ...]
    called: tuple[Person, ...]  # These people were asked to join, and are not seated.
    mentioned: tuple[Person, ...]  # These people have no seat, but the journal names them.
    host_id: int
    first_id: int | None
    paused: PauseReason
    question: Question | None
    expires_at: float | None  # The bot will end the match at this time. It is None until that is worth saying.
    cards: Cards | None
    hints_taken: int
    standings: tuple[Standing, ...]
    progress: Progress | None
    journal: Journal
    reader: Reader | None = None  # It is None for a bystander.
    link_token: str | None = None
    is_for_two: bool = False
    table_size: int | None = None
    kept_for: int | None = None  # The lobby is a rematch for two, and is dealt when this person sits down.

    def __repr__(self) -> str:
        """An invitation's link must not reach a log."""
        return f"MatchSnapshot({self.id!r}, {self.status}, {self.reader}, {self.cards})"

    @property
    def sizes(self) -> range:
        """Returns the numbers of players with which this match may be dealt."""
        return self.game.seats_at(is_for_two=self.is_for_two, most=self.table_size)

    @property
    def could_be_for_two(self) -> bool:
        """Says whether this is a usual lobby that holds two people and no computer."""
        is_a_pair = len(self.players) == PAIR and all(player.person for player in self.players)
        return is_a_pair and self.game.for_two and not self.is_for_two

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def shows_a_hand(self) -> bool:
        """Says whether each seated person has a private message for the match. With no table, even a lobby has one."""
        has_stopped = self.status is Status.SET_ASIDE or (self.status is Status.CANCELLED and self.pace.is_slow)
        return self.cards is not None or has_stopped or not self.venue.has_table

    @property
    def can_be_played_in_the_group(self) -> bool:
        return self.venue.shows_hands or (self.venue.has_table and self.game.public_moves)

    @property
    def is_played_over_days(self) -> bool:
        """A match against computers does not count: even with no clock, it is played at one sitting."""
        return self.pace.is_slow and self.venue.has_company

    @property
    def asked(self) -> Player | None:
        return self.question.player if self.question else None

    @property
    def deadline(self) -> float | None:
        return self.question.deadline if self.question else None

    def player_of(self, user_id: int | None) -> Player | None:
        return next((player for player in self.players if player.person and player.person.id == user_id), None)

    def person(self, user_id: int) -> Person | None:
        people = (*(player.person for player in self.players), *self.called, *self.mentioned)
        return next((person for person in people if person and person.id == user_id), None)
