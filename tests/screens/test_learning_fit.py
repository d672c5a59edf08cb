"""Lessons, hints, the deal of the day, histories and reviews each fit one phone screen."""

import pytest

from tests.screens.phone import SCREEN, as_text, height
from tests.screens.test_fit import check_reveals
from tests.support.alone import deal_alone, until_asked

MOVES = 12


def check(message, evening):
    assert height(message, evening.sandbox) <= SCREEN, as_text(message)
    assert message.photo


@pytest.mark.parametrize("language", ["pt-br", "en"])
@pytest.mark.parametrize("command", ["/tutorial cafe", "/tutorial trio", "/dodia cafe", "/dodia trio"])
async def test_lessons_and_the_days_deal_fit(unstarted, command, language):
    await unstarted.start(pictures=True)
    ana = await unstarted.person("Ana", language=language)
    table = await deal_alone(ana, command)
    for _ in range(MOVES):
        if table.waited:
            check(table.hand(ana), unstarted)
            await (ana.tap("👉") if "tutorial" in command else table.move())
            await until_asked(table)
    await table.play()
    assert height(table.result, unstarted.sandbox) <= SCREEN, as_text(table.result)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_a_hint_fits(unstarted, game, seats):
    await unstarted.start(pictures=True)
    ana = await unstarted.person("Ana")
    table = await deal_alone(ana, f"/{game}" + " medio" * (seats - 1))
    for _ in range(MOVES):
        if table.waited:
            check(table.hand(ana), unstarted)
            await ana.tap("💡")
            check(table.hand(ana), unstarted)
            await table.move()
            await until_asked(table)


@pytest.mark.parametrize("command", ["/cafe curto", "/cafe curto" + " medio" * 5, "/trio" + " dificil" * 5])
async def test_a_review_and_the_pages_of_a_history_fit(evening, command):
    ana = await evening.person("Maria Eduarda Vasconcelos")
    table = await deal_alone(ana, command)
    while table.waited:
        await table.move(table.position.view(0).legal[-1])
        await until_asked(table)
    pages = [f"history:{table.id}:{turn}" for turn in range(0, 60, 3)]
    for page in (f"review:{table.id}", f"seal:{table.id}", *pages):
        await ana.press(ana.last, f"g:{page}")
        assert height(ana.last, evening.sandbox) <= SCREEN, as_text(ana.last)


@pytest.mark.parametrize("seats", [4, 5, 6])
async def test_the_hints_button_hides_no_reveal_since_my_last_turn(unstarted, seats):
    await unstarted.start(pictures=True)
    ana = await unstarted.person("Ana")
    table = await deal_alone(ana, "/trio" + " medio" * (seats - 1))
    for _ in range(MOVES):
        if table.waited:
            check_reveals(table.position, table.hand(ana))
            await table.move()
            await until_asked(table)
