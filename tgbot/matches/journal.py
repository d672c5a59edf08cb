"""All that happened in a match besides its moves, in order."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar, get_args

from engine.core import Move
from engine.steps import Step
from tgbot.common.tagged import Tagged


class Agent(StrEnum):
    """What made a move for a person."""

    CLOCK = "clock"
    VOTE = "vote"
    STAND_IN = "stand_in"
    ORDER = "order"
    PLAN = "plan"
    NO_CHOICE = "no_choice"


# To everyone else, these agents' moves look like moves that the person made by hand, and they count as the person's
# own.
PRIVATE_AGENTS = (Agent.ORDER, Agent.PLAN, Agent.NO_CHOICE)


class CallReason(StrEnum):
    REMATCH = "rematch"
    INVITATION = "invitation"
    ASKED = "asked"  # The person asked to be called to the group's next lobby.


@dataclass(frozen=True)
class _Fact(Tagged):
    """A fact's tag and fields are stored in the database, so their names and meanings must never change."""

    user_id: int | None  # This is who did it, or to whom it happened. It is None for the bot or an anonymous admin.


@dataclass(frozen=True)
class MoveMadeFor(_Fact, tag="move_made_for"):
    """The record's next move was made for this person. A move with no such fact was made by the seat's own player."""

    by: str  # It holds the value of an `Agent`.


@dataclass(frozen=True)
class PlanLapsed(_Fact, tag="plan_lapsed"):
    move: str = field(repr=False)


@dataclass(frozen=True)
class HintTaken(_Fact, tag="hint_taken"):
    """The person took a hint for the record's next decision."""

    move: str = field(repr=False)
    reason: dict[str, Any] | None = field(repr=False)  # It holds the fields of a `Reason`.
    passed_up: dict[str, Any] | None = field(default=None, repr=False)  # It holds the fields of an `Advice`.


@dataclass(frozen=True)
class Called(_Fact, tag="called"):
    """The person was asked to join the lobby."""

    reason: str = CallReason.REMATCH


@dataclass(frozen=True)
class Declined(_Fact, tag="declined"):
    """The person declined a call to the lobby."""


@dataclass(frozen=True)
class Rated(_Fact, tag="rated"):
    points: int
    change: int


@dataclass(frozen=True)
class Tally(_Fact, tag="tally"):
    wins: int  # These are the person's wins in the group that day.


@dataclass(frozen=True)
class Rivalry(_Fact, tag="rivalry"):
    """The person's score against someone whom they have played by invitation."""

    rival: int
    ahead: int
    behind: int


@dataclass(frozen=True)
class PairScore(_Fact, tag="pair_score"):
    """The score of the two people's matches for two, in this group or by invitation, once this one had ended."""

    rival: int
    ahead: int
    behind: int
    has_moved: bool  # This match gave one of them a point.


@dataclass(frozen=True)
class SeatKept(_Fact, tag="seat_kept"):
    """The lobby is a rematch for two, and its other seat waits for this person. With no person, it is free again."""


@dataclass(frozen=True)
class RematchOpened(_Fact, tag="rematch_opened"):
    match_id: str


@dataclass(frozen=True)
class Kicked(_Fact, tag="kicked"):
    """The person may not join this lobby."""


@dataclass(frozen=True)
class Dealt(_Fact, tag="dealt"):
    seal: str  # It is empty if no seal was stored at the deal.


@dataclass(frozen=True)
class Split(_Fact, tag="split"):
    """The match is one of several tables that were dealt from one lobby."""

    people: int
    tables: int


@dataclass(frozen=True)
class TournamentRound(_Fact, tag="tournament_round"):
    """The match was dealt as a table of this round. The round after the last is the final."""

    number: int
    rounds: int


@dataclass(frozen=True)
class Scored(_Fact, tag="scored"):
    """The match gave the person these points in its tournament."""

    points: int


@dataclass(frozen=True)
class TournamentCancelled(_Fact, tag="tournament_cancelled"):
    """The match goes on as an ordinary one."""


@dataclass(frozen=True)
class Paused(_Fact, tag="paused"):
    pass


@dataclass(frozen=True)
class Resumed(_Fact, tag="resumed"):
    pass


@dataclass(frozen=True)
class TimeGiven(_Fact, tag="time_given"):
    to: int
    seconds: int


@dataclass(frozen=True)
class PaceChanged(_Fact, tag="pace_changed"):
    turn: int | None
    answer: int | None
    old_turn: int | None
    old_answer: int | None
    seconds_left: float | None = None  # The pending decision had this much time left, if it had a clock.


@dataclass(frozen=True)
class SlowedAfterAStop(_Fact, tag="slowed_after_a_stop"):
    """The bot slowed the match down after a long stop. Unlike a player's slowdown, no one player can undo it."""


@dataclass(frozen=True)
class SlowedAfterAnOutage(SlowedAfterAStop, tag="slowed_after_an_outage"):
    seconds: int


@dataclass(frozen=True)
class PaceProposed(_Fact, tag="pace_proposed"):
    pace: str


@dataclass(frozen=True)
class PaceDeclined(_Fact, tag="pace_declined"):
    pace: str


@dataclass(frozen=True)
class Left(_Fact, tag="left"):
    pass


@dataclass(frozen=True)
class LeftGroup(_Fact, tag="left_group"):
    """The person left the group with no seat to lose. They are not to be called to this lobby or to a rematch."""


@dataclass(frozen=True)
class PutOut(_Fact, tag="put_out"):
    """Somebody else removed the person from the group while they had a seat."""


@dataclass(frozen=True)
class Removed(_Fact, tag="removed"):
    """An admin took the person off the table after the deal. They cannot take the seat back."""

    was_there: bool  # They had neither left nor lost the seat to the clock.


@dataclass(frozen=True)
class TookOut(_Fact, tag="took_out"):
    """This player removed another, from the table or from the group."""

    whom: int
    was_behind: bool
    is_certain: bool = True  # If it is false, Telegram did not say who did it, and this player was an admin.


@dataclass(frozen=True)
class PlayedOut(_Fact, tag="played_out"):
    """Computers made all the remaining moves at once, because a removal would have left the match with no result."""


@dataclass(frozen=True)
class LostSeat(_Fact, tag="lost_seat"):
    pass


@dataclass(frozen=True)
class WentAway(_Fact, tag="went_away"):
    """The person went on a trip."""

    until: float
    waits: bool  # If it is true, the person's clock waits for them, and no computer plays in their place.


@dataclass(frozen=True)
class ModeChosen(_Fact, tag="mode_chosen"):
    """Somebody turned on or off a mode that would otherwise follow the lobby's pace."""

    mode: str


@dataclass(frozen=True)
class CameBack(_Fact, tag="came_back"):
    pass


@dataclass(frozen=True)
class BecameHost(_Fact, tag="became_host"):
    pass


@dataclass(frozen=True)
class Cancelled(_Fact, tag="cancelled"):
    ending: str


@dataclass(frozen=True)
class Reopened(_Fact, tag="reopened"):
    pass


@dataclass(frozen=True)
class WentBack(_Fact, tag="went_back"):
    """A backup was restored, so whatever had happened in the match after this point was lost."""


@dataclass(frozen=True)
class Erased(_Fact, tag="erased"):
    """A placeholder for a fact that was removed when somebody erased their data."""


# A new fact goes here too. The type check then names each place that must handle it.
Fact = (
    MoveMadeFor
    | PlanLapsed
    | HintTaken
    | Called
    | Declined
    | Rated
    | Tally
    | Rivalry
    | PairScore
    | SeatKept
    | RematchOpened
    | Kicked
    | Dealt
    | Split
    | TournamentRound
    | Scored
    | TournamentCancelled
    | Paused
    | Resumed
    | TimeGiven
    | PaceChanged
    | SlowedAfterAStop
    | SlowedAfterAnOutage
    | PaceProposed
    | PaceDeclined
    | Left
    | LeftGroup
    | PutOut
    | Removed
    | TookOut
    | PlayedOut
    | LostSeat
    | WentAway
    | ModeChosen
    | CameBack
    | BecameHost
    | Cancelled
    | Reopened
    | WentBack
    | Erased
)
BY_TAG: dict[str, type[Fact]] = {kind.tag: kind for kind in get_args(Fact)}

F = TypeVar("F", bound=Fact)


@dataclass(frozen=True, slots=True)
class Entry:
    fact: Fact
    before_move: int  # The record had this many moves when the entry was written.
    written_at: float
    only_for: int | None = None  # If it is set, only this person may know of the entry.


@dataclass(frozen=True, slots=True)
class Journal:
    entries: tuple[Entry, ...] = field(default=(), repr=False)

    def plus(self, entry: Entry) -> "Journal":
        return Journal((*self.entries, entry))

    def seen_by(self, user_id: int | None) -> "Journal":
        return Journal(tuple(entry for entry in self.entries if entry.only_for in (None, user_id)))

    def since(self, move: int) -> "Journal":
        """Returns the entries that were written when the record had at least this many moves."""
        return Journal(tuple(entry for entry in self.entries if entry.before_move >= move))

    def since_the_last_decision(self, steps: Sequence[Step], free_moves: Collection[Move]) -> "Journal":
        move = len(steps)
        while move and steps[move - 1].move in free_moves:
            move -= 1
        return self.since(move)

    def facts(self, kind: type[F]) -> Iterator[F]:
        return (entry.fact for entry in self.entries if isinstance(entry.fact, kind))

    def latest(self, kind: type[Fact]) -> Entry | None:
        return next((entry for entry in reversed(self.entries) if isinstance(entry.fact, kind)), None)

    def has_removed(self, user_id: int | None) -> bool:
        return any(fact.user_id == user_id for fact in self.facts(Removed))

    def open_calls(self) -> list[int]:
        """Returns the people who were called and have not since declined or left. Some of them may have sat down."""
        called: dict[int, None] = {}
        for fact in (entry.fact for entry in self.entries):
            if isinstance(fact, Called) and fact.user_id:
                called[fact.user_id] = None
            elif isinstance(fact, Declined | Kicked | Left | LeftGroup) and fact.user_id:
                called.pop(fact.user_id, None)
        return list(called)

    def kept_seat(self) -> int | None:
        """Returns the person for whom a seat was kept, unless they have since declined or left."""
        kept = None
        for fact in (entry.fact for entry in self.entries):
            if isinstance(fact, SeatKept):
                kept = fact.user_id
            elif isinstance(fact, Declined | Kicked | Left | LeftGroup) and fact.user_id == kept:
                kept = None
        return kept

    def agents(self) -> dict[int, Agent]:
        """Returns the agent of each move that was made for somebody, by the move's number."""
        return {e.before_move: Agent(e.fact.by) for e in self.entries if isinstance(e.fact, MoveMadeFor)}
