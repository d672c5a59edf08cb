import json

import pytest
from click.testing import CliRunner

from engine.ai.tally import Outcome, Tally
from engine.record import Record
from tgbot.cli import main
from tgbot.cli.simulate import simulate

TRIO = "trio --seats medium,easy,easy --matches 7"
CAFE = "cafe --seats easy,easy,medium --matches 2"
TINY_DECK = '[[card]]\nid = "quindim"\nkind = "sweet"\nvalue = 5\ncopies = 30\n'


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CARTEADO_DECK", raising=False)


@pytest.fixture
def records(tmp_path):
    def play(arguments, **env):
        result = CliRunner().invoke(simulate, f"{arguments} --records out.jsonl", env=env)
        assert result.exit_code == 0, result.output
        return [Record.from_json(json.loads(line)) for line in (tmp_path / "out.jsonl").read_text().splitlines()]

    return play


def test_json_gives_the_wins_of_the_matches_recorded(records):
    wins = [0, 0, 0]
    for record in records(TRIO):
        *_, last = record.positions()
        wins[last.view(None).winners[0]] += 1
    assert json.loads(CliRunner().invoke(simulate, f"{TRIO} --json").stdout) == {"matches": 7, "wins": wins}


def test_the_first_seat_rotates_and_every_match_has_its_own_deal(records):
    setups = [record.setup for record in records(TRIO)]
    assert [setup.first for setup in setups] == [0, 1, 2, 0, 1, 2, 0]
    assert len({setup.seed for setup in setups}) == 7


def test_the_seed_alone_decides_the_matches(records):
    assert records(f"{TRIO} --seed 1") == records(f"{TRIO} --seed 1 --jobs 2") != records(f"{TRIO} --seed 2")


def test_a_mode_is_named_by_its_id_or_by_its_word_in_the_chat(records):
    by_word = records(f"{CAFE} --mode curto --mode esquecido")
    assert by_word == records(f"{CAFE} --mode short --mode forgetful")
    assert by_word[0].setup.options["forgetful"]
    assert records(f"{TRIO} --mode picante")[0].setup.options == {"mode": "spicy"}


def test_a_deck_comes_from_the_option_or_from_the_environment(records, tmp_path):
    (tmp_path / "mine.toml").write_text(TINY_DECK)
    played = records(f"{CAFE} --deck mine.toml")
    assert [card["id"] for card in played[0].setup.deck] == ["quindim"]
    assert played == records(CAFE, CARTEADO_DECK="mine.toml")


def test_the_table_has_a_row_a_seat_and_the_length_of_a_match():
    result = CliRunner().invoke(simulate, TRIO)
    header, *rows, _, footer = result.stdout.splitlines()
    assert all(column in header for column in ("win rate", "95% interval", "mean score", "CPU ms"))
    assert [row.split()[:2] for row in rows] == [["0", "medium"], ["1", "easy"], ["2", "easy"]]
    assert "decisions a match" in footer
    assert "Playing" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("truco --seats easy,easy,easy", "'cafe', 'trio'"),
        ("trio --seats easy", "seats 2 to 6, not 1"),
        ("trio --seats easy,easy,expert", "'expert' is not one of easy, medium, hard"),
        (f"{TRIO} --matches 0", "--matches"),
        (f"{TRIO} --mode curto", "'curto' is not one of spicy"),
        (f"{TRIO} --records missing/out.jsonl", "missing/out.jsonl"),
        (f"{CAFE} --deck missing.toml", "deck missing.toml: cannot be read"),
        (f"{CAFE} --deck bad.toml", "card 'quindim': kind 'doce'"),
        ("cafe --seats easy,easy,easy,easy --deck tiny.toml --mode curto", "15 cards; 4 hands take 20"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause, tmp_path):
    (tmp_path / "tiny.toml").write_text(TINY_DECK)
    (tmp_path / "bad.toml").write_text(TINY_DECK.replace("sweet", "doce"))
    result = CliRunner().invoke(main, f"simulate {arguments}")
    assert result.exit_code != 0
    assert result.stdout == ""
    assert cause in result.stderr.splitlines()[-1]


def test_a_tie_is_split():
    tally = Tally(3)
    for winners in [(0,), (0, 1), (0, 1, 2)]:
        tally.add(Outcome(winners, (0, 0, 0), turns=1, decisions=1))
    assert [6 * wins for wins in tally.wins] == [11, 5, 2]


def test_the_interval_is_wilsons():
    tally = Tally(3)
    for match in range(100):
        tally.add(Outcome((match % 2,), (0, 0, 0), turns=1, decisions=1))
    assert tally.interval(0) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert tally.interval(2) == pytest.approx((0, 0.0370), abs=1e-4)
