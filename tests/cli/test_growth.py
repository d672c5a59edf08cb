"""Within the limits, memory grows in step with the input. Past them, the refusal is one line."""

import json
import tracemalloc

import pytest

from engine.core import BadInput, Setup
from engine.position import Position
from engine.record import MAX_MOVES, MAX_SEED, Record
from tests.support.programs import carteado
from tgbot.runtime.files import read_deck


def peak_memory(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def long_trio(moves):
    """Everyone turns up two cards that differ, for ever."""
    setup = Setup("trio", 3, 0, "0" * 32)
    return Record(setup, tuple((number // 2 % 3, ("low 0", "high 0")[number % 2]) for number in range(moves)))


def long_cafe(moves):
    """Everyone discards, through nine rounds of the largest deck."""
    deck = ({"id": "pudim", "kind": "sweet", "value": 5, "copies": 500},)
    position = Position.start(Setup("cafe", 3, 0, "0" * 32, {"rounds": 9}, deck))
    for _ in range(moves):
        position = position.play(position.waiting, "discard pudim")
    return Record.of(position)


@pytest.mark.parametrize("record_of", [long_trio, long_cafe])
@pytest.mark.parametrize("flags", [(), ("--json",)], ids=["told", "json"])
def test_a_replay_takes_memory_in_step_with_its_moves(tmp_path, record_of, flags):
    def replay():
        assert carteado("replay", "record.json", *flags).exit_code == 0

    peaks = []
    for moves in (400, 1600):
        (tmp_path / "record.json").write_text(json.dumps(record_of(moves).to_json()))
        replay()  # fills the caches
        peaks.append(peak_memory(replay))
    assert peaks[1] < 5 * peaks[0]


def test_a_move_copies_none_of_the_steps_before_it():
    def cost_of_the_last(moves):
        record = long_trio(moves + 1)
        *_, position = Record(record.setup, record.moves[:-1]).positions()
        return peak_memory(lambda: position.play(*record.moves[-1]))

    assert cost_of_the_last(3000) < 2 * cost_of_the_last(30)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"moves": [[0, "low 0"]] * (MAX_MOVES + 1)}, "the limit is 20000"),
        ({"seed": "0" * (MAX_SEED + 1)}, "the limit is 1000"),
        ({"game": "x" * 100_000}, "unknown game"),
        ({"game": "cafe", "deck": [{"id": ["x"] * 100_000}]}, "card 1: kind is missing"),
    ],
    ids=range(4),
)
def test_a_record_past_a_limit_is_one_short_line(tmp_path, change, told):
    (tmp_path / "record.json").write_text(json.dumps(long_trio(0).to_json() | change))
    result = carteado("replay", "record.json")
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert told in result.output
    assert len(result.output) < 200


PARTS = 3000
CARD = '[[card]]\nid = "a"\nkind = "sweet"\nvalue = 1\ncopies = 40\n'
ODD_DECKS = {
    "dotted key": "a." * PARTS + "a = 1",
    "quoted parts": '"#" . \'"\'.' * PARTS + "a = 1",
    "after a long string": 'b = """\n\\""" \'\'\' """"\n' + "a." * PARTS + "a = 1",
    "table header": "[" + "a." * PARTS + "a]\n" + "".join(f"k{number}.a = 1\n" for number in range(90)),
    "array header": "[[" + "a." * PARTS + "a]]",
    "inline key": "b = {" + "a." * PARTS + "a = 1}",
    "inline tables": "a = " + "{a = " * PARTS + "1" + "}" * PARTS,
    "arrays": "card = " + "[\n" * PARTS + "]" * PARTS,
    "long key": CARD + "a" * PARTS + " = 1",
    "huge id": CARD.replace('"a"', "0x" + "f" * 2 * PARTS),
    "huge kind": CARD.replace('"sweet"', "0x" + "f" * 2 * PARTS),
}


@pytest.mark.parametrize("text", ODD_DECKS.values(), ids=list(ODD_DECKS))
def test_an_odd_deck_is_refused_briefly_and_in_little_memory(tmp_path, text):
    path = tmp_path / "deck.toml"
    path.write_text(text)

    def read():
        with pytest.raises(BadInput) as refusal:
            read_deck(path)
        assert len(str(refusal.value)) < len(str(path)) + 200

    assert peak_memory(read) < 1_000_000


def test_dots_in_comments_and_names_are_only_text(tmp_path):
    names = ['"a.\\"...."', "'b\\......'", '"""c".".".."""', "'''d'.....'''"] * 12
    cards = (f'[[card]]\nid="c{n}"\nname={name}\nkind="sweet"\nvalue=1\ncopies=1' for n, name in enumerate(names))
    (tmp_path / "deck.toml").write_text(f"# it's {'.' * 500}\n" + "\n".join(cards))
    assert len(read_deck(tmp_path / "deck.toml")) == len(names)
