"""A finished match with every card face up."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, islice

from engine.position import Position
from engine.record import Record
from tgbot.matches.journal import Dealt
from tgbot.matches.seals import seal_of
from tgbot.matches.snapshot import MatchSnapshot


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
        stored = next((fact.seal for fact in self.snapshot.journal.facts(Dealt)), "")
        return stored == seal_of(self.record.setup.seed) if stored else None

    def turn_of(self, move: int) -> int:
        """From 1."""
        return next(number for number, moves in enumerate(self.turns, 1) if move in moves)

    def positions_before(self, *moves: int) -> list[Position]:
        played = enumerate(islice(self.record.positions(), max(moves, default=0) + 1))
        found = {number: position for number, position in played if number in moves}
        return [found[move] for move in moves]
