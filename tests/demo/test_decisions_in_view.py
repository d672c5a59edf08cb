"""On a small phone, a decision shows its question, the line before it, its picture and its buttons."""

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, browsing, is_in_view, show
from tests.support.evening import Evening
from tests.support.people import Person, Table
from tests.support.touch import serve_the_touch_table
from tgbot.sandbox.chat import mount

LONG_NAMES = ["Maria Aparecida dos Santos", "WOLFGANG MAXIMILIANO", "<b>Washington</b> & Cia"]
DECISIONS = 6
# The question is the text's last line, however it wraps. Blank lines do not count as the line before it.
ROOM_ABOVE_THE_LINE_BEFORE = """text => {
  const beforeTheQuestion = text.textContent.slice(0, text.textContent.lastIndexOf("\\n")).trimEnd();
  const nodes = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  let end = beforeTheQuestion.length;
  while (nodes.nextNode().length < end) end -= nodes.currentNode.length;
  const lastLetter = new Range();
  lastLetter.setStart(nodes.currentNode, end - 1);
  lastLetter.setEnd(nodes.currentNode, end);
  return lastLetter.getBoundingClientRect().top - text.closest(".log").getBoundingClientRect().top;
}"""


@pytest.fixture
async def evening(database_url):
    async with Evening(database_url) as evening:
        serve_the_touch_table(evening)
        await evening.start(pictures=True)
        yield evening


async def deal(evening, game, seats):
    room = mount(evening.sandbox)
    for name in LONG_NAMES[: seats - len(room.people)]:
        room.add_person(name, "pt-BR")
    table = Table(evening, room.group, [Person(evening, user) for user in room.people])
    for person in table.people:
        await person.say("/start")
    await table.deal(f"/{game}")
    return table


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_what_a_decision_needs_is_in_view(evening, game, seats):
    table = await deal(evening, game, seats)
    async with browsing(evening.sandbox.url, PHONE) as page:
        chat = await show(page, "private")
        for _ in range(DECISIONS):
            await table.play(until=lambda position: table.person_at(position.waiting) is table.people[0])
            asking = page.locator(f"button[value*=':{table.id}:{table.position.decision}:']")
            hand = chat.locator(".message").filter(has=asking)
            await expect(hand.locator(".text + .photo")).not_to_have_js_property("naturalWidth", 0)

            shown = await hand.inner_text()
            assert await is_in_view(hand.locator(".keyboard")), shown
            assert await is_in_view(hand.locator(".photo")), shown
            assert await hand.locator(".text").evaluate(ROOM_ABOVE_THE_LINE_BEFORE) >= 0, shown
            await expect(hand.locator(".label.faded")).to_have_text([])
            await expect(hand.locator(".web-app")).to_have_count(1)
            await table.move()
