"""Erases what is stored of a person. Their id stays in the seats and moves, which the other players share."""

import re
from collections.abc import Mapping
from html import unescape
from typing import NamedTuple

from sqlalchemy import String, cast, delete, tuple_, update
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.states import Presence, Status
from storage.tables import (
    CallRequestRow,
    DailyScoreRow,
    DeckRow,
    FeatRow,
    HistoryPassRow,
    JournalRow,
    KeptOutRow,
    LevelTallyRow,
    MatchRow,
    MemberPassRow,
    MemberRow,
    MonthTotalRow,
    MoveRow,
    NoticeRow,
    PersonRow,
    RatingRow,
    RecipientRow,
    ResultRow,
    ReviewRow,
    SeatRow,
    TournamentRow,
    WaitingUpdateRow,
)

Moments = Mapping[int, float]  # It maps each person's id to when they last erased their data.

_WHOLLY_THEIRS = (
    CallRequestRow,
    DailyScoreRow,
    FeatRow,
    HistoryPassRow,
    LevelTallyRow,
    MemberPassRow,
    MemberRow,
    MonthTotalRow,
    RatingRow,
    RecipientRow,
    ResultRow,
    ReviewRow,
    WaitingUpdateRow,
)
_KEPT_OF_A_PERSON = {
    *("id", "reachable", "stranded", "app_language", "language"),
    *("pictures", "follow", "reminders", "losses", "invitations"),
}
_PERSONAL_FACTS = ("rated", "tally", "rivalry", "pair_score", "went_away")
_SHORTEST_SHOWN_NAME = 7  # A screen may cut a name short, but never to fewer letters than this.


class Erased(NamedTuple):
    """The ids of the journals and replies that an erasure changed, which the bot may still hold in memory."""

    journals: set[str]
    replies: set[str]


class Erasures(Queries[Session]):
    def moments(self) -> dict[int, float]:
        return dict(self._session.exec(select(PersonRow.id, PersonRow.erased_at).where(PersonRow.erased_at > 0)).all())

    def erase(self, moments: Moments) -> Erased:
        replies: set[str] = set()
        for user_id, moment in moments.items():
            for table in _WHOLLY_THEIRS:
                self._session.exec(delete(table).where(col(table.user_id) == user_id))
            self._session.exec(delete(DeckRow).where(col(DeckRow.chat_id) == user_id))
            self._session.exec(
                update(TournamentRow).where(col(TournamentRow.champion_id) == user_id).values(champion_id=None)
            )
            self._session.exec(
                update(KeptOutRow).where(col(KeptOutRow.user_id) == user_id).values(is_named=False, is_member=False)
            )
            replies |= self._drop_replies_that_name(user_id)
            self._blank_person(user_id, moment)
            self._blank_seats(user_id)
            self._blank_move_times(user_id)
        return Erased(self._blank_journals(moments), replies)

    def catch_up(self, listed: Moments) -> dict[int, float]:
        """Makes the listed erasures that this database lacks, and returns all the erasures that it then has.

        Erasures that are stored but not listed have their journals cleared again.
        """
        stored = self.moments()
        self.erase({user_id: moment for user_id, moment in listed.items() if moment > stored.get(user_id, 0)})
        self._blank_journals({user_id: moment for user_id, moment in stored.items() if user_id not in listed})
        return self.moments()

    def _drop_replies_that_name(self, user_id: int) -> set[str]:
        """A reply that is waiting to be sent is finished text, so the name cannot be taken out of it."""
        person = self._session.get(PersonRow, user_id)
        if person is None or not person.name.strip():
            return set()
        first_name = person.name.split()[0]
        ending = r"(?!\w)" if len(first_name) <= _SHORTEST_SHOWN_NAME else ""
        name = re.compile(rf"(?<!\w){re.escape(first_name[:_SHORTEST_SHOWN_NAME])}{ending}")
        waiting = self._session.exec(select(NoticeRow).where(col(NoticeRow.match_id).is_(None)))
        dropped = {row.id for row in waiting if name.search(unescape(str(row.details).replace(r"\n", " ")))}
        self._session.exec(delete(NoticeRow).where(col(NoticeRow.id).in_(dropped)))
        return dropped

    def _blank_person(self, user_id: int, moment: float) -> None:
        """Someone who is missing from an old backup gets a row too, or the data of their next visit would be erased."""
        blank = PersonRow(id=user_id, name="", app_language="", erased=True, erased_at=moment)
        if person := self._session.get(PersonRow, user_id):
            person.sqlmodel_update(blank.model_dump(exclude=_KEPT_OF_A_PERSON))
        else:
            self._session.add(blank)

    def _blank_seats(self, user_id: int) -> None:
        theirs = select(SeatRow).where(SeatRow.user_id == user_id)
        for seat in self._session.exec(theirs.where(col(SeatRow.is_open) | (col(SeatRow.trip) != ""))).all():
            match = self._session.get_one(MatchRow, seat.match_id)
            seat.trip, seat.away_until = "", None
            if seat.presence is Presence.AWAY:  # A cancelled match may yet be reopened.
                seat.presence = Presence.LEFT if match.status is Status.FINISHED else Presence.HERE
            if (timer := match.timer) and timer.seat == seat.number and timer.calendar:
                timer.calendar = timer.calendar | match.chat.model_dump(
                    include={"timezone", "quiet_from", "quiet_until"}
                )
            match.dirty |= seat.is_open

    def _blank_move_times(self, user_id: int) -> None:
        seats = select(SeatRow.match_id, SeatRow.number).where(SeatRow.user_id == user_id)
        theirs = update(MoveRow).where(tuple_(col(MoveRow.match_id), col(MoveRow.seat)).in_(seats))
        blank = theirs.where(col(MoveRow.made_at).is_not(None)).values(made_at=None, by_touch=False, askings=[])
        self._session.connection().execute(blank)

    def _blank_journals(self, moments: Moments) -> set[str]:
        """Each entry keeps its place. All that stays of a trip is that a computer had the seat."""
        changed = set()
        personal = select(JournalRow).where(col(JournalRow.kind).in_(_PERSONAL_FACTS))
        if len(moments) == 1:  # A person is waiting for this, so the query skips the rows that cannot be theirs.
            personal = personal.where(cast(JournalRow.details, String).contains(str(*moments)))
        for row in self._session.exec(personal).all() if moments else ():
            named = (row.details["user_id"], row.details.get("rival"))
            if any(row.written_at <= moments.get(user_id or 0, 0) for user_id in named):
                was_absent = row.kind == "went_away" and not row.details["waits"]
                row.kind, row.details = ("left", {"user_id": named[0]}) if was_absent else ("erased", {"user_id": None})
                changed.add(row.match_id)
        return changed
