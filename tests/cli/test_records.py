"""`carteado replay` and `carteado export`."""

import codecs
import json

import pytest

from tests.support.evening import Evening
from tests.support.programs import ROOT, carteado
from tgbot.runtime.files import MAX_RECORD_BYTES

RECORDS = sorted((ROOT / "tests/records").glob("*.json"))
SEVENS = ROOT / "tests/records/trio-sevens.json"


def test_json_prints_a_line_of_positions_for_each_file():
    lines = carteado("replay", *RECORDS, "--json").output.splitlines()
    assert [json.loads(line) for line in lines] == [json.loads(path.read_bytes())["positions"] for path in RECORDS]


@pytest.mark.parametrize("language", ["pt-BR", "en"])
def test_the_transcript_tells_every_move(language):
    for path in RECORDS:
        told = carteado("replay", path, "--language", language).output
        numbered = [line.split() for line in told.splitlines() if line[:4].strip().isdigit()]
        moves = json.loads(path.read_bytes())["moves"]
        assert len(numbered) == len(moves)
        assert all(
            len(line) > 2 + len(move.split()) or move == "refill"
            for line, (_, move) in zip(numbered, moves, strict=True)
        )


@pytest.mark.parametrize("encode", [lambda text: codecs.BOM_UTF8 + text.encode(), lambda text: text.encode("utf-16")])
def test_a_record_saved_on_windows_reads_like_a_clean_one(tmp_path, encode):
    (tmp_path / "saved.json").write_bytes(encode(SEVENS.read_text().replace("\n", "\r\n")))
    assert carteado("replay", "saved.json").output == carteado("replay", SEVENS).output


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (json.dumps(json.loads(SEVENS.read_bytes()) | {"moves": [[0, "juggle"]]}), "move 0, 'juggle' by seat 0"),
        ("", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[]", "a record is a JSON object"),
        (" " * (MAX_RECORD_BYTES + 1), "larger than the limit"),
    ],
    ids=range(5),
)
def test_a_bad_record_is_one_line_that_names_the_file_and_the_cause(tmp_path, content, told):
    (tmp_path / "bad.json").write_text(content)
    result = carteado("replay", "bad.json")
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert "bad.json" in result.output
    assert told in result.output


async def test_export_has_every_dealt_match_and_replays(tmp_path):
    async with Evening(f"sqlite:///{tmp_path / 'carteado.db'}") as evening:
        await evening.start()
        tables = []
        for command in ("/trio", "/cafe", "/cafe"):
            tables.append(await evening.deal(command, 2, "/robo"))
            await evening.advance(1)
        finished, cancelled, running = tables
        await cancelled.say(cancelled.people[0], "/cancelar")
        await finished.play()
        await finished.open("/cafe")

        (tmp_path / "all.jsonl").write_text(everything := carteado("export").output)
        one = json.loads(carteado("export", "--match", running.id).output)

    assert [json.loads(line)["status"] for line in everything.splitlines()] == ["finished", "cancelled", "running"]
    assert (one["id"], one["chat"], one["seats"]) == (
        running.id,
        running.group.id,
        [*(p.id for p in running.people), None],
    )
    assert len(carteado("replay", "all.jsonl", "--json").stdout.splitlines()) == 3
    assert "no match with the id" in carteado("export", "--match", "nothing").output


def test_export_makes_no_database_where_there_is_none(tmp_path):
    assert "there is no database" in carteado("export").output
    assert list(tmp_path.iterdir()) == []
