"""Matches, their seats and their records."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, cast

import sqlalchemy
from sqlalchemy import String, bindparam, insert
from sqlalchemy.orm import QueryableAttribute, joinedload
from sqlmodel import Session, col, select

from storage.kept_matches import KeepingSession
from storage.queries import Queries
from storage.states import OPEN, Presence, Purpose, Status, VenueKind
from storage.tables import ChatRow, JournalRow, MatchRow, MoveRow, PersonRow, SeatRow, SurfaceRow
from storage.tables.outbox import IS_IN_DOUBT


def _related(attribute: object) -> QueryableAttribute[Any]:
    return cast(QueryableAttribute[Any], attribute)


WITH_CHAT_AND_PEOPLE = select(MatchRow).options(
    joinedload(_related(MatchRow.chat)), joinedload(_related(MatchRow.seats)).joinedload(_related(SeatRow.person))
)
_WHOLE = WITH_CHAT_AND_PEOPLE.options(joinedload(_related(MatchRow.timer)))
_WHOLE_MATCH = _WHOLE.where(col(MatchRow.id) == bindparam("id"))
_WHOLE_MATCHES = _WHOLE.where(col(MatchRow.id).in_(bindparam("ids", expanding=True)))
_APPEND_MOVES, _APPEND_ENTRIES = insert(MoveRow), insert(JournalRow)


def moves_of(session: Session, match_id: str) -> list[list[Any]]:
    query = select(MoveRow.seat, MoveRow.text).where(MoveRow.match_id == match_id).order_by(col(MoveRow.number))
    return [list(move) for move in session.exec(query)]


class Matches(Queries[KeepingSession]):
    def load(self, match_id: str) -> MatchRow | None:
        """Loads the match with its chat, its timer, its seats and their people, in one query."""
        return self._session.exec(_WHOLE_MATCH, params={"id": match_id}).unique().one_or_none()

    def load_and_keep(self, match_ids: Collection[str]) -> list[MatchRow]:
        session = self._session
        rows = {match_id: row for match_id in match_ids if (row := session.kept.take(session, match_id))}
        missing = [match_id for match_id in match_ids if match_id not in rows]
        loaded = [*rows.values(), *(session.exec(_WHOLE_MATCHES, params={"ids": missing}).unique() if missing else ())]
        session.kept.note_loaded(loaded)
        return loaded

    def in_chat(self, chat_id: int, statuses: Collection[Status]) -> Sequence[str]:
        query = select(MatchRow.id).where(MatchRow.chat_id == chat_id, col(MatchRow.status).in_(statuses))
        return self._session.exec(query.order_by(col(MatchRow.created_at))).all()

    def cancelled(self, since: float) -> Sequence[str]:
        query = select(MatchRow.id).where(MatchRow.status == Status.CANCELLED, col(MatchRow.ended_at) >= since)
        return self._session.exec(query).all()

    def cancelled_in(self, chat_id: int, since: float) -> Sequence[str]:
        """A match that was cancelled earlier counts too, if one of its people was on a trip until `since` or later."""
        query = select(MatchRow.id).where(MatchRow.chat_id == chat_id, MatchRow.status == Status.CANCELLED)
        had_a_trip = sqlalchemy.exists().where(col(SeatRow.match_id) == MatchRow.id, col(SeatRow.away_until) >= since)
        return self._session.exec(query.where((col(MatchRow.ended_at) >= since) | had_a_trip)).all()

    def cancelled_during_a_trip(self, user_id: int, since: float) -> Sequence[str]:
        """Returns the matches among people that were cancelled during a trip which lasted until `since` or later."""
        query = select(MatchRow.id).join(SeatRow).where(SeatRow.user_id == user_id, col(SeatRow.away_until) >= since)
        query = query.where(col(SeatRow.finished_at).is_(None))  # This lets the index skip their finished matches.
        return self._session.exec(
            query.where(MatchRow.status == Status.CANCELLED, MatchRow.venue != VenueKind.SOLO)
        ).all()

    def cancelled_for(self, user_id: int, since: float) -> Sequence[str]:
        """Starts from the recent endings, so that the person's long past costs nothing."""
        people = select(SeatRow.user_id).where(SeatRow.match_id == MatchRow.id)
        query = select(MatchRow.id).where(MatchRow.status == Status.CANCELLED, col(MatchRow.ended_at) >= since)
        return self._session.exec(query.where(sqlalchemy.literal(user_id, sqlalchemy.BigInteger).in_(people))).all()

    def with_link(self, token: str) -> str | None:
        return self._session.exec(select(MatchRow.id).where(MatchRow.link_token == token)).first()

    def open_to(self, user_id: int) -> Sequence[str]:
        query = select(SeatRow.match_id).where(SeatRow.user_id == user_id, col(SeatRow.is_open) == True)  # noqa: E712
        return self._session.exec(query.order_by(col(SeatRow.id))).all()

    def ended_and_behind_in(self, chat_id: int, since: float) -> list[str]:
        """Returns the ended matches whose table or hand in this chat may not show how they ended."""
        has_ended = select(MatchRow.id).where(MatchRow.id == SurfaceRow.match_id, col(MatchRow.ended_at) > since)
        is_here = (SurfaceRow.chat_id == chat_id, col(SurfaceRow.message_id) > 0, col(SurfaceRow.owner_id) >= 0)
        here = select(SurfaceRow.match_id).where(*is_here, has_ended.exists())
        # Delivery may not yet have stored what became of a dirty match's messages.
        dirty = select(MatchRow.id).where(col(MatchRow.dirty) == True)  # noqa: E712
        either = (here.where(IS_IN_DOUBT), here.where(col(SurfaceRow.match_id).in_(dirty)))
        return sorted({match_id for query in either for match_id in self._session.exec(query)})

    def note_in_finished(self, user_id: int, chat_id: int, since: float, entry: Mapping[str, Any]) -> None:
        """Adds an entry to the journals of the person's matches that finished in this chat, and loads none of them."""
        # The chat is a subquery, or the database might start from all of the chat's matches.
        its_chat = select(MatchRow.chat_id).where(MatchRow.id == SeatRow.match_id).correlate(SeatRow).scalar_subquery()
        seats = select(SeatRow.match_id).where(SeatRow.user_id == user_id, col(SeatRow.finished_at) >= since)
        is_theirs = col(MatchRow.id).in_(seats.where(its_chat == chat_id))
        values = (sqlalchemy.literal(value, getattr(JournalRow, name).type) for name, value in entry.items())
        rows = select(MatchRow.id, MatchRow.journal_length, MatchRow.length).add_columns(*values).where(is_theirs)
        self._session.exec(insert(JournalRow).from_select(["match_id", "number", "before_move", *entry], rows))
        longer = sqlalchemy.update(MatchRow).where(is_theirs).values(journal_length=MatchRow.journal_length + 1)
        self._session.exec(longer)

    def finished_during_a_trip(self, user_id: int, since: float) -> Sequence[str]:
        """Returns the matches among people that ended while this person's seat was on a trip, the latest first."""
        query = select(MatchRow.id).join(SeatRow).where(SeatRow.user_id == user_id, col(SeatRow.finished_at) >= since)
        query = query.where(col(SeatRow.away_until).is_not(None), MatchRow.venue != VenueKind.SOLO)
        return self._session.exec(query.order_by(col(SeatRow.finished_at).desc())).all()

    def lobbies_that_may_name(self, user_id: int) -> Sequence[str]:
        """Returns the lobbies whose journals hold this id, or have an erased entry that may have held it."""
        is_about_them = sqlalchemy.cast(JournalRow.details, String).contains(str(user_id))
        is_about_them |= col(JournalRow.kind) == "erased"
        query = select(MatchRow.id).join(JournalRow).where(MatchRow.status == Status.LOBBY, is_about_them)
        return self._session.exec(query.distinct()).all()

    def has_played(self, person: PersonRow, game: str) -> bool:
        """Says whether the person has chosen a move of this game, outside a tutorial and since they last erased."""
        is_theirs = (col(MoveRow.match_id) == SeatRow.match_id) & (col(MoveRow.seat) == SeatRow.number)
        was_made_for_them = sqlalchemy.exists().where(
            col(JournalRow.match_id) == MoveRow.match_id,
            col(JournalRow.before_move) == MoveRow.number,
            col(JournalRow.kind) == "move_made_for",
        )
        query = select(MatchRow.id).join(SeatRow).join(MoveRow, is_theirs)
        query = query.where(SeatRow.user_id == person.id, MatchRow.game == game, MatchRow.purpose != Purpose.TUTORIAL)
        is_remembered = col(MatchRow.ended_at).is_(None) | (col(MatchRow.ended_at) > person.erased_at)
        return self._session.exec(query.where(is_remembered, ~was_made_for_them).limit(1)).first() is not None

    def first_with_company(self, user_id: int, game: str) -> str | None:
        """Returns the open match among people at which this person is new to the game."""
        query = select(MatchRow.id).join(SeatRow).where(MatchRow.game == game, MatchRow.venue != VenueKind.SOLO)
        query = query.where(SeatRow.user_id == user_id, col(SeatRow.is_open) == True, col(SeatRow.is_new))  # noqa: E712
        has_stayed = col(SeatRow.presence).not_in((Presence.LEFT, Presence.GONE))
        return self._session.exec(query.where(has_stayed).order_by(col(SeatRow.id).desc())).first()

    def has_played_in(self, user_id: int, chat_ids: Collection[int]) -> bool:
        query = select(MatchRow.id).join(SeatRow).where(SeatRow.user_id == user_id, col(MatchRow.chat_id).in_(chat_ids))
        return self._session.exec(query.where(MatchRow.venue != VenueKind.INVITATION).limit(1)).first() is not None

    def with_status(self, status: Status, *, live_only: bool = False) -> Sequence[str]:
        query = select(MatchRow.id).where(MatchRow.status == status)
        return self._session.exec(query.where(col(MatchRow.slow) == False) if live_only else query).all()  # noqa: E712

    def with_request(self, statuses: Collection[Status], name: str) -> Sequence[str]:
        """Returns the matches in which this field of some surface's request is true."""
        is_set = sqlalchemy.cast(MatchRow.surface_requests, String).contains(f'"{name}": true')
        return self._session.exec(select(MatchRow.id).where(col(MatchRow.status).in_(statuses), is_set)).all()

    def dirty(self) -> Sequence[str]:
        return self._session.exec(select(MatchRow.id).where(col(MatchRow.dirty) == True)).all()  # noqa: E712

    def ended_and_dirty(self) -> Sequence[str]:
        query = select(MatchRow.id).where(col(MatchRow.dirty) == True)  # noqa: E712
        return self._session.exec(query.where(col(MatchRow.status).not_in(OPEN))).all()

    def moves(self, match_id: str) -> list[list[Any]]:
        return moves_of(self._session, match_id)

    def journal(self, match_id: str) -> Sequence[JournalRow]:
        query = select(JournalRow).where(JournalRow.match_id == match_id)
        return self._session.exec(query.order_by(col(JournalRow.number))).all()

    def append(self, moves: Sequence[Mapping[str, Any]], entries: Sequence[Mapping[str, Any]]) -> None:
        """Inserts plain values, since these rows never change and the session need not track them."""
        for statement, rows in ((_APPEND_MOVES, moves), (_APPEND_ENTRIES, entries)):
            if rows:
                self._session.connection().execute(statement, rows)

    def successors(self, chat_ids: Collection[int]) -> list[int]:
        """Returns the supergroups that these chats became."""
        found = self._session.exec(select(ChatRow.moved_to).where(col(ChatRow.id).in_(chat_ids)))
        return [chat_id for chat_id in found if chat_id]
