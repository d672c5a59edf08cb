"""A finished match with every card face up."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, islice
from threading import Lock

from cachetools import LRUCache, cached

from engine.position import Position
from engine.record import Record
from tgbot.matches.journal import Dealt
from tgbot.matches.results.seals import seal_of
from tgbot.matches.snapshot import MatchSnapshot

BOOKMARKS_APART = 50  # A position is cached once in this many moves.
BOOKMARKS_KEPT = 200


@dataclass(frozen=True)
class Replay:
    """A finished match for one reader. Only `access.open_replay` makes one, after checking that they may see it."""

    snapshot: MatchSnapshot
    final: Position = field(repr=False)

    @cached_property
    def record(self) -> Record:
        return Record.of(self.final)

    @cached_property
    def turns(self) -> list[range]:
        """Returns the numbers of each turn's moves."""
        grouped = groupby(enumerate(self.final.steps), key=lambda numbered: numbered[1].turn)
        numbers = ([number for number, _ in steps] for _, steps in grouped)
        return [range(some[0], some[-1] + 1) for some in numbers]

    @property
    def seal_holds(self) -> bool | None:
        """Says whether the seed matches the seal that was stored at the deal. Returns None if no seal was stored."""
        stored = next(self.snapshot.journal.facts(Dealt)).seal
        return stored == seal_of(self.record.setup.seed) if stored else None

    def turn_of(self, move: int) -> int:
        """Returns the number of the move's turn, counting from 1."""
        return next(number for number, moves in enumerate(self.turns, 1) if move in moves)

    def position_before(self, move: int) -> Position:
        position = _bookmarks(self)[move // BOOKMARKS_APART]
        for seat, text in self.record.moves[len(position.steps) : move]:
            position = position.play(seat, text)
        return position


def _room_for(bookmarks: list[Position]) -> int:
    return min(len(bookmarks), BOOKMARKS_KEPT)


@cached(LRUCache(BOOKMARKS_KEPT, _room_for), key=lambda replay: replay.snapshot.id, lock=Lock())
def _bookmarks(replay: Replay) -> list[Position]:
    """Caches positions along the match, so that turning a page does not replay all of it."""
    return list(islice(replay.record.positions(), 0, None, BOOKMARKS_APART))
