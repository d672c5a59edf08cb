"""Whatever people call themselves and their groups."""

import pytest

from tests.support.people import labels
from tests.support.wording import find, words


@pytest.mark.parametrize("odd", ["\u3164", "\u200b\u2060", "\u202eAna", "سلمى", "Ana 2"])
async def test_every_seat_can_be_told_apart_in_text_and_on_buttons(evening, odd):
    table = await evening.deal("/trio", ["Bruno", "Ana", "Ana", odd])

    held = words("trio-held", count=7)
    seats = [seat["name"] for seat in find(table, "seat-in-words", standing=held)]
    assert len(set(seats)) == 4
    assert all(any(char.isalnum() and char != "\u3164" for char in seat) for seat in seats)
    assert "\u202e" not in table.text
    assert table.text.count("\u2068") == table.text.count("\u2069") >= (odd == "سلمى")
    for message in (table.message, table.hand(table.people[0])):
        assert len(set(labels(message))) == len(labels(message))


@pytest.mark.parametrize("command", ["/cafe curto", "/trio"])
async def test_markup_in_a_name_or_a_title_is_shown_as_typed(evening, command):
    names, title = ["<b>Ana", "B_&amp;", "{ name }"], "<i>Tios & {cia}_"
    table = await evening.deal(command, names, title=title)
    assert title in table.hand(table.people[0]).text

    await table.play()

    for name in names:
        assert name in table.text
        assert name in table.result.text
