"""What a use case works with: one transaction, one moment, and the matches that it has opened."""

import logging
import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from math import inf
from typing import Any

from engine.core import Deck
from engine.registry import GAMES
from locales import DEFAULT_LANGUAGE
from storage.tables import NoticeRow
from storage.transaction import Transaction
from tgbot.matches.match import Match
from tgbot.matches.notices import Notice, NoticeKind
from tgbot.matches.pace import DAY
from tgbot.matches.positions import Positions
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import OPEN, MatchSnapshot, Status

log = logging.getLogger(__name__)

STALE_BUTTONS_MENDED_FOR = 30 * DAY  # after a match that ended while its chat was closed to the bot


@dataclass(frozen=True, slots=True)
class MatchConfig:
    """How this bot runs its tables."""

    deck: Deck
    robot_pause: float
    pictures: bool
    new_seed: Callable[[], str] = lambda: secrets.token_hex(16)
    language: str = DEFAULT_LANGUAGE  # of a group that has not chosen one


@dataclass(slots=True)
class Changes:
    """What a commit leaves to be done outside the database."""

    snapshots: list[MatchSnapshot] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    wake_at: float = inf
    moves: int = 0


class Context:
    def __init__(self, tx: Transaction, now: float, config: MatchConfig, positions: Positions) -> None:
        self.tx, self.now, self.config = tx, now, config
        self.changes = Changes()
        self.opened: dict[str, Match] = {}
        self._positions = positions

    def find_match(self, match_id: str) -> Match | None:
        if match_id not in self.opened:
            rows = self.tx.matches.load(match_id)
            if rows is None or rows.match.game not in GAMES:
                return None
            match = self.opened[match_id] = Match(rows, self.config.pictures)
            try:
                match.dealt = self._positions.of(self.tx, rows.match)
            except (ValueError, TypeError) as error:
                self._set_aside(match, error)
        return self.opened[match_id]

    def match(self, match_id: str) -> Match:
        match = self.find_match(match_id)
        if match is None:
            raise Refusal("match-over")
        return match

    def matches_in(self, chat_id: int) -> list[Match]:
        return self._still(OPEN, [row.id for row in self.tx.matches.in_chat(chat_id, OPEN)])

    def matches_at(self, chat_id: int, topic: int | None) -> list[Match]:
        return [match for match in self.matches_in(chat_id) if match.row.topic == topic]

    def cancelled_in(self, chat_id: int, within: float) -> list[Match]:
        rows = self.tx.matches.in_chat(chat_id, (Status.CANCELLED,))
        return self._still((Status.CANCELLED,), [row.id for row in rows if self.now - (row.ended_at or 0) <= within])

    def matches_of(self, user_id: int, statuses: Collection[str] = OPEN) -> list[Match]:
        return self._still(statuses, self.tx.matches.of_person(user_id, statuses))

    def notify(
        self, kind: NoticeKind, chat_id: int, topic: int | None = None, match: Match | None = None, **details: Any
    ) -> None:
        row = NoticeRow(
            id=secrets.token_hex(8),
            kind=kind,
            chat_id=chat_id,
            topic=topic,
            match_id=match.id if match else None,
            details=details,
            created_at=self.now,
        )
        self.resend(self.tx.add(row))

    def resend(self, row: NoticeRow) -> None:
        if row.claimed:
            return
        if row.match_id:
            if (match := self.find_match(row.match_id)) is None:
                return
            match.touch()  # the notice is written from the match's snapshot
        self.changes.notices.append(Notice.of(row))

    def _still(self, statuses: Collection[str], match_ids: Collection[str]) -> list[Match]:
        """Opening a match may set it aside."""
        return [match for match in map(self.find_match, match_ids) if match and match.row.status in statuses]

    def _set_aside(self, match: Match, error: Exception) -> None:
        if match.row.status == Status.RUNNING:
            log.error("match %s does not replay, and is set aside: %s", match.id, type(error).__name__)
            match.row.status = Status.SET_ASIDE
            match.touch()
