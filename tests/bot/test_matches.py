import hashlib

import pytest

from tests.support.people import button_data, labels


@pytest.mark.parametrize(
    ("command", "people"), [("/cafe curto", 3), ("/cafe curto esquecido protegido", 6), ("/trio", 3)]
)
async def test_a_match_goes_from_lobby_to_winner(evening, command, people):
    table = await evening.deal(command, people)
    seed = table.position.setup.seed
    assert hashlib.sha256(seed.encode()).hexdigest()[:16] in table.text
    assert seed not in table.text

    await table.play()

    winner = table.people[table.position.view(None).winners[0]]
    assert winner.name in table.result.text.splitlines()[0]
    assert seed in table.result.text
    assert table.stored().status == "finished"
    assert len(table.messages) == 2
    assert not [data for person in table.people for message in person.messages for data in button_data(message, "m:")]


async def test_a_silent_defender_loses_the_set(pudim):
    table = await pudim.deal("/cafe resposta=45s")
    ana, bruno, _ = table.people
    await ana.tap("Par de Pudim")
    await bruno.tap("Roubar Pudim de Ana")
    assert "Defender com 🍮\xa0Pudim" in labels(table.hand(ana))

    await pudim.advance(44)
    assert table.waited is ana
    await pudim.advance(2)

    assert "Bruno roubou 🍮\xa0Pudim de Ana com uma carta igual (+60)! (Ana não respondeu a tempo)" in table.text
    assert table.moves[-1] == (0, "yield")
