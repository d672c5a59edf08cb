"""People who wait for each other do not wait behind a crowd that asks for daily deals and histories."""

import pytest
from sqlalchemy import func, select

from storage.tables import MatchRow, SeenUpdateRow, WaitingUpdateRow
from tests.support.people import button_data, last
from tests.support.postgres import free_port
from tests.support.traffic import Traffic
from tests.support.wording import says

CROWD = 40
DISCARD = "discard pudim"


def crowd_asks(evening, command):
    people = [evening.sandbox.add_user("Zé") for _ in range(CROWD)]
    for person in people:
        evening.sandbox.say(person, person.chat, command)
    return people


def count(evening, table):
    with evening.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


@pytest.mark.parametrize("command", ["/dodia", "/start daily_trio", "/historico"])
async def test_a_move_is_made_before_most_of_the_crowd_ahead_of_it_is_served(pudim, command):
    table = await pudim.deal("/cafe")
    served, served_before_the_move = set(), []

    def watch(changes):
        served.add(changes.asked_from)
        if changes.asked_from == table.people[0].id:
            served_before_the_move.append(len(served))

    pudim.app.worker.service.listeners.append(watch)
    people = crowd_asks(pudim, command)
    await table.move(DISCARD)

    assert served_before_the_move[0] < CROWD / 4
    assert all(len(person.chat.messages) == 1 for person in people)
    assert count(pudim, WaitingUpdateRow) == 0


async def test_a_chats_updates_keep_their_order_in_a_crowd(evening):
    ze = crowd_asks(evening, "/dodia")[-1]
    evening.sandbox.say(ze, ze.chat, "/cancelar")
    await evening.settle()

    assert not any(says(message, "refusal-no-match") for message in ze.chat.history.values())
    assert count(evening, MatchRow) == CROWD


async def test_a_crowd_that_was_confirmed_to_telegram_is_served_once_after_a_crash(evening):
    seen = count(evening, SeenUpdateRow)
    evening.die_after(30)
    crowd_asks(evening, "/dodia")
    await evening.settle()
    await evening.crash()
    assert count(evening, MatchRow) < CROWD
    evening.sandbox.updates.clear()

    await evening.start()

    assert count(evening, MatchRow) == count(evening, SeenUpdateRow) - seen == CROWD
    assert count(evening, WaitingUpdateRow) == 0


@pytest.mark.parametrize("command", ["/dodia", "/historico"])
async def test_a_live_table_is_written_to_ahead_of_the_crowd(pudim, command):
    table = await pudim.deal("/cafe")
    await pudim.restart(global_per_second=10)
    crowd_asks(pudim, command)
    await pudim.settle()
    traffic, person = Traffic(pudim), table.waited

    await person.press(last(person.chat), button_data(last(person.chat), f"a:{table.id}:mine:")[0])
    await pudim.advance(0.5)
    assert traffic.to(person.chat)

    await table.move(DISCARD)
    await pudim.advance(0.5)
    assert traffic.to(table.waited.chat)
    await pudim.advance(1)
    assert traffic.to(table.group)


async def test_a_crowd_that_comes_by_webhook_is_put_off_too(unstarted):
    port, put_off = free_port(), []
    await unstarted.start(port=port, webhook_url=f"http://127.0.0.1:{port}/telegram")
    unstarted.app.worker.service.listeners.append(lambda _: put_off.append(count(unstarted, WaitingUpdateRow)))

    people = crowd_asks(unstarted, "/historico")
    await unstarted.settle()

    assert max(put_off) > 0 == count(unstarted, WaitingUpdateRow)
    assert all(len(person.chat.messages) == 1 for person in people)


async def test_a_deal_waits_while_a_crowds_answers_are_still_to_be_sent(evening):
    ze = await evening.person("Zé")
    await evening.restart(global_per_second=10)
    crowd_asks(evening, "/ajuda")
    await evening.settle()

    await ze.say("/dodia")
    assert count(evening, MatchRow) == 0

    await evening.advance(5)
    assert button_data(ze.last, "a:")
