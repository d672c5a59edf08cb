"""What a `Match` says has happened in this transaction. Unlike the journal's facts, events are not stored."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SeatTaken:
    user_id: int | None  # It is None for a computer.


@dataclass(frozen=True, slots=True)
class Called:
    """Someone was asked to join the lobby."""

    user_id: int


@dataclass(frozen=True, slots=True)
class Kicked:
    user_id: int
    is_reachable: bool


@dataclass(frozen=True, slots=True)
class TooFewToDeal:
    by: int


@dataclass(frozen=True, slots=True)
class Dealt:
    pass


@dataclass(frozen=True, slots=True)
class Asked:
    """A person must now decide."""

    user_id: int
    is_new_decision: bool  # It is False when the match returns to a decision that it was already waiting for.


@dataclass(frozen=True, slots=True)
class Hurried:
    """The person being asked has a clock that runs sooner, or faster, than they were told."""

    user_id: int


@dataclass(frozen=True, slots=True)
class Reminded:
    """The person being asked has used most of their time."""

    user_id: int
    seat: int
    decision: int


@dataclass(frozen=True, slots=True)
class VoteOpened:
    """The others may now vote to have this person's move made."""

    user_id: int


@dataclass(frozen=True, slots=True)
class Decided:
    """A person has made their move, or chosen one for later."""

    user_id: int


@dataclass(frozen=True, slots=True)
class DecidedFor:
    """The clock or a vote has made the move that a person was asked for."""

    user_id: int


@dataclass(frozen=True, slots=True)
class Robbed:
    """A move has cost a person points."""

    user_id: int


@dataclass(frozen=True, slots=True)
class Left:
    user_id: int


@dataclass(frozen=True, slots=True)
class Removed:
    """An admin took the person off a table that was playing."""

    user_id: int


@dataclass(frozen=True, slots=True)
class Stopped:
    """The match was paused, cancelled or set aside."""

    by: int | None


@dataclass(frozen=True, slots=True)
class StillStopped:
    """The match has stood still for days, or is about to be ended for that."""


@dataclass(frozen=True, slots=True)
class Resumed:
    by: int | None


@dataclass(frozen=True, slots=True)
class Reopened:
    by: int


@dataclass(frozen=True, slots=True)
class PaceProposed:
    by: int


@dataclass(frozen=True, slots=True)
class PaceChanged:
    pass


@dataclass(frozen=True, slots=True)
class SlowedDown:
    """A live match came back at a slow pace, after somebody's long stop or, with `by` None, after an outage."""

    by: int | None


@dataclass(frozen=True, slots=True)
class WentBack:
    """A backup was restored, so the chats may hold later messages that are no longer true."""


@dataclass(frozen=True, slots=True)
class LeftThread:
    pass


@dataclass(frozen=True, slots=True)
class RoundEnded:
    turn: int


@dataclass(frozen=True, slots=True)
class Finished:
    pass


Event = (
    SeatTaken
    | Called
    | Kicked
    | TooFewToDeal
    | Dealt
    | Asked
    | Hurried
    | Reminded
    | VoteOpened
    | Decided
    | DecidedFor
    | Robbed
    | Left
    | Removed
    | Stopped
    | StillStopped
    | Resumed
    | Reopened
    | PaceProposed
    | PaceChanged
    | SlowedDown
    | WentBack
    | LeftThread
    | RoundEnded
    | Finished
)
