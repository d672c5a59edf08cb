"""Trio with notes."""

import pytest

from engine.trio.notes import notes
from tests.support.shown import stored_display
from tests.support.wording import words
from tgbot.delivery.rendering import screen_for
from tgbot.matches.surfaces.owners import TABLE, Hand
from tgbot.pictures.spec import Note


async def test_it_follows_the_lobbys_pace_until_somebody_chooses(evening):
    table = await evening.gather()
    await table.open("/trio")

    async def is_on_after(data):
        await table.people[0].press(table.message, f"a:{table.id}:{data}")
        return words("trio-mode-notes") in table.text

    assert await is_on_after("pace:unhurried")
    assert not await is_on_after("pace:live")
    assert await is_on_after("pace:family")
    assert not await is_on_after("mode:notes:off")
    assert not await is_on_after("pace:correspondence")


async def test_a_rematch_keeps_it_off(evening):
    table = await evening.gather()
    await table.open("/trio sempressa")
    await table.people[0].press(table.message, f"a:{table.id}:mode:notes:off")
    await table.people[0].press(table.message, f"a:{table.id}:fill:hard")
    await table.play()
    await table.people[0].tap("Revanche", table.result)
    assert words("lobby-open") in table.messages[-1].text
    assert words("trio-mode-notes") not in table.messages[-1].text


@pytest.mark.parametrize(
    ("command", "is_noted"), [("/trio sempressa", True), ("/trio anotado", True), ("/trio", False)]
)
async def test_everyone_reads_the_same_in_words(evening, command, is_noted):
    table = await evening.deal(command)
    for move in ("center 0", "low 1", "high 2", "low 1"):
        await table.move(move)
    known = notes(3, table.position.steps)
    centre = words("trio-place-noted", place="A", note=str(known["center", 0].number))
    low = words("trio-known-low", note=str(known["low", 1].number))

    for message in (table.message, table.hand(table.waited)):
        assert (centre in message.text) == (low in message.text) == is_noted


async def test_they_are_pencilled_on_the_picture(unstarted):
    await unstarted.start(pictures=True)
    table = await unstarted.deal("/trio sempressa")
    for move in ("center 0", "low 1"):
        await table.move(move)
    display, number = await stored_display(table), notes(3, table.position.steps)["center", 0].number
    for owner in (TABLE, Hand(table.waited.id)):
        card = dict(screen_for(display, owner, "bot").picture.center)["A"]
        assert card.note == Note(str(number), is_exact=True)
