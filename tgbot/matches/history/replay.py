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

BOOKMARKS_APART = 50  # moves
REPLAYS_KEPT = 64


@dataclass(frozen=True)
class Replay:
    """Only `access` makes one, for a reader who may see it."""

    snapshot: MatchSnapshot
    final: Position = field(repr=False)

    @cached_property
    def record(self) -> Record:
        return Record.of(self.final)

    @cached_property
    def turns(self) -> list[range]:
        """The numbers of each turn's moves."""
        grouped = groupby(enumerate(self.final.steps), key=lambda numbered: numbered[1].turn)
        numbers = ([number for number, _ in steps] for _, steps in grouped)
        return [range(some[0], some[-1] + 1) for some in numbers]

    @property
    def seal_holds(self) -> bool | None:
        """Whether the seed gives the seal that was stored at the deal. None if none was stored."""
        stored = next(self.snapshot.journal.facts(Dealt)).seal
        return stored == seal_of(self.record.setup.seed) if stored else None

    def turn_of(self, move: int) -> int:
        """From 1."""
        return next(number for number, moves in enumerate(self.turns, 1) if move in moves)

    def position_before(self, move: int) -> Position:
        position = _bookmarks(self)[move // BOOKMARKS_APART]
        for seat, text in self.record.moves[len(position.steps) : move]:
            position = position.play(seat, text)
        return position


@cached(LRUCache(REPLAYS_KEPT), key=lambda replay: replay.snapshot.id, lock=Lock())
def _bookmarks(replay: Replay) -> list[Position]:
    """So that turning a page of a long match does not play all of it again."""
    return list(islice(replay.record.positions(), 0, None, BOOKMARKS_APART))
