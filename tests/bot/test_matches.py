import hashlib
from unittest.mock import ANY

import pytest

from tests.support.buttons import offers
from tests.support.people import button_data
from tests.support.wording import says, words
from tgbot.matches.commands import OpenHandMenu, OpenTableMenu, PlayMove


@pytest.mark.parametrize(
    ("command", "people"), [("/cafe curto", 3), ("/cafe curto esquecido protegido", 6), ("/trio", 3)]
)
async def test_a_match_goes_from_lobby_to_winner(evening, command, people):
    table = await evening.deal(command, people)
    seed = table.position.setup.seed
    ana, seal = table.people[0], hashlib.sha256(seed.encode()).hexdigest()[:16]
    for message, opener in ((table.message, OpenTableMenu("options")), (table.hand(ana), OpenHandMenu("details"))):
        await ana.tap(opener, message)
        assert says(message, "seal", hash=seal)
        assert seed not in message.text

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

    pudim_of_ana = words("cafe-theirs", id="pudim", card=words("cafe-card-pudim"), of=words("name-of", name="Ana"))
    [told] = [line for line in table.text.splitlines() if says(line, "cafe-stole", name="Bruno", set=pudim_of_ana)]
    assert table.position.view(None).scores[:2] == (0, 60)
    remark = words("remarks", remarks=words("remark-clock", name="Ana", conceded=1))
    assert told.endswith(remark)
    assert table.moves[-1] == (0, "yield")
