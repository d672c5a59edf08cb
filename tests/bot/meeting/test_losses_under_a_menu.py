"""Whatever costs somebody points closes the menu that would hide it."""

from tests.support.decks import card
from tests.support.wording import says


async def test_a_rotten_cake_closes_its_targets_menu(unstarted):
    unstarted.deck = (card("pudim", "sweet", 20, 10, "Pudim"), card("podre", "rotten", -30, 40, "Bolo Podre"))
    await unstarted.start()
    table = await unstarted.deal("/cafe")
    carla = table.people[2]
    await carla.press(table.hand(carla), f"a:{table.id}:mine:cards")

    await table.move("rotten 2")

    assert says(table.hand(carla), "cafe-spoiled-you")
