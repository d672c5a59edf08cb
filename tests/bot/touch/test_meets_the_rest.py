"""Where the touch table meets groups, lobbies, erasures and the match's clock."""

import asyncio
import json

import pytest

from storage.tables import PersonRow
from tests.support.buttons import offers
from tests.support.shown import stored_snapshot
from tests.support.traffic import SENDS, Traffic
from tgbot.matches.commands import ForMatch, PlayMove, WithdrawPlan
from tgbot.matches.people import profiles
from tgbot.screens.kit.button_data import pack
from tgbot.web.line import Closing, Line
from tgbot.web.visit import SILENCE_IN_DOUBT
from tgbot.web.visitors import GRACE, GRACE_AFTER_A_START

PAIR = "pair pudim pudim"


def rings(traffic, chat):
    return [call for call in traffic.to(chat, SENDS) if not call.params.get("disable_notification")]


async def test_a_bystander_who_leaves_the_group_stops_watching(pudim, sockets):
    table, member = await pudim.deal("/cafe"), await pudim.person("Zé")
    pudim.sandbox.join(member.user, table.group)
    watcher = await sockets.visit(member, table.id)

    pudim.sandbox.leave(member.user, table.group)
    await sockets.settle()

    assert watcher.is_closed
    assert (await sockets.visit(member, table.id)).state is None


async def test_an_erased_name_leaves_a_finished_match_that_is_being_stepped_through(pudim, sockets):
    table = await pudim.deal("/cafe curto")
    await table.finish()
    ana = await sockets.visit(table.people[0], table.id)
    await sockets.send(ana, type="look", turn=2)
    assert "Bruno" in json.dumps(ana.last("past"))

    await pudim.app.worker.service.run(lambda ctx: profiles.erase(ctx, ctx.tx.get(PersonRow, table.people[1].id)))
    await sockets.settle()

    assert ana.close_code == Closing.TRY_AGAIN
    ana = await sockets.visit(ana.person, table.id)
    await sockets.send(ana, type="look", turn=2)
    assert "Bruno" not in json.dumps(ana.heard)


async def test_nobody_else_is_sent_a_state_when_a_move_is_left_ready(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, carla = await sockets.seat(table)
    await sockets.play(ana, PAIR)
    await sockets.advance(1)
    await sockets.send(carla, type="plan", on=True)
    states = [ana.all("state"), bruno.all("state")]

    await sockets.press(carla, carla.state["offers"][0]["data"])

    assert not carla.state["planning"]
    assert [len(ana.all("state")), len(bruno.all("state"))] == [len(one) for one in states]


async def test_trio_replays_nothing_from_before_a_turn_that_ran_out(evening, sockets):
    table = await evening.deal("/trio")
    await table.play(until=lambda position: position.view(None).turn == 3)
    late, moves = table.waited, len(table.moves)
    while table.waited in (late, None):
        await evening.advance(10)

    page = await sockets.visit(late, table.id)

    assert min(entry["number"] for entry in page.state["story"]) == moves + 1


async def test_a_question_sent_just_before_a_late_ping_has_a_clock(pudim, sockets):
    table = await pudim.deal("/cafe")
    bruno = await sockets.visit(table.people[1], table.id)
    await pudim.advance(SILENCE_IN_DOUBT + 0.5)
    await table.move(PAIR)

    await sockets.settle()
    await sockets.advance(124)

    assert not bruno.is_closed
    assert len(table.moves) > 1


async def test_a_page_that_says_hello_and_reads_nothing_does_not_hold_the_clock(pudim, sockets, monkeypatch):
    table = await pudim.deal("/cafe")
    bruno = await sockets.visit(table.people[1], table.id)
    await sockets.close(bruno)
    await table.move(PAIR)
    monkeypatch.setattr(Line, "send_state", lambda line: line.close(Closing.TRY_AGAIN))

    await sockets.visit(bruno.person, table.id)
    await pudim.advance(1)

    assert (await stored_snapshot(table)).question.held_since is None


async def test_opening_and_closing_rings_the_group_once_for_someone_whose_chat_is_closed(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    pudim.sandbox.block_bot(ana.user)
    await pudim.settle()
    traffic = Traffic(pudim)

    for _ in range(3):
        await sockets.close(await sockets.visit(ana, table.id))
        await sockets.advance(GRACE + 20)

    assert len(rings(traffic, table.group)) == 1


async def test_pages_opened_on_a_cancelled_match_are_at_the_table_once_it_is_reopened(pudim, sockets):
    table = await pudim.deal("/cafe")
    await table.say(table.people[0], "/cancelar")
    ana, bruno, _ = await sockets.seat(table)
    traffic = Traffic(pudim)

    await sockets.press(ana, f"a:{table.id}:undo")
    await sockets.advance(2)
    await sockets.play(ana, PAIR)

    assert bruno.state["asked"]
    assert rings(traffic, ana.person.chat) == rings(traffic, bruno.person.chat) == []


async def test_a_match_that_is_reopened_after_the_touch_table_was_turned_off_has_its_moves(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana = await sockets.visit(table.people[0], table.id)
    await table.say(ana.person, "/cancelar")
    await asyncio.gather(pudim.restart(public_url=None), ana.read_until())

    await pudim.advance(GRACE_AFTER_A_START + 1)
    await ana.person.press(table.message, f"a:{table.id}:undo")
    await pudim.advance(GRACE + 1)

    assert offers(ana.person.last, PlayMove)


async def test_a_page_that_comes_and_goes_while_its_departure_is_stored_is_handed_to_the_chat(
    pudim, sockets, monkeypatch
):
    table = await pudim.deal("/cafe")
    ana, service = table.people[0], pudim.app.worker.service
    await sockets.close(await sockets.visit(ana, table.id))
    run, may_run, may_return = service.run_unless_damaged, asyncio.Event(), asyncio.Event()

    async def slowly(use_case):
        monkeypatch.setattr(service, "run_unless_damaged", run)
        await may_run.wait()
        await run(use_case)
        await may_return.wait()

    monkeypatch.setattr(service, "run_unless_damaged", slowly)
    await sockets.advance(GRACE + 1)
    page = await sockets.visit(ana, table.id)
    may_run.set()
    await pudim.settle()
    await sockets.close(page)
    may_return.set()
    await sockets.advance(GRACE + 2)

    assert offers(ana.last, PlayMove)


async def test_whoever_waits_at_a_lobby_that_is_split_is_taken_to_their_table(evening, sockets):
    table = await evening.gather([await evening.person(f"Pessoa {letter}") for letter in "ABCDEFG"])
    await table.open("/cafe")
    for person in table.people[1:]:
        await person.press(table.message, f"a:{table.id}:join")
    pages = await sockets.seat(table)
    traffic = Traffic(evening)

    await sockets.press(pages[0], f"a:{table.id}:start")

    moved = [page for page in pages if page.last("go")]
    assert len(moved) in (3, 4)
    assert not any(page.last("refused") for page in pages)
    for page in moved:
        assert (await sockets.visit(page.person, page.last("go")["match"])).state["hand"]
    await sockets.advance(GRACE + 1)
    assert not any(rings(traffic, person.chat) for person in table.people)


async def test_a_press_that_changes_nothing_is_still_answered(pudim, sockets):
    table = await pudim.deal("/cafe")
    bruno = await sockets.visit(table.people[1], table.id)
    states = len(bruno.all("state"))

    await sockets.press(bruno, pack(ForMatch(table.id, WithdrawPlan())))

    assert len(bruno.all("state")) == states + 1


@pytest.mark.parametrize("command", ["/cafe", "/trio"])
async def test_a_page_follows_a_lobby_through_whatever_happens_to_it(evening, sockets, command):
    table = await evening.gather(3)
    await table.open(command)
    ana, bruno, carla = table.people
    pages = [await sockets.visit(person, table.id) for person in (ana, carla)]

    for person, text in (
        *((bruno, "/entrar"), (ana, "/robo"), (bruno, "/sair"), (ana, "/ritmo sempressa")),
        (ana, "/cancelar"),
    ):
        await table.say(person, text)
        await sockets.settle()
    assert [page.state["over"] for page in pages] == [True, True]
    await sockets.press(pages[0], f"a:{table.id}:undo")
    assert [page.state["over"] for page in pages] == [False, False]
    await evening.app.worker.service.run(lambda ctx: ctx.match(table.id).expire())
    await sockets.settle()

    assert [(page.state["over"], page.is_closed) for page in pages] == [(True, False)] * 2


async def test_rematch_leads_to_the_new_table_for_someone_who_already_sits_there(evening, sockets):
    table = await evening.deal("/cafe curto adois", 2)
    pages = await sockets.seat(table)
    await table.finish()
    await sockets.settle()

    for page in pages:
        for _ in range(2):
            await sockets.press(page, f"a:{table.id}:again")

    assert [len(page.all("go")) for page in pages] == [2, 2]
    assert len({go["match"] for page in pages for go in page.all("go")}) == 1
