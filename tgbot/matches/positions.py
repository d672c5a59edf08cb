"""Positions, replayed from their records and kept for a while."""

from collections import OrderedDict, deque

from engine.core import BadInput
from engine.position import Position
from engine.record import Record
from storage.tables import DealRow, MatchRow
from storage.transaction import Transaction

KEPT = 1000


class Positions:
    def __init__(self) -> None:
        self._recent: OrderedDict[str, Position] = OrderedDict()

    def of(self, tx: Transaction, match: MatchRow) -> Position | None:
        """None before the deal. Raises `ValueError` if the record does not replay."""
        cached = self._recent.get(match.id)
        if cached and len(cached.steps) == match.length:
            return cached
        deal = tx.get(DealRow, match.id)
        if deal is None:
            return None
        position = deque(Record.from_json({**deal.head, "moves": tx.matches.moves(match.id)}).positions(), 1).pop()
        if len(position.steps) != match.length:
            raise BadInput(f"the record has {len(position.steps)} of its {match.length} moves")
        return position

    def keep(self, match_id: str, position: Position) -> None:
        """Only after the commit: a move that was rolled back must not be found here."""
        self._recent[match_id] = position
        self._recent.move_to_end(match_id)
        if len(self._recent) > KEPT:
            self._recent.popitem(last=False)
