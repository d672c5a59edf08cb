"""A match's position and journal, read from their rows and kept for a while."""

from collections import deque
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from engine.core import BadInput
from engine.position import Position
from engine.record import Record
from storage.tables import DealRow, JournalRow, MatchRow
from storage.transaction import Transaction
from tgbot.matches.journal import BY_TAG, Entry, Journal
from tgbot.matches.match.askings import Timing
from tgbot.matches.recent import RecentMatches, bytes_of


class PlaySoFar(NamedTuple):
    position: Position | None
    journal: Journal

    @property
    def length(self) -> int:
        return len(self.position.steps) if self.position else 0


class PlayCache:
    def __init__(self) -> None:
        self._recent: RecentMatches[PlaySoFar] = RecentMatches()

    def of(self, tx: Transaction, match: MatchRow) -> PlaySoFar:
        """Raises `ValueError` if the record does not replay."""
        cached = self._recent.get(match.id)
        if cached and (cached.length, len(cached.journal.entries)) == (match.length, match.journal_length):
            return cached
        rows = tx.matches.journal(match.id) if match.journal_length else ()
        return PlaySoFar(_replay(tx, match), Journal(tuple(map(_entry, rows))))

    def keep(self, match_id: str, play: PlaySoFar, *, is_open: bool) -> None:
        """Call it only after the commit, so that a move that was rolled back is never cached."""
        if play.position:
            self._recent.keep(match_id, play, bytes_of(play.length, len(play.journal.entries)), is_open=is_open)

    def drop(self, match_id: str) -> None:
        self._recent.drop(match_id)


def store(
    tx: Transaction, match: MatchRow, before: PlaySoFar, after: PlaySoFar, timings: Sequence[Timing], now: float
) -> None:
    """Stores the deal, the moves and the journal entries that `after` has and `before` does not."""
    if after.position and not before.position:
        head = Record(after.position.setup).to_json()
        del head["moves"]
        tx.add(DealRow(match_id=match.id, head=head))
    steps = after.position.steps[before.length :] if after.position else ()
    moves = [
        {
            "match_id": match.id,
            "number": number,
            "seat": step.seat,
            "text": step.move,
            "made_at": now,
            "by_touch": timing.by_touch,
            "askings": timing.askings,
        }
        for number, (step, timing) in enumerate(zip(steps, timings, strict=True), before.length)
    ]
    new = after.journal.entries[len(before.journal.entries) :]
    entries = [
        {
            "match_id": match.id,
            "number": number,
            "kind": entry.fact.tag,
            "details": asdict(entry.fact),
            "before_move": entry.before_move,
            "only_for": entry.only_for,
            "written_at": entry.written_at,
        }
        for number, entry in enumerate(new, match.journal_length - len(new))
    ]
    tx.matches.append(moves, entries)


def _replay(tx: Transaction, match: MatchRow) -> Position | None:
    deal = tx.get(DealRow, match.id)
    if deal is None:
        return None
    position = deque(Record.from_json({**deal.head, "moves": tx.matches.moves(match.id)}).positions(), 1).pop()
    if len(position.steps) != match.length:
        raise BadInput(f"the record has {len(position.steps)} of its {match.length} moves")
    return position


def _entry(row: JournalRow) -> Entry:
    kind = BY_TAG.get(row.kind)
    if kind is None:
        raise BadInput(f"the journal has an entry of unknown kind {row.kind!r}")
    return Entry(kind(**row.details), row.before_move, row.written_at, row.only_for)
