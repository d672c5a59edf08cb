"""Nothing happens to a player in silence."""

from unittest.mock import ANY

import pytest

from tests.support.buttons import offers
from tests.support.decks import ALL_PUDIM, card
from tests.support.wording import find, says, words
from tgbot.matches.commands import Join, OpenHandMenu, OpenTableMenu, PlanMove, Rematch, Reopen

MY_PUDIM = words("cafe-yours", id="pudim", card="Pudim")


def points(count):
    return words("cafe-points", count=count, number=str(count))


async def test_a_turn_that_ran_out_is_told_with_its_move_and_what_another_would_cost(pudim):
    table = await pudim.deal("/cafe curto prazo=20s resposta=10s")
    ana = table.people[0]

    await pudim.advance(21)

    assert says(table, "remark-clock", name="Ana")
    for _ in range(2):
        made = words("made-by-clock", conceded=0)
        assert f"{made} {words('you')} " in table.hand(ana).text
        assert says(table.hand(ana), "one-more-miss")
        await table.move("discard pudim")
    assert says(table.hand(ana), "hand-turn")
    assert says(table.hand(ana), "made-by-clock")


async def test_a_challenge_that_ran_out_is_told_with_the_points_lost(pudim):
    table = await pudim.deal("/cafe prazo=20s resposta=10s")
    await table.move("pair pudim pudim")
    await table.move("steal 0 pudim")

    await pudim.advance(11)

    worth = words("cafe-tail-was-and-is-worth", was=words("cafe-tail-was-worth", points=points(40)), points=points(60))
    told = f"{words('cafe-stole', name='Bruno', set=MY_PUDIM)}, {worth}."
    assert f"{words('made-by-clock', conceded=1)} {told}" in table.hand(table.people[0]).text


async def test_a_thief_follows_the_duel_and_learns_how_it_ended(pudim):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await table.move("pair pudim pudim")

    assert says(await table.move("steal 0 pudim"), "cafe-theft-begun", name=words("you"))
    assert says(table.hand(bruno), "wait-answer", name="Ana")
    await table.move("play pudim")
    await table.move("play pudim")
    assert says(table.hand(bruno), "wait-answer", name="Ana")
    await table.move("yield")

    assert says(table.hand(bruno), "cafe-stole-pressing", name=words("you"), card="Pudim")
    assert says(table.hand(bruno), "cafe-tail-gained", points=points(100))
    assert not says(table.hand(bruno), "wait-answer")


async def test_an_order_and_a_move_left_ready_are_both_told_and_only_to_their_owner(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await ana.press(ana.last, "g:order:defend:anything")
    await table.move("pair pudim pudim")
    for command in (OpenHandMenu("plan"), PlanMove(ANY, "pair pudim pudim")):
        await ana.tap(command)

    for move in ("steal 0 pudim", "yield", *["discard pudim"] * 3):
        await table.move(move)

    assert says(ana.last, "hand-turn")
    spent = words("cafe-blow-defended", name=words("you"), card="Pudim")
    assert says(ana.last, "answered-by-order", played=spent)
    assert says(ana.last, "made-by-plan")
    assert not says(table, "answered-by-order", "made-by-plan", "hand-plan", "hand-plan-kept")


async def test_a_steal_left_ready_is_said_to_lapse_when_its_target_grows(pudim):
    table = await pudim.deal("/cafe sempressa", 4)
    davi = table.people[3]
    await table.move("pair pudim pudim")
    for command in (OpenHandMenu("plan"), PlanMove(ANY, "steal 0 pudim")):
        await davi.tap(command)

    for move in ("steal 0 pudim", "play pudim", "yield"):
        await table.move(move)

    assert says(table.hand(davi), "fact-plan_lapsed")
    assert not says(table.hand(davi), "hand-plan")


async def test_each_command_gets_an_answer_below_the_chat(pudim):
    table = await pudim.gather()
    ana, bruno, carla = table.people
    await table.open("/cafe")
    steps = [
        (bruno, "/entrar", "Bruno"),
        (carla, "/entrar", "Carla"),
        (ana, "/comecar", words("wait-turn", name="").partition(" .")[0]),
        (bruno, "/pausar", words("fact-paused", name="Bruno")),
        (carla, "/continuar", words("fact-resumed", name="Carla")),
        (carla, "/sair", words("fact-left", name="Carla")),
        (ana, "/cancelar", words("fact-cancelled", name="Ana")),
    ]
    for person, command, answer in steps:
        await table.say(bruno, "conversa")
        newest = max(table.group.history)
        await table.say(person, command)
        await pudim.advance(3)

        assert table.messages[-1].id > newest, command
        assert answer in table.messages[-1].text
    for message in (table.messages[-1], table.hand(bruno)):
        assert offers(message, Reopen())


@pytest.mark.parametrize(("command", "answer"), [("/cancelar", "fact-cancelled"), ("/sair", "ending-left-alone")])
async def test_ending_a_match_alone_gets_an_answer_with_the_way_back(evening, command, answer):
    ana = await evening.person("Ana")
    await ana.say("/cafe")
    newest = max(ana.chat.history)

    await ana.say(command)

    assert ana.last.id > newest
    assert words(answer, name=words("you")) in ana.last.text
    assert offers(ana.last, Reopen())


async def test_a_slow_match_paused_in_private_is_news_to_the_others_who_are_later_reminded(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, _ = table.people
    before = table.messages[-1].id

    await bruno.say("/pausar")
    await pudim.advance(5)

    assert table.messages[-1].id > before
    assert says(table.messages[-1], "fact-paused", name="Bruno")
    assert says(table.hand(ana), "fact-paused", name="Bruno")
    written = max(table.group.history), max(ana.chat.history)
    await pudim.advance(days=6)
    assert (max(table.group.history), max(ana.chat.history)) != written


async def test_a_new_host_and_a_new_pace_are_told(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, carla = table.people
    for command in ("/sair", "/entrar"):
        await table.say(ana, command)
    await carla.press(table.message, f"a:{table.id}:pace:unhurried")

    pace = find(table.hand(bruno), "fact-pace_changed", name="Carla")[0]["pace"]
    assert says(pace, "pace-unhurried")
    await carla.tap(OpenTableMenu("options"), table.message)
    host = "Bruno" if says(table, "host-and-pace", name="Bruno") else "Ana"
    assert says(table, "host-and-pace", name=host, pace=pace.removesuffix("."))
    await table.say(carla, "/cancelar")
    assert says(table.messages[-1], "refusal-host-only", name=host)


async def test_a_split_that_parts_a_sweet_from_its_drink_says_where_the_points_went(unstarted):
    unstarted.deck = (
        card("bolinho", "dunk", 25, 40, "Bolinho", "🍩"),
        card("cha", "drink", 25, 30, "Chá", "🍵"),
        card("conta", "split", 0, 30, "Conta", "🧾"),
    )
    await unstarted.start()
    table = await unstarted.deal("/cafe")

    def best():
        legal = table.position.view(table.position.waiting).legal
        wanted = ("split", "pair bolinho cha", "pair cha bolinho", "discard")
        return next(move for start in wanted for move in legal if move.startswith(start))

    while not best().startswith("split"):
        await table.move(best())
    splitter = table.waited
    await table.move(best())
    if table.position.view(None).answering:
        await table.move("yield")

    assert says(table.hand(splitter), "cafe-counts-nothing")


async def test_a_split_bill_says_who_got_what(unstarted):
    unstarted.deck = (*ALL_PUDIM, card("conta", "split", 0, 12, "Conta", "🧾"))
    await unstarted.start()
    table = await unstarted.deal("/cafe")

    def splits():
        return [move for move in table.position.view(table.position.waiting).legal if move.startswith("split")]

    while not splits():
        await table.move("pair pudim pudim")
    splitter = table.waited

    await table.move(splits()[0])

    if table.position.view(None).answering:
        await table.move("yield")

    assert says(table.hand(splitter), "cafe-share", points=points(20), name=words("you-object"))
    await splitter.tap(OpenHandMenu("details"))
    assert says(table.hand(splitter), "cafe-part-locked", points=20)


async def test_a_rematch_calls_the_same_people_back_with_one_tap_each(evening):
    table = await evening.deal("/cafe curto", 5, "/robo dificil")
    await table.finish()

    await table.people[1].tap(Rematch(), table.result)

    for person in (table.people[0], *table.people[2:]):
        assert says(person.last, "call-rematch", name="Bruno")
        await person.tap(Join())
    lobby = table.messages[-1].text
    assert all(person.name in lobby for person in table.people)
    assert says(lobby, "lobby-computer", level=words("level-hard"))
    assert not says(lobby, "lobby-called")


@pytest.mark.parametrize(("typed", "meant"), [("/tiro", "/trio"), ("/regra", "/regras"), ("/comecr", "/comecar")])
async def test_a_near_miss_gets_a_hint_for_each_person_who_makes_it(evening, typed, meant):
    table = await evening.gather()
    for person in table.people[:2]:
        before = max(table.group.history, default=0)
        await table.say(person, typed)
        assert table.messages[-1].id > before
        assert table.messages[-1].text == words("did-you-mean", command=meant[1:])


async def test_chat_in_private_gets_a_short_answer(evening):
    ana = await evening.person("Ana")
    await ana.say("bom dia")
    assert ana.last.text == words("not-understood")


async def test_a_finished_hand_says_who_won(evening):
    table = await evening.deal("/trio")
    while table.waited:
        await table.move()
    winner = table.person_at(table.position.view(None).winners[0])
    for person in table.people:
        won = words("game-over", winners=words("winners", count=1, names=winner.name))
        assert (words("game-over-won") if person is winner else won) in table.hand(person).text


async def test_the_last_person_playing_is_warned_of_a_pause_and_only_until_it_comes(pudim):
    table = await pudim.deal("/cafe", 1, "/robo", "/robo")
    [ana] = table.people
    await pudim.advance(122)
    assert says(table.hand(ana), "one-more-miss-pauses")

    await pudim.advance(minutes=15)
    assert says(table.hand(ana), "paused-unattended")
    assert not says(table.hand(ana), "one-more-miss", "one-more-miss-pauses")


async def test_a_lost_duel_says_that_i_did_defend(pudim):
    table = await pudim.deal("/cafe")
    for move in ("pair pudim pudim", "steal 0 pudim", "play pudim", "play pudim", "yield"):
        await table.move(move)
    assert says(table.hand(table.people[0]), "cafe-stole-pressing", name="Bruno", card="Pudim")
