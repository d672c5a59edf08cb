"""Whole matches as one player reads them, so that a change of wording is a diff.

After such a change: `pytest tests/screens/test_matches.py --rewrite`, and read the diff.
"""

from pathlib import Path

import pytest

from tests.screens.phone import LONG_NAMES, as_text
from tests.support.people import Table, button_data

STORED = Path(__file__).parent / "matches"


class Reader:
    """Notes each screen that a person reads: their questions, the answers to their taps, and the result."""

    def __init__(self, table, person):
        self.table, self.person, self.read = table, person, []

    def note(self, heading, text):
        self.read.append(f"=== {heading}\n{text}\n")

    async def play(self):
        table = self.table
        while table.position.waiting is not None:
            if table.waited is not self.person:
                await table.play(1)
                continue
            self.note(f"decision {table.position.decision}", as_text(table.hand(self.person)))
            tap = await table.move()
            self.note("pop-up", tap.text)
            if table.group is not self.person.chat and table.waited not in (self.person, None):
                self.note("waiting", as_text(table.hand(self.person)))
        self.note("result", as_text(table.result))


@pytest.fixture
def compare(request):
    def compare(name, reader):
        path, text = STORED / f"{name}.txt", "\n".join(reader.read).replace("\xa0", " ")
        if request.config.getoption("--rewrite"):
            path.write_text(text, "utf-8")
        assert text == path.read_text("utf-8"), "if the change is meant, run this test with --rewrite"

    return compare


@pytest.mark.parametrize(
    ("name", "command", "seats", "pictures"),
    [("cafe-six-seats", "/cafe curto", 6, True), ("trio-spicy-in-words", "/trio picante", 4, False)],
)
async def test_a_match_in_a_group(unstarted, compare, name, command, seats, pictures):
    await unstarted.start(pictures=pictures)
    table = await unstarted.deal(command, LONG_NAMES[:seats])
    reader = Reader(table, table.people[1])
    reader.note("the group's table", as_text(table.message))

    await reader.play()

    compare(name, reader)


@pytest.mark.parametrize(("name", "command"), [("cafe-alone-english", "/cafe short"), ("trio-alone-english", "/trio")])
async def test_a_match_alone(unstarted, compare, name, command):
    await unstarted.start(pictures=True)
    person = await unstarted.person("Alice", language="en")
    await person.say(command)
    table = Table(unstarted, person.chat, [person])
    table.id = button_data(person.last, "a:")[0].split(":")[1]
    reader = Reader(table, person)

    await reader.play()

    compare(name, reader)
