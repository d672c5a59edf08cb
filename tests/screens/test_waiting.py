"""What somebody who is not on turn is told."""

from tests.support.wording import says


async def test_a_place_keeping_button_says_that_it_is_not_my_turn(evening):
    table = await evening.deal("/trio", 3)
    waiting = next(person for person in table.people if person is not table.waited)

    assert says(table.hand(waiting), "hand-watch-the-group")
    assert says(await waiting.press(table.message, f"a:{table.id}:spent"), "refusal-not-your-turn")
    assert says(await table.waited.press(table.message, f"a:{table.id}:spent"), "refusal-spent")
