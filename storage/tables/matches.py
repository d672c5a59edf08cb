"""A match, with its seats, its record and its journal."""

from typing import Any

from sqlalchemy import Double, Index
from sqlmodel import Field, Relationship, SQLModel

from storage.states import Ending, PauseReason, Presence, Purpose, Status, ThreadKind, VenueKind
from storage.tables.columns import json_array, json_object, match_key, moment, one_of, telegram_id
from storage.tables.people import ChatRow, PersonRow
from storage.tables.timers import TimerRow


def _read_only() -> Any:
    """Only the id beside such a relationship is written, which spares every flush the work of following it."""
    return Relationship(sa_relationship_kwargs={"viewonly": True})


class SeatRow(SQLModel, table=True):
    __tablename__ = "seats"
    __table_args__ = (
        Index("ix_seats_person", "user_id", "is_open"),
        Index("ix_seats_finished", "user_id", "finished_at", "id"),
    )

    id: int | None = Field(default=None, primary_key=True)
    match_id: str = Field(foreign_key="matches.id", index=True)
    number: int
    user_id: int | None = telegram_id(default=None, foreign_key="people.id")
    # It says whether the match is open, so that a search for a person's open matches can skip their past ones.
    is_open: bool = True
    is_new: bool = False  # This is the person's first match of this game. It never changes after the deal.
    level: str = ""  # Only a computer has a level.
    persona: str = ""
    presence: Presence = one_of(Presence, default=Presence.HERE)
    missed_turns: int = 0
    plan: str = ""
    plan_target: str = ""
    voted: bool = False
    agreed: bool = False  # The person has agreed to the proposed pace.
    ready_answer: str = ""  # The person will give this answer if their opponent in the open dispute plays on.
    trip: str = ""  # It identifies the person's trip that was last applied to this seat.
    away_until: float | None = moment(default=None)  # That trip ends then. It is None if no trip applies to this seat.
    waited: float = Field(default=0, sa_type=Double)  # This match has waited this many seconds for the person's trips.
    # The person has put off deadlines by this many seconds by changing their quiet hours or time zone.
    night_gain: float = Field(default=0, sa_type=Double)
    # The next two are written when the match finishes, so that a list of past matches needs no replay.
    finished_at: float | None = moment(default=None)
    place: int | None = None  # It stays None if the person's stand-in earned the place.

    person: PersonRow | None = _read_only()


class MatchRow(SQLModel, table=True):
    __tablename__ = "matches"
    __table_args__ = (
        Index("ix_matches_chat", "chat_id", "status"),
        Index("ix_matches_status", "status", "slow"),
        Index("ix_matches_ended", "status", "ended_at"),
    )

    id: str = Field(primary_key=True)
    game: str
    venue: VenueKind = one_of(VenueKind)
    purpose: Purpose = one_of(Purpose, default=Purpose.ORDINARY)
    day: str = ""  # It is empty unless the match is a deal of the day.
    chat_id: int = telegram_id(foreign_key="chats.id")
    thread_id: int | None = telegram_id(default=None)
    thread_kind: ThreadKind = one_of(ThreadKind, default=ThreadKind.TOPIC)
    number: int = 0  # This is its number among the group's tables, once there are several.
    link_token: str | None = Field(default=None, index=True)  # Only an invitation has a link.
    host_id: int = telegram_id()
    status: Status = one_of(Status)
    ending: Ending = one_of(Ending, default=Ending.NONE)
    modes: str = ""
    is_for_two: bool = False
    table_size: int | None = None  # Somebody asked for tables of this many seats.
    # An invitation takes this person's deck while they are seated or called, and otherwise its host's.
    deck_owner_id: int | None = telegram_id(default=None)
    has_own_deck: bool = False  # It was dealt from a group's or a person's own deck.
    turn_seconds: int | None = None
    answer_seconds: int | None = None
    is_clock_typed: bool = False  # The times were typed, so they hold for everyone exactly.
    slow: bool = False
    proposed_pace: str = ""
    first_id: int | None = telegram_id(default=None)
    length: int = 0  # The record has this many moves.
    journal_length: int = 0
    paused: PauseReason = one_of(PauseReason, default=PauseReason.NONE)
    stand_in_turn: int | None = None  # A computer is playing out this turn for someone.
    # The pending decision had this much time left when its clock was stopped.
    seconds_left: float | None = Field(default=None, sa_type=Double)
    stopped_at: float | None = moment(default=None)
    askings: list[list[Any]] = json_array()  # These askings of the pending decision ended with no answer.
    surface_requests: dict[str, Any] = json_object()
    revision: int = 0
    dirty: bool = Field(default=False, index=True)  # The chats may not show this revision yet.
    created_at: float = moment()
    ended_at: float | None = moment(default=None)

    chat: ChatRow = _read_only()
    seats: list[SeatRow] = Relationship(cascade_delete=True, sa_relationship_kwargs={"order_by": "SeatRow.number"})
    timer: TimerRow | None = Relationship(cascade_delete=True)


class DealRow(SQLModel, table=True):
    """The match record without its moves."""

    __tablename__ = "deals"

    match_id: str = match_key()
    head: dict[str, Any] = json_object()


class MoveRow(SQLModel, table=True):
    __tablename__ = "moves"

    match_id: str = match_key()
    number: int = Field(primary_key=True)
    seat: int
    text: str
    made_at: float | None = moment(default=None)  # It is None for a move from before release 1.2, or after an erasure.
    by_touch: bool = False
    askings: list[list[Any]] = json_array()  # Each holds the fields of an `Asking`.


class JournalRow(SQLModel, table=True):
    """Something that happened in a match, other than a move."""

    __tablename__ = "journal"

    match_id: str = match_key()
    number: int = Field(primary_key=True)
    kind: str
    details: dict[str, Any] = json_object()
    before_move: int  # The record had this many moves when the entry was written.
    only_for: int | None = telegram_id(default=None)  # If it is set, only this person may know of the entry.
    written_at: float = moment()
