import json
from pathlib import Path

import pytest

from engine.core import BadInput, IllegalMove
from engine.record import MAX_MOVES, Record, summary

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.json"))
TRIO = {"format": 1, "game": "trio", "players": 3, "first": 0, "seed": "ab", "moves": []}


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_worked_match_replays_to_its_positions(path):
    data = json.loads(path.read_text())
    record = Record.from_json(data)
    assert [summary(position) for position in record.positions()] == data["positions"]
    assert Record.from_json(record.to_json()) == record


def test_an_illegal_move_is_named():
    record = Record.from_json(TRIO | {"moves": [[0, "center 0"], [0, "center 0"]]})
    with pytest.raises(IllegalMove, match="move 1, 'center 0' by seat 0"):
        list(record.positions())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format is 2"),
        ({"game": "truco"}, "unknown game 'truco'"),
        ({"players": 7}, "seats 2 to 6"),
        ({"players": True}, "players must be a whole number"),
        ({"first": 3}, "first is 3"),
        ({"seed": None}, "seed is missing"),
        ({"seed": "\ud800"}, "seed must be printable"),
        ({"options": {"mode": "mild"}}, "simple or spicy"),
        ({"moves": [["0", "low 0"]]}, r"move 0 must be \[seat, text\]"),
        ({"moves": [[0, "low 0"]] * (MAX_MOVES + 1)}, "the limit is"),
        ({"game": "cafe"}, "the deck has 0 cards"),
        ({"game": "cafe", "options": {"rounds": 0}}, "rounds must be"),
        ({"game": "cafe", "options": {"forgetful": "yes"}}, "true or false"),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(BadInput, match=cause):
        list(Record.from_json(TRIO | change).positions())
