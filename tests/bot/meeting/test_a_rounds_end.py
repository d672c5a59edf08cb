"""A round's scores come before all else, however much touched the reader just before."""

from tests.support.wording import says


async def steal_through_a_round(table):
    while (position := table.position).view(None).round == 0:
        legal = position.view(position.waiting).legal
        await table.move(next((move for move in legal if move.startswith(("steal", "yield"))), None))


async def test_a_waiting_hand_keeps_the_scores_above_the_last_rounds_thefts(pudim):
    table = await pudim.deal("/cafe curto melhor3", 4)

    await steal_through_a_round(table)

    assert [person.name for person in table.people if not says(table.hand(person), "round-ended", number=1)] == []
