"""What somebody who is not on turn is told."""


async def test_a_place_keeping_button_says_that_it_is_not_my_turn(evening):
    table = await evening.deal("/trio", 3)
    waiting = next(person for person in table.people if person is not table.waited)

    assert "acompanhar no grupo" in table.hand(waiting).text
    assert "ainda não é a sua vez" in (await waiting.press(table.message, f"a:{table.id}:spent")).text
    assert "Agora não dá" in (await table.waited.press(table.message, f"a:{table.id}:spent")).text
