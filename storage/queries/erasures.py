"""Erasing what is stored of a person. Their id stays in the seats and the moves, which are the other players' too."""

from collections.abc import Mapping

from sqlalchemy import String, cast, delete, update
from sqlmodel import Session, col, select

from storage.states import Presence
from storage.tables import (
    CallRequestRow,
    DailyScoreRow,
    HistoryPassRow,
    JournalRow,
    LevelTallyRow,
    MatchRow,
    MemberRow,
    PersonRow,
    RatingRow,
    ResultRow,
    ReviewRow,
    SeatRow,
)

Moments = Mapping[int, float]  # when each person last erased their data

_WHOLLY_THEIRS = (
    CallRequestRow,
    DailyScoreRow,
    HistoryPassRow,
    LevelTallyRow,
    MemberRow,
    RatingRow,
    ResultRow,
    ReviewRow,
)
_KEPT_OF_A_PERSON = {
    *("id", "reachable", "stranded", "app_language", "language"),
    *("pictures", "follow", "reminders", "losses", "invitations"),
}
_PERSONAL_FACTS = ("rated", "tally", "rivalry", "went_away")


class Erasures:
    def __init__(self, session: Session) -> None:
        self._session = session

    def moments(self) -> dict[int, float]:
        return dict(self._session.exec(select(PersonRow.id, PersonRow.erased_at).where(PersonRow.erased_at > 0)).all())

    def erase(self, moments: Moments) -> set[str]:
        """Returns the ids of the matches whose journals it has changed."""
        for user_id, moment in moments.items():
            for table in _WHOLLY_THEIRS:
                self._session.exec(delete(table).where(col(table.user_id) == user_id))
            self._blank_person(user_id, moment)
            self._blank_seats(user_id)
        return self._blank_journals(moments)

    def catch_up(self, listed: Moments) -> dict[int, float]:
        """Makes the listed erasures that this database lacks, checks the unlisted ones, and returns all of them."""
        stored = self.moments()
        self.erase({user_id: moment for user_id, moment in listed.items() if moment > stored.get(user_id, 0)})
        self._blank_journals({user_id: moment for user_id, moment in stored.items() if user_id not in listed})
        return self.moments()

    def _blank_person(self, user_id: int, moment: float) -> None:
        """Someone whom an old backup does not know gets a row too, or their next visit would be erased in its turn."""
        blank = PersonRow(id=user_id, name="", app_language="", erased=True, erased_at=moment)
        if person := self._session.get(PersonRow, user_id):
            person.sqlmodel_update(blank.model_dump(exclude=_KEPT_OF_A_PERSON))
        else:
            self._session.add(blank)

    def _blank_seats(self, user_id: int) -> None:
        theirs = select(SeatRow).where(SeatRow.user_id == user_id)
        for seat in self._session.exec(theirs.where(col(SeatRow.is_open) | (col(SeatRow.trip) != ""))).all():
            seat.trip, seat.away_until = "", None
            if seat.presence is Presence.AWAY:
                seat.presence = Presence.HERE if seat.is_open else Presence.LEFT
            if seat.is_open:
                self._session.exec(update(MatchRow).where(col(MatchRow.id) == seat.match_id).values(dirty=True))

    def _blank_journals(self, moments: Moments) -> set[str]:
        """Each entry keeps its place. Of a trip, only the fact that a computer had the seat stays."""
        changed = set()
        personal = select(JournalRow).where(col(JournalRow.kind).in_(_PERSONAL_FACTS))
        if len(moments) == 1:  # a person is waiting, so the database leaves out the rows that cannot be theirs
            personal = personal.where(cast(JournalRow.details, String).contains(str(*moments)))
        for row in self._session.exec(personal).all() if moments else ():
            named = (row.details["user_id"], row.details.get("rival"))
            if any(row.written_at <= moments.get(user_id or 0, 0) for user_id in named):
                was_absent = row.kind == "went_away" and not row.details["waits"]
                row.kind, row.details = ("left", {"user_id": named[0]}) if was_absent else ("erased", {"user_id": None})
                changed.add(row.match_id)
        return changed
