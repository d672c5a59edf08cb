"""A front end that is not the chat goes through the same throttle, access and permissions."""

import pytest

from tests.support.shown import stale_chats
from tgbot.matches.commands import ForMatch, Pause, PlayMove, Rematch
from tgbot.matches.refusal import Refusal, Why

PAIR = PlayMove(0, "pair pudim pudim")


async def take(table, person, command):
    try:
        return await table.evening.app.worker.entry.take(person.id, ForMatch(table.id, command))
    finally:
        await table.evening.settle()


async def refusal_of(table, person, command):
    with pytest.raises(Refusal) as refused:
        await take(table, person, command)
    return refused.value.why


async def test_a_move_is_stored_shown_in_the_chats_and_answered_with_the_movers_snapshot(pudim):
    table = await pudim.deal("/cafe")

    snapshot = await take(table, table.people[0], PAIR)

    assert table.moves == [(0, PAIR.move)]
    assert (snapshot.cards.decision, snapshot.cards.view.seat) == (1, 0)
    assert await stale_chats(table) == []


async def test_a_stranger_and_someone_off_turn_are_refused(pudim):
    table = await pudim.deal("/cafe")

    assert await refusal_of(table, await pudim.person("Zé"), PAIR) is Why.NOT_SEATED
    assert await refusal_of(table, table.people[1], PAIR) is Why.NOT_YOUR_TURN


async def test_it_shares_a_persons_limit_with_the_chat(pudim):
    table = await pudim.deal("/cafe")
    await pudim.restart(person_per_minute=1)
    await table.people[0].say("/ajuda")

    assert await refusal_of(table, table.people[0], PAIR) is Why.TOO_FAST


async def test_on_a_private_bot_a_guest_may_play_and_may_not_open_another_match(pudim):
    table = await pudim.deal("/cafe")
    await pudim.restart(allowed_chats="-1")
    ana = table.people[0]

    await take(table, ana, PAIR)

    assert await refusal_of(table, ana, Rematch()) is Why.PRIVATE_BOT
    assert await refusal_of(table, await pudim.person("Zé"), Pause()) is Why.PRIVATE_BOT
