"""A decision fits one phone screen, and Trio's shows every reveal since the reader's last turn."""

import random
import re

import pytest

from engine.trio.events import Collected, Revealed
from tests.screens.phone import LONG_NAMES, SCREEN, as_text, height, in_view
from tests.support.people import Table, button_data

MOVES = 32


async def seated(evening, command, seats, language, pictures):
    await evening.start(pictures=pictures)
    people = [await evening.person(name, language=language) for name in LONG_NAMES[:seats]]
    return await evening.deal(command, people)


async def any_move(table, rng):
    position = table.position
    await table.move(rng.choice(position.view(position.waiting).legal) if rng.random() < 0.3 else None)


@pytest.mark.parametrize("command", ["/cafe melhor3 curto", "/trio picante"])
@pytest.mark.parametrize(
    ("seats", "language", "pictures"), [(6, "pt-br", True), (5, "en", True), (3, "pt-br", True), (6, "en", False)]
)
async def test_every_decision_fits_with_any_menu_open(unstarted, command, seats, language, pictures):
    table, rng = await seated(unstarted, command, seats, language, pictures), random.Random(seats)

    def check(message):
        # In words a loss is never folded, so several at once may push the top of the message out of view.
        spare = 0 if pictures else 42 * message.text.count("❗")
        assert height(message, unstarted.sandbox) <= SCREEN + spare, as_text(message)
        assert bool(message.photo) == pictures

    async def look_through_menus(person, find, opens):
        for data in [data for data in button_data(find()) if re.match(opens, data)]:
            await person.press(find(), data)
            check(person.last if person.last.chat is find().chat else find())
            await person.press(person.last, re.sub(r"[^:]*$", "", data, count=1))

    for move in range(MOVES):
        if not (person := table.waited):
            break
        check(table.hand(person))
        check(table.message)
        if move % 9 == 4:
            for one in (person, rng.choice(table.people)):
                await look_through_menus(one, lambda one=one: table.hand(one), r"v:|a:\w+:mine:")
            for menu in ("options", "pace", ""):
                await person.press(table.message, f"a:{table.id}:menu:{menu}")
                check(table.message)
        await any_move(table, rng)


@pytest.mark.parametrize(("seats", "pictures"), [(3, True), (4, True), (6, True), (6, False)])
async def test_trio_shows_every_reveal_since_my_last_turn_without_unfolding(unstarted, seats, pictures):
    table, rng = await seated(unstarted, "/trio picante", seats, "pt-br", pictures), random.Random(seats)
    for _ in range(MOVES):
        if not (person := table.waited):
            break
        for message in (table.hand(person), table.message):
            check_reveals(table.position, message)
        await any_move(table, rng)


@pytest.mark.parametrize("seats", [3, 6])
async def test_trio_against_computers_fits_and_shows_every_reveal(unstarted, seats):
    await unstarted.start(pictures=True)
    ana = await unstarted.person("Ana")
    for label in ("Jogar Trio", f"👥 {seats}", "Dar as cartas"):
        await ana.tap(label)
    table = Table(unstarted, ana.chat, [ana])
    table.id = button_data(ana.last, "a:")[0].split(":")[1]
    for _ in range(MOVES):
        if table.waited:
            assert height(ana.last, unstarted.sandbox) <= SCREEN, as_text(ana.last)
            check_reveals(table.position, ana.last)
        await table.play(1)


def check_reveals(position, message):
    view = position.view(None)
    since = [step for step in position.steps if step.turn > view.turn - len(view.scores)]
    won = {step.turn: e.number for step in since for e in step.events if isinstance(e, Collected)}
    missed = [step for step in since if step.turn not in won]
    numbers = [str(e.card.number) for step in missed for e in step.events if isinstance(e, Revealed)]
    shown = re.findall(r"(\d+) (?:\((?:m|c|s)|[↓↑](?=\S)|em [A-I]\b)", in_view(message))
    for number in won.values():
        assert re.search(rf"(trio de|perdeu um) {number}\b", in_view(message)), as_text(message)
        with_sources = (
            rf"\b{number}( com \d cartas da sua mão| no trio de [^⭐]+)?( ⭐)? \(([↓↑A-I]|em\s|centro|menor|maior|sua)"
        )
        assert re.search(with_sources, message.text) or not message.photo, as_text(message)  # words alone have no fold
    spare = len(view.face_up) if message.photo else 0  # the picture shows the cards that are face up now
    told = [numbers[: len(numbers) - cut] for cut in range(spare + 1)]
    assert any(shown[len(shown) - len(one) :] == one for one in told), as_text(message)
