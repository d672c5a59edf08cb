"""A match as it stands: immutable, and all that anything outside the `Match` gets to see."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.core import Game, Move, Seat, View
from engine.position import Step
from storage.states import OPEN, Ending, PauseReason, Presence, Purpose, Status
from tgbot.matches.calendar import Calendar
from tgbot.matches.estimate import Habits
from tgbot.matches.journal import HintTaken, Journal
from tgbot.matches.pace import Pace
from tgbot.matches.progress import Progress
from tgbot.matches.standings import Standing
from tgbot.matches.surfaces import NOTHING_ASKED, TABLE, SurfaceRequest
from tgbot.matches.venues import Address, Venue


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    language: str
    reachable: bool  # their private chat is open
    pictures: bool
    follow: bool
    calendar: Calendar  # their night, and their trip, as they hold in this match
    is_erased: bool  # so this match neither names them nor links to their account


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    person: Person | None  # None for a computer
    level: str
    persona: str
    presence: Presence
    missed_turns: int
    plan: str = field(repr=False)
    voted: bool
    agreed: bool  # to the proposed pace
    away_until: float | None
    next_answers: tuple[Move, ...] = field(repr=False)  # that they may decide on ahead
    ready_answer: Move = field(repr=False)

    @property
    def user_id(self) -> int | None:
        return self.person.id if self.person else None

    @property
    def is_playing(self) -> bool:
        """A person who makes their own moves."""
        return self.person is not None and self.presence is Presence.HERE

    @property
    def has_stayed(self) -> bool:
        """A person who has not left, though a computer may be playing for them."""
        return self.person is not None and self.presence not in (Presence.LEFT, Presence.GONE)


@dataclass(frozen=True, slots=True)
class Cards:
    """Reached through views and public steps only."""

    view: Callable[[Seat | None], View] = field(repr=False)
    steps: Sequence[Step] = field(repr=False)
    decision: int
    seal: str
    seed: str | None  # once the match is over, and never for the deal of the day


@dataclass(frozen=True, slots=True)
class Question:
    """A decision that a person must make now."""

    player: Player
    person: Person
    decision: int
    deadline: float | None  # as it is shown: the real one may be a little later
    reminded: bool
    voters: tuple[Seat, ...]  # who may vote to have the move made; nobody, until the vote opens
    is_out_of_reach: bool  # so they have no clock
    first_due_at: float = 0  # changes when the clock starts afresh or time is given, and not when it is given back
    held_since: float | None = None  # until it is delivered; the deadline is as if it had been at this moment


@dataclass(frozen=True, slots=True)
class MatchSnapshot:
    id: str
    revision: int
    game: Game
    purpose: Purpose
    day: str  # of a deal of the day
    status: Status
    ending: Ending
    ended_at: float | None
    venue: Venue
    number: int  # among its group's tables; 0 while it is alone
    link_token: str | None = field(repr=False)
    modes: tuple[str, ...]
    pace: Pace
    proposed_pace: str
    calendar: Calendar  # by which its clock is running: that of the person asked, or else the venue's
    habits: Habits | None  # in the lobby
    players: tuple[Player, ...]
    called: tuple[Person, ...]  # asked to join, and not seated
    mentioned: tuple[Person, ...]  # everyone else whom its journal names
    host_id: int
    first_id: int | None
    paused: PauseReason
    question: Question | None
    expires_at: float | None  # when the bot will end it, once that is worth saying
    cards: Cards | None  # once dealt
    standings: tuple[Standing, ...]  # once finished
    progress: Progress | None  # once finished, if it was played alone
    journal: Journal = field(repr=False)  # pass it through `seen_by` before telling any of it
    requests: Mapping[int, SurfaceRequest] = field(repr=False)

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def shows_a_hand(self) -> bool:
        """Whether those seated have a message of it in private. With no group, the lobby is there too."""
        has_stopped = self.status is Status.SET_ASIDE or (self.status is Status.CANCELLED and self.pace.is_slow)
        return self.cards is not None or has_stopped or not self.venue.is_group

    @property
    def asked(self) -> Player | None:
        return self.question.player if self.question else None

    @property
    def deadline(self) -> float | None:
        return self.question.deadline if self.question else None

    @property
    def hints_taken(self) -> int:
        """What a hint said is private, but not that it was taken."""
        return sum(1 for _ in self.journal.facts(HintTaken))

    def player_of(self, user_id: int | None) -> Player | None:
        return next((player for player in self.players if player.person and player.person.id == user_id), None)

    def person(self, user_id: int) -> Person | None:
        people = (*(player.person for player in self.players), *self.called, *self.mentioned)
        return next((person for person in people if person and person.id == user_id), None)

    def request(self, owner: int) -> SurfaceRequest:
        return self.requests.get(owner, NOTHING_ASKED)

    def address_of(self, owner: int) -> Address:
        """Where the table, or this person's hand, is shown."""
        is_at_the_venue = owner in (TABLE, self.venue.address.chat_id)
        return self.venue.address if is_at_the_venue else Address(owner)

    def owners(self) -> list[int]:
        """Of the surfaces that it has or once had. The person being asked comes first."""
        seated = [player.person.id for player in self.players if player.person and self.shows_a_hand]
        first = [self.question.person.id] if self.question else []
        table = [TABLE] if self.venue.is_group else []
        return list(dict.fromkeys([*first, *seated, *table, *(owner for owner in self.requests if owner != TABLE)]))
