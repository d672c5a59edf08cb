"""Blocking a person or a group, and undoing it."""

import pytest
from sqlalchemy import Engine, event

from storage.states import Stage
from tests.support.club import Club
from tests.support.traffic import Traffic
from tests.support.wording import says
from tgbot.matches.commands import Reopen
from tgbot.screens.kit.page_commands import Erase

DISCARD = "discard pudim"


async def is_served(person, chat=None):
    chat = chat or person.chat
    traffic = Traffic(person.evening)
    await person.say("/ajuda", chat)
    return bool(traffic.to(chat))


async def test_a_blocked_host_is_not_served_and_the_others_play_on(pudim, operator):
    table = await pudim.deal("/cafe curto")
    ana, bruno, _ = table.people
    assert "'Ana'" in await operator.has_done("block", ana.id)

    await pudim.advance(3)
    assert table.moves
    assert not await is_served(ana)
    assert not await is_served(ana, table.group)
    assert says(await ana.press(table.message, f"a:{table.id}:join"), "refusal-blocked")
    await table.finish()
    assert table.result
    assert await is_served(bruno)

    await pudim.restart()
    assert not await is_served(ana)
    assert f"{ana.id} 'Ana'" in operator.runs("blocks")
    await operator.has_done("unblock", ana.id)
    assert await is_served(ana)
    assert "Nobody" in operator.runs("blocks")


async def test_requests_left_for_a_stopped_bot_act_in_order_before_any_update(evening, operator):
    ana, bruno = await evening.person("Ana"), await evening.person("Bruno")
    await evening.stop()
    for command, person in (("block", ana), ("block", bruno), ("unblock", bruno)):
        operator.runs(command, person.id)
    assert "Already" in operator.runs("block", ana.id)
    [listed] = operator.runs("blocks").splitlines()
    assert listed.endswith("'Ana', waiting for the bot")
    traffic = Traffic(evening)
    for person in (ana, bruno):
        await person.say("/ajuda")
    await evening.start()
    assert [len(traffic.to(person.chat)) for person in (ana, bruno)] == [0, 1]


async def test_a_blocked_person_may_erase_their_data_and_stays_blocked(evening, operator):
    ana = await evening.person("Ana")
    await operator.has_done("block", ana.id)
    await ana.say("/privacidade")
    await ana.tap(Erase())
    await ana.tap(Erase("now"))
    assert says(ana.last, "erased")
    await evening.restart(down_for=100 * 24 * 3600)
    assert not await is_served(ana)
    assert f"{ana.id} (erased)" in operator.runs("blocks")


async def test_a_socket_is_closed_and_refused(sockets, operator):
    table = await sockets.evening.deal()
    ana, bruno, _ = await sockets.seat(table)
    operator.runs("block", ana.person.id)
    await sockets.advance(12)
    assert (ana.is_closed, bruno.is_closed) == (True, False)
    again = await sockets.visit(ana.person, table.id)
    assert again.state is None
    assert says(again.last("refused")["text"], "refusal-blocked")

    operator.runs("block", table.group.id)
    await sockets.advance(12)
    assert bruno.is_closed
    assert says((await sockets.visit(bruno.person, table.id)).last("refused")["text"], "refusal-blocked-group")


async def test_a_tournament_goes_on_without_its_blocked_host(evening, operator):
    club = await Club.playing(evening, 4)
    await operator.has_done("block", club.host.id)
    await club.finish_round()
    await club.say(club.person(club.stored().host_id), "/comecar")
    assert club.stored().round == 2
    assert club.tables()[0].people == club.people[1:]


async def test_nobody_waits_for_a_blocked_rival_in_a_rematch(evening, operator):
    table = await evening.deal("/trio adois", 2)
    ana, bruno = table.people
    await table.finish()
    await operator.has_done("block", bruno.id)
    traffic = Traffic(evening)
    await ana.press(table.result, f"a:{table.id}:again")
    assert not traffic.to(bruno.chat)
    [lobby] = await evening.app.worker.service.run(lambda ctx: [one.snapshot() for one in ctx.matches_of(ana.id)])
    assert (lobby.called, lobby.kept_for) == ((), None)


async def test_a_blocked_groups_matches_end_and_can_be_reopened_once_it_is_undone(evening, operator):
    club = await Club.playing(evening, 3)
    [table], ana = club.tables(), club.host
    await operator.has_done("block", table.group.id)
    assert (table.stored().status, club.stored().stage) == ("cancelled", Stage.CANCELLED)
    assert not await is_served(ana, table.group)
    assert says(await ana.press(ana.last, f"a:{table.id}:undo"), "refusal-blocked-group")
    assert await is_served(ana)

    await operator.has_done("unblock", table.group.id)
    await club.people[1].tap(Reopen(), table.message)
    assert table.stored().status == "running"


@pytest.mark.parametrize("is_known", [True, False])
async def test_a_block_follows_a_group_into_a_supergroup(unstarted, operator, is_known):
    table = await unstarted.gather([await unstarted.person("Ana", greets=False)], basic=True)
    [ana], old_id = table.people, table.group.id
    if is_known:
        await unstarted.start()
        assert await is_served(ana, table.group)
        await unstarted.stop()
    operator.runs("block", old_id)
    await unstarted.start()
    supergroup = unstarted.sandbox.migrate(table.group)
    await unstarted.settle()

    assert not await is_served(ana, supergroup)
    [listed] = operator.runs("blocks").splitlines()
    assert f"group {supergroup.id} " in listed
    await operator.has_done("unblock", old_id)
    assert await is_served(ana, supergroup)


async def test_a_move_reads_no_block_and_stores_its_times_in_one_insert(pudim, operator):
    table, statements = await pudim.deal(), []
    await operator.has_done("block", 12345)

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await table.move(DISCARD)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert [one for one in statements if "blocks" in one or "operator_requests" in one] == []
    assert [one.split()[0] for one in statements if "made_at" in one] == ["INSERT"]


@pytest.mark.parametrize(
    ("command", "who", "status", "cause"),
    [
        ("block", "Ana", 2, "carteado matches"),
        ("block", "0", 2, "'0'"),
        ("block", "9" * 20, 2, "not a person's"),
        ("unblock", "-7", 1, "not blocked"),
    ],
)
async def test_bad_input_is_named(operator, command, who, status, cause):
    result = operator.tries(command, who)
    assert (result.exit_code, cause in result.output) == (status, True)
