"""An answer that was left ready is never played once the hand has stopped showing it."""

from tests.support.people import button_data


async def test_a_later_standing_order_takes_the_place_of_a_ready_answer(pudim):
    table = await pudim.deal("/cafe correspondencia")
    thief = table.people[1]
    for move in ("pair pudim pudim", "steal 0 pudim"):
        await table.move(move)
    press_on, _ = button_data(table.hand(thief), f"a:{table.id}:ready")
    await thief.press(table.hand(thief), press_on)
    await thief.press(thief.last, "g:order:press:never")

    await table.move("play pudim")

    assert table.moves[-1] == (1, "yield")
