"""Somebody's first match of a game: its aim, the tutorial while they wait, and more time to begin."""

import re

import pytest

from engine.coach import tutorial
from locales import Words, languages
from tests.bot.ways_in.test_invitations import invite
from tests.support.alone import deal_alone, latest_match, until_asked
from tests.support.lobbies import coloured, links
from tests.support.people import Table, button_data
from tests.support.shown import stored_snapshot
from tgbot.matches.pace import FIRST_DECISION, PACES

say, LIVE = Words("pt-BR").plain, PACES["live"]
POP_UP_HOLDS = 200


async def with_a_newcomer(evening, **newcomer):
    """Nina is the host, and so goes first."""
    return await evening.gather([await evening.person("Nina", is_new=True, **newcomer), "Ana", "Bruno"])


async def is_new(table, person):
    return (await stored_snapshot(table, person)).reader.is_new


def seconds_shown(table, person):
    return int(re.findall(r'unix="([0-9]+)"', table.hand(person).html)[-1]) - table.evening.clock.now()


async def learn(person, game):
    await person.say(f"/start tutorial_{game}")
    lesson = Table(person.evening, person.chat, [person])
    [lesson.id] = {data.split(":")[1] for data in button_data(person.last, "m:")}
    return lesson


async def follow(lesson, steps=99):
    """Returns the last tap."""
    [learner], tap = lesson.people, None
    while steps and lesson.position.waiting is not None:
        [move] = button_data(hand := lesson.hand(learner), "m:")
        tap, steps = await learner.press(hand, move), steps - 1
        await until_asked(lesson)
    return tap


async def start(table):
    for person in table.people[1:]:
        await person.press(table.message, f"a:{table.id}:join")
    for verb in ("first", "start"):
        await table.people[0].press(table.message, f"a:{table.id}:{verb}")


@pytest.mark.parametrize(("command", "aim"), [("/cafe", "cafe-aim"), ("/trio picante", "trio-aim-spicy")])
async def test_a_newcomer_alone_is_told_the_aim_and_offered_the_tutorial_in_private(evening, command, aim):
    nina = await evening.person("Nina", is_new=True)
    table = await evening.gather(["Ana", "Bruno", nina])
    await table.open(command)
    assert say(aim) not in table.text

    for person in table.people[1:]:
        await table.say(person, "/entrar")

    assert say(aim) in nina.last.text
    assert coloured(nina.last) == [f"g:tutorial:{aim[:4]}"]
    assert not nina.last.rings(nina.user)
    assert [len(person.messages) for person in table.people] == [1, 1, 2]
    assert table.messages == [table.message]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("command", "aim"), [("/cafe", "cafe-aim"), ("/trio picante", "trio-aim-spicy")])
async def test_with_the_private_chat_unopened_the_pop_up_and_the_lobby_do_it(evening, language, command, aim):
    nina = await evening.person("Nina", is_new=True, greets=False, language=language)
    table = await evening.gather(["Ana", nina])
    await table.open(command)

    tap = await nina.press(table.message, f"a:{table.id}:join")

    assert tap.alert
    assert tap.text == Words(language).plain("toast-joined-new", aim=Words(language)(aim))
    assert len(tap.text) <= POP_UP_HOLDS
    assert say(aim) in table.text
    assert [link.partition("=")[2] for link in links(table.message)] == [f"tutorial_{aim[:4]}"]


async def test_whoever_had_no_time_to_read_the_lobby_finds_the_aim_on_their_hand_until_they_move(pudim):
    table = await with_a_newcomer(pudim)
    nina, ana, _ = table.people
    await table.deal("/cafe")
    assert say("cafe-aim") in table.hand(nina).text
    assert say("cafe-aim") not in table.hand(ana).text

    await table.move("discard pudim")

    assert say("cafe-aim") not in table.hand(nina).text
    assert await is_new(table, nina)


async def test_a_private_bots_guest_may_take_the_tutorial_of_the_match_that_they_were_invited_to(evening):
    ana, nina = await evening.person("Ana"), await evening.person("Nina", is_new=True, greets=False)
    await evening.restart(allowed_chats={ana.id})
    table = await invite(evening, "/convidar trio", host=ana, guests=[nina])
    assert say("trio-aim") in nina.last.text
    assert (await nina.press(nina.last, "g:tutorial:cafe")).text == say("refusal-private-bot", chat=str(nina.id))

    [offer] = coloured(nina.last)
    await nina.press(nina.last, offer)
    await follow(lesson := latest_match(nina))

    assert coloured(lesson.result) == [f"a:{table.id}:hand"]


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_the_tutorial_leads_back_to_the_real_match_at_any_step_and_at_its_end(evening, game):
    table = await with_a_newcomer(evening)
    nina = table.people[0]
    await table.open(f"/{game}")
    lesson, back = await learn(nina, game), f"a:{table.id}:hand"
    assert back in button_data(lesson.hand(nina))
    await nina.press(lesson.hand(nina), back)
    assert say("call-accepted") in nina.last.text

    await start(table)
    await follow(lesson)
    assert coloured(lesson.result) == [back]
    await nina.press(lesson.result, back)

    assert button_data(nina.last, f"m:{table.id}:0")
    assert await is_new(table, nina)


async def test_the_tutorial_gives_way_while_the_real_turn_still_has_its_usual_time(evening):
    table = await with_a_newcomer(evening)
    nina = table.people[0]
    await table.open("/cafe")
    lesson = await learn(nina, "cafe")
    await start(table)
    await evening.advance(FIRST_DECISION - LIVE.turn)

    tap = await follow(lesson, steps=1)

    assert (tap.text, tap.alert, lesson.moves) == (say("toast-real-turn"), True, [])
    assert button_data(nina.last, f"m:{table.id}:0")
    await table.move()
    await follow(lesson, steps=1)
    assert lesson.moves[0] == (0, tutorial("cafe").cues[0].move)


async def test_only_their_first_decision_has_more_time_and_the_deadline_shown_is_true(pudim):
    table = await with_a_newcomer(pudim)
    nina, ana, _ = table.people
    await table.deal("/cafe")
    assert seconds_shown(table, nina) == FIRST_DECISION > LIVE.turn

    await pudim.advance(FIRST_DECISION - 1)
    assert table.moves == []
    await pudim.advance(2)
    assert len(table.moves) == 1

    assert seconds_shown(table, ana) <= LIVE.turn
    for _ in range(2):
        await table.move("discard pudim")
    assert seconds_shown(table, nina) == LIVE.turn


@pytest.mark.parametrize(("options", "seconds"), [("prazo=30s", 30), ("prazo=2min", 120), ("resposta=45s", 120)])
async def test_a_typed_clock_holds_for_a_newcomer_too(pudim, options, seconds):
    table = await with_a_newcomer(pudim)
    await table.deal(f"/cafe {options}")
    assert seconds_shown(table, table.people[0]) == seconds


async def test_a_typed_clock_holds_at_every_table_of_a_split(pudim):
    table = await pudim.gather([await pudim.person(f"P{number}", is_new=True) for number in range(7)])
    await table.deal("/cafe prazo=2min")
    asked = [person.last.html for person in table.people if button_data(person.last, "m:")]
    assert [f'unix="{int(pudim.clock.now()) + 120}"' in hand for hand in asked] == [True, True]


async def test_the_time_spent_learning_is_not_taken_for_their_usual_speed(pudim):
    table = await with_a_newcomer(pudim)
    await table.open("/cafe")
    before = (await stored_snapshot(table)).lengths
    await start(table)
    await pudim.advance(minutes=3)
    await table.move("discard pudim")
    await table.say(table.people[0], "/cancelar")

    await table.open("/cafe")

    assert (await stored_snapshot(table)).lengths == before


async def test_a_match_is_the_first_until_they_have_made_a_move_in_a_real_one_of_that_game(evening):
    table = await with_a_newcomer(evening)
    nina = table.people[0]
    await follow(await learn(nina, "cafe"))
    await table.deal("/cafe")
    await evening.advance(FIRST_DECISION + 1)
    await table.say(nina, "/cancelar")

    alone = await deal_alone(nina, "/cafe")
    await alone.move()
    await evening.restart()
    await table.deal("/cafe")

    assert [await is_new(match, nina) for match in (alone, table)] == [True, False]
    assert await is_new(await deal_alone(nina, "/trio"), nina)


async def test_matches_that_ended_before_an_erasure_do_not_count(pudim):
    table = await with_a_newcomer(pudim)
    nina = table.people[0]
    await table.deal("/cafe")
    await table.move("discard pudim")
    await table.say(nina, "/cancelar")

    await nina.press(nina.last, "p:erase:now")
    await table.deal("/cafe")

    assert await is_new(table, nina)
