"""Finding a match, and reading what happened in it."""

import json
import shutil

import pytest

from tests.support.databases import migrate
from tests.support.programs import ROOT, carteado
from tgbot.matches.journal import HintTaken
from tgbot.matches.match.askings import MOST_KEPT
from tgbot.sandbox.faults import Hang

DISCARD = "discard pudim"


def events(operator, table):
    """Returns the timeline's lines with their time of day."""
    lines = operator.runs("timeline", table.id).splitlines()
    return [" ".join(line.split()[1:]) for line in lines if line.startswith("2027-")]


async def test_matches_are_found_by_id_name_or_title(evening, operator):
    family = await evening.deal("/trio", ["Ana", "Fábio", "Carla"])
    work = await evening.deal("/cafe", [family.people[1], "Anabela", "Davi"], title="Escritório")

    def found(who):
        output = operator.runs("matches", who)
        return [table for table in (family, work) if table.id in output]

    assert found(family.group.id) == found("FAMILIA") == found("carla") == [family]
    assert found("escrit") == found(work.people[2].id) == [work]
    assert found("fabio") == [family, work]
    both = operator.runs("matches", "ana")
    assert both.index(f"{family.people[0].id} 'Ana'") < both.index(f"{work.people[1].id} 'Anabela'")
    assert "and 1 more" in operator.runs("matches", "fabio", "--limit", 1)
    for mistake in (("matches", "Zé"), ("matches", "9" * 30), ("timeline", "nothing")):
        result = operator.tries(*mistake)
        assert (result.exit_code, mistake[1] in result.output) == (1, True)


async def test_a_name_cannot_steer_the_terminal(evening, operator):
    table = await evening.deal("/trio")

    def rename(ctx):
        match = ctx.match(table.id)
        match.seats[0].person.name = match._row.chat.title = "Eva\x1b[2J\u202e\nforged"

    await evening.app.worker.service.run(rename)
    for output in (operator.runs("matches", "eva"), operator.runs("timeline", table.id)):
        assert r"Eva\x1b[2J\u202e\nforged" in output
        assert all(line.isprintable() and not line.startswith("forged") for line in output.splitlines())


async def test_a_lost_turn_shows_its_question_delivery_reminder_and_the_clock(pudim, operator):
    table = await pudim.deal()
    late = table.person_at((table.position.waiting + 1) % 3)
    await pudim.advance(7)
    pudim.sandbox.fail(Hang(3), "sendMessage", late.chat)
    await table.move(DISCARD)
    await pudim.advance(124)

    told = "\n".join(events(operator, table))
    assert "12:00:07 move 1 (turn 1): answered by 'Ana' (seat 1) in the chat, after 7.0 s" in told
    assert (
        "12:00:07 move 2 (turn 2): 'Bruno' (seat 2) was asked\n12:00:10 delivered\n12:01:40 reminded\n"
        "12:02:10 move 2 (turn 2): played for 'Bruno' (seat 2) by the clock, after 0:02:03"
    ) in told
    assert "was asked" in told.partition("by the clock")[2]


async def test_an_answer_that_beats_the_batch_keeps_its_delivery(pudim, operator):
    table = await pudim.deal()
    for _ in range(3):
        await table.move(DISCARD)
    answered = "\n".join(events(operator, table)).rpartition("answered by")[0]
    assert answered.count("12:00:00 delivered") == 3


async def test_a_pause_an_outage_and_a_closed_chat_are_told_in_order(pudim, operator):
    ana = await pudim.person("Ana", greets=False)
    table = await pudim.deal("/cafe", [ana, "Bruno", "Carla"])
    for step in (ana.say("/start"), table.say(ana, "/pausar"), table.say(ana, "/continuar")):
        await pudim.advance(5)
        await step
    await pudim.restart(down_for=40)
    await table.move(DISCARD)

    told = iter(events(operator, table))
    for expected in (
        "12:00:00 not delivered, as their private chat is closed",
        "12:00:05 move 1 (turn 1): 'Ana' (seat 1) was asked again",
        "12:00:05 delivered",
        "12:00:10 the match was paused by 'Ana'",
        "12:00:15 the match was resumed by 'Ana'",
        "12:00:15 move 1 (turn 1): 'Ana' (seat 1) was asked again",
        "12:00:15 outage: the bot was stopped or out of touch for 40.0 s",
        "12:00:55 move 1 (turn 1): answered by 'Ana' (seat 1) in the chat, after 55.0 s",
    ):
        assert expected in told, events(operator, table)


async def test_a_cancelled_match_keeps_its_last_question_and_askings_do_not_pile_up(pudim, operator):
    table = await pudim.deal()
    for _ in range(MOST_KEPT + 2):
        await pudim.app.worker.service.run(lambda ctx: ctx.match(table.id).timeouts.ask_again())
    await table.say(table.people[0], "/cancelar")
    assert sum("was asked" in line for line in events(operator, table)) == MOST_KEPT


async def test_the_touch_table_and_a_stand_in_are_named(sockets, operator):
    table = await sockets.evening.deal()
    await table.say(table.people[1], "/sair")
    await sockets.play(await sockets.visit(table.people[0], table.id), DISCARD)
    await sockets.advance(3)
    told = "\n".join(events(operator, table))
    assert "answered by 'Ana' (seat 1) at the touch table" in told
    assert "played for 'Bruno' (seat 2) by a stand-in" in told


async def test_no_card_is_ever_shown_and_what_is_private_waits_for_the_end(pudim, operator):
    table = await pudim.deal("/cafe curto")

    def plan_and_hint(ctx):
        ctx.match(table.id).moves.plan(table.people[1].id, 0, DISCARD)
        ctx.match(table.id).note(HintTaken(table.people[0].id, DISCARD, {"card": "pudim"}), private=True)

    await pudim.app.worker.service.run(plan_and_hint)
    await table.move(DISCARD)
    during = operator.runs("timeline", table.id)
    await table.finish()
    after = operator.runs("timeline", table.id)

    assert "'Bruno' (seat 2) by an order, a plan or a forced move" in during
    assert "'Bruno' (seat 2) by a plan or a ready answer" in after
    assert ("hint" in during, "'Ana' took a hint" in after) == (False, True)
    for output in (during, after, operator.runs("matches", "ana")):
        assert "pudim" not in output.lower()
        assert table.stored().head["seed"] not in output


async def test_an_erased_person_stays_unnamed_and_loses_their_times(pudim, operator):
    table = await pudim.deal("/cafe curto")
    ana = table.people[0]
    await table.finish()
    await ana.press(ana.last, "p:erase:now")
    assert operator.tries("matches", "Ana").exit_code == 1
    assert table.id in operator.runs("matches", ana.id)

    await ana.say("/trio")
    output = operator.runs("timeline", table.id)
    assert "Ana" not in output
    moves = [line for line in output.splitlines() if "move " in line and "an erased person (seat" in line]
    assert moves
    assert all(line.startswith("no time stored") for line in moves)
    assert "answered by 'Bruno'" in output
    assert table.id not in operator.runs("matches", "Ana")


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_released_database_must_be_migrated_and_its_moves_have_no_times(tmp_path, release):
    file = shutil.copy(ROOT / f"tests/fixtures/{release}.sqlite", tmp_path / "carteado.db")
    refused = carteado("block", 5)
    assert (refused.exit_code, "older Carteado" in refused.output) == (1, True)
    migrate(f"sqlite:///{file}")
    for record in map(json.loads, carteado("export").output.splitlines()):
        output = carteado("timeline", record["id"]).output
        assert output.count("no time stored") == len(record["moves"])
        assert ("none were stored before release 1.2" in output) == bool(record["moves"])
