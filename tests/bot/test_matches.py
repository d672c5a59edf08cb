import hashlib
from unittest.mock import ANY

import pytest

from tests.support.buttons import offers
from tests.support.people import button_data
from tests.support.wording import words
from tgbot.matches.commands import PlayMove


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
    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    await bruno.tap(PlayMove(ANY, "steal 0 pudim"))
    assert offers(table.hand(ana), PlayMove(ANY, "play pudim"))

    await pudim.advance(44)
    assert table.waited is ana
    await pudim.advance(2)

    told = words(
        "cafe-stole-with", name="Bruno", sweet="🍮\xa0Pudim", target="Ana", card=words("cafe-the-same"), points="+60"
    )
    remark = words("remarks", remarks=words("remark-clock", name="Ana", conceded=1))
    assert f"{told} {remark}" in table.text
    assert table.moves[-1] == (0, "yield")
