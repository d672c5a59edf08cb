"""With pictures off, a hand in the group must hold the table too, in the 1,024 characters of an ephemeral edit."""

from tests.support.decks import card
from tests.support.wording import says

LONG_NAMES = [f"{letter * 24} da Silva" for letter in "ABCDEF"]


async def test_the_table_gives_way_to_a_theft_and_the_deadline(unstarted):
    unstarted.deck = (card("doce", "sweet", 20, 45, "🍰" * 32),)
    await unstarted.start()
    table = await unstarted.deal("/cafe", LONG_NAMES)
    ana = table.people[0]
    for _ in range(6):
        await table.move("pair doce doce")
    await table.move("discard doce")
    for move in ("steal 0 doce", "yield", *["discard doce"] * 4):
        await table.move(move)

    await ana.press(table.message, f"a:{table.id}:here")

    [hand] = table.group.ephemeral_for(ana.user)
    assert says(hand, "cafe-tail-was-worth")
    assert says(hand, "hand-cards")
    assert says(hand, "with-deadline")
