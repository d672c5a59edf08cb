"""The unit of work."""

from typing import TypeVar

from sqlalchemy import text
from sqlmodel import SQLModel

from storage.kept_matches import KeepingSession
from storage.queries.admissions import Admissions
from storage.queries.announcements import Announcements
from storage.queries.blocks import Blocks
from storage.queries.call_requests import CallRequests
from storage.queries.daily import Daily
from storage.queries.erasures import Erasures
from storage.queries.groups import Groups
from storage.queries.learning import Learning
from storage.queries.leftovers import Leftovers
from storage.queries.matches import Matches
from storage.queries.operator_requests import OperatorRequests
from storage.queries.outbox import Outbox
from storage.queries.people import People
from storage.queries.rankings import GroupRanking
from storage.queries.ratings import Ratings
from storage.queries.results import Results
from storage.queries.timers import Timers
from storage.queries.tournaments import Tournaments
from storage.queries.updates import Updates

Row = TypeVar("Row", bound=SQLModel)


class Transaction:
    """One transaction. Changes to the rows that it hands out are saved when it commits."""

    def __init__(self, session: KeepingSession) -> None:
        self._session = session
        self.admissions = Admissions(session)
        self.announcements = Announcements(session)
        self.blocks = Blocks(session)
        self.call_requests = CallRequests(session)
        self.daily = Daily(session)
        self.erasures = Erasures(session)
        self.groups = Groups(session)
        self.learning = Learning(session)
        self.leftovers = Leftovers(session)
        self.matches = Matches(session)
        self.operator_requests = OperatorRequests(session)
        self.outbox = Outbox(session)
        self.people = People(session)
        self.ratings = Ratings(session)
        self.results = Results(session)
        self.timers = Timers(session)
        self.tournaments = Tournaments(session)
        self.updates = Updates(session)

    def ranking(self, chat_id: int, game: str) -> GroupRanking:
        return GroupRanking(self._session, chat_id, game)

    def get(self, table: type[Row], key: object) -> Row | None:
        return self._session.get(table, key)

    def add(self, row: Row) -> Row:
        self._session.add(row)
        return row

    def add_parent(self, row: Row) -> Row:
        """Writes the row at once, so that `get` finds it and other rows can refer to it."""
        self._session.add(row)
        self._session.flush()
        return row

    def delete(self, row: SQLModel) -> None:
        self._session.flush()  # The row may have been added in this same transaction.
        self._session.delete(row)

    def flush(self) -> None:
        self._session.flush()

    def ping(self) -> None:
        self._session.connection().execute(text("SELECT 1"))
