"""A match as one reader may know it. Screens get only this, so they cannot leak what they were never handed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.core import Game, Move, Seat, View
from engine.steps import Step
from storage.states import OPEN, Ending, PauseReason, Presence, Status
from tgbot.matches.journal import Journal
from tgbot.matches.pace import Pace
from tgbot.matches.purposes import PurposeRules
from tgbot.matches.results.progress import Progress
from tgbot.matches.results.standings import Standing
from tgbot.matches.slow.calendar import Calendar
from tgbot.matches.venues import Venue


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    reachable: bool  # their private chat is open
    is_erased: bool  # this match neither names them nor links to their account


@dataclass(frozen=True, slots=True)
class Reader:
    """The person whom a snapshot is for, with what they alone know."""

    person: Person
    language: str
    pictures: bool
    follow: bool
    calendar: Calendar  # their night, and their trip, as they hold in this match
    plan: Move = field(default="", repr=False)
    next_answers: tuple[Move, ...] = field(default=(), repr=False)  # the answers that they may choose ahead
    ready_answer: Move = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    person: Person | None  # None is a computer
    level: str
    persona: str
    presence: Presence
    missed_turns: int
    voted: bool
    agreed: bool  # they have said yes to the proposed pace
    away_until: float | None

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


@dataclass(frozen=True, slots=True)
class Cards:
    view: View = field(repr=False)  # the reader's
    steps: Sequence[Step] = field(repr=False)
    open_moves: tuple[Move, ...]  # the moves of the person asked, in a game where they give no card away
    decision: int
    seal: str
    seed: str | None  # it is shown only at the end, and only where the match's purpose allows


@dataclass(frozen=True, slots=True)
class Question:
    """A decision that a person must make now."""

    player: Player
    person: Person
    decision: int
    deadline: float | None  # this is the one that is shown, and the real one may be a little later
    reminded: bool
    voters: tuple[Seat, ...]  # the seats that may vote to have the move made, once the vote opens
    is_out_of_reach: bool  # nothing can call them, so they have no clock
    first_due_at: float = 0  # it changes when the clock starts afresh or time is given, but not after an outage
    held_since: float | None = None  # until the question is delivered, its deadline counts from this moment


@dataclass(frozen=True, slots=True)
class Lengths:
    """How many seconds a lobby's match is expected to take."""

    as_chosen: float
    in_the_shorter_mode: float | None


@dataclass(frozen=True, slots=True)
class MatchSnapshot:
    id: str
    game: Game
    purpose: PurposeRules
    day: str  # only a deal of the day has one
    status: Status
    ending: Ending
    ended_at: float | None
    venue: Venue
    number: int  # its number among its group's tables, or 0 while it is the only one
    modes: tuple[str, ...]
    pace: Pace
    proposed_pace: str
    lengths: Lengths | None  # only a lobby has them
    players: tuple[Player, ...]
    called: tuple[Person, ...]  # they were asked to join, and are not seated
    mentioned: tuple[Person, ...]  # everyone else whom the journal names
    host_id: int
    first_id: int | None
    paused: PauseReason
    question: Question | None
    expires_at: float | None  # when the bot will end the match, once that is worth saying
    cards: Cards | None  # None before the deal
    hints_taken: int
    standings: tuple[Standing, ...]  # empty until the end
    progress: Progress | None  # what a finished match played alone has added to its player's figures
    journal: Journal = field(repr=False)
    reader: Reader | None = None  # None is a bystander
    link_token: str | None = field(default=None, repr=False)

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def shows_a_hand(self) -> bool:
        """Says whether those seated have a message of it in private. With no table, the lobby is there too."""
        has_stopped = self.status is Status.SET_ASIDE or (self.status is Status.CANCELLED and self.pace.is_slow)
        return self.cards is not None or has_stopped or not self.venue.has_table

    @property
    def is_played_over_days(self) -> bool:
        """A match with no clock against computers is still played at one sitting."""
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
