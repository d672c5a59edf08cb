"""The match record: a setup and its moves, as JSON data."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from engine.core import BadInput, IllegalMove, Move, Seat, Setup
from engine.position import Position

FORMAT = 1
MAX_MOVES = 20_000
MAX_SEED = 1000  # The seed's length is limited because every shuffle hashes it once for each card.


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    moves: tuple[tuple[Seat, Move], ...] = ()

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(position.setup, tuple((step.seat, step.move) for step in position.steps))

    @classmethod
    def from_json(cls, data: object) -> Self:
        if not isinstance(data, dict):
            raise BadInput("a record is a JSON object")
        if _field(data, "format", int) != FORMAT:
            raise BadInput(f"format is {data['format']}, but this version reads format {FORMAT}")
        setup = Setup(
            game=_field(data, "game", str),
            players=_field(data, "players", int),
            first=_field(data, "first", int),
            seed=_field(data, "seed", str),
            options=_field(data, "options", dict, {}),
            deck=tuple(_field(data, "deck", list, [])),
        )
        if len(setup.seed) > MAX_SEED:
            raise BadInput(f"the seed has {len(setup.seed)} characters; the limit is {MAX_SEED}")
        if not setup.seed.isprintable():
            raise BadInput("seed must be printable text")
        return cls(setup, tuple(_moves(_field(data, "moves", list))))

    def to_json(self) -> dict[str, Any]:
        setup = self.setup
        head = {"format": FORMAT, "game": setup.game, "players": setup.players, "first": setup.first}
        deck = {"deck": [dict(card) for card in setup.deck]} if setup.deck else {}
        moves = [list(move) for move in self.moves]
        return {**head, "seed": setup.seed, "options": dict(setup.options), **deck, "moves": moves}

    def positions(self) -> Iterator[Position]:
        """Yields the position before the first move, and the one after each move."""
        position = Position.start(self.setup)
        yield position
        for number, (seat, move) in enumerate(self.moves):
            try:
                position = position.play(seat, move)
            except IllegalMove:
                raise IllegalMove(f"move {number}, {move[:80]!r} by seat {seat}, is illegal") from None
            yield position


def summary(position: Position) -> dict[str, Any]:
    """Describes a position with every hand open, for a referee."""
    views = [position.view(seat) for seat in range(position.setup.players)]
    return {
        "waiting": position.waiting,
        "legal": [sorted(view.legal) for view in views],
        "hands": [sorted(view.hand) for view in views],
        "scores": list(views[0].scores),
        "winners": list(views[0].winners),
    }


def _field(data: Mapping[str, Any], key: str, kind: type, default: object = None) -> Any:
    value = data.get(key, default)
    if value is None:
        raise BadInput(f"{key} is missing")
    if type(value) is not kind:
        expected = {int: "a whole number", str: "text", dict: "an object", list: "a list"}[kind]
        raise BadInput(f"{key} must be {expected}")
    return value


def _moves(moves: list[Any]) -> Iterable[tuple[Seat, Move]]:
    if len(moves) > MAX_MOVES:
        raise BadInput(f"the record has {len(moves)} moves; the limit is {MAX_MOVES}")
    for number, move in enumerate(moves):
        if not isinstance(move, list) or [type(part) for part in move] != [int, str]:
            raise BadInput(f"move {number} must be [seat, text]")
        yield move[0], move[1]
