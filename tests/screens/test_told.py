"""Nothing happens to a player in silence."""

import pytest

from tests.screens.phone import in_view
from tests.support.decks import ALL_PUDIM, card
from tests.support.people import labels


async def test_a_turn_that_ran_out_is_told_with_its_move_and_what_another_would_cost(pudim):
    table = await pudim.deal("/cafe curto prazo=20s resposta=10s")
    ana = table.people[0]

    await pudim.advance(21)

    assert "o tempo acabou, e joguei por Ana" in table.text
    for _ in range(2):
        assert "🤖 Seu tempo acabou, e joguei no seu lugar. Você " in table.hand(ana).text
        assert "um robô assume" in table.hand(ana).text
        await table.move("discard pudim")
    assert "Sua vez" in table.hand(ana).text
    assert "Seu tempo acabou" in table.hand(ana).text


async def test_a_challenge_that_ran_out_is_told_with_the_points_lost(pudim):
    table = await pudim.deal("/cafe prazo=20s resposta=10s")
    await table.move("pair pudim pudim")
    await table.move("steal 0 pudim")

    await pudim.advance(11)

    assert "acabou sem resposta. Bruno levou seu 🍮 Pudim (−40)" in in_view(table.hand(table.people[0]))


async def test_a_thief_follows_the_duel_and_learns_how_it_ended(pudim):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await table.move("pair pudim pudim")

    assert "Você desafiou Ana" in (await table.move("steal 0 pudim")).text
    assert "Esperando a resposta de Ana" in table.hand(bruno).text
    await table.move("play pudim")
    await table.move("play pudim")
    assert "Esperando a resposta de Ana" in table.hand(bruno).text
    await table.move("yield")

    assert "você insistiu com uma carta igual e roubou 🍮 Pudim (+100)" in in_view(table.hand(bruno))
    assert "Esperando" not in table.hand(bruno).text


async def test_an_order_and_a_move_left_ready_are_both_told_and_only_to_their_owner(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await ana.press(ana.last, "g:order:defend:anything")
    await table.move("pair pudim pudim")
    for label in ("Deixar uma jogada pronta", "Par de Pudim"):
        await ana.tap(label)

    for move in ("steal 0 pudim", "yield", *["discard pudim"] * 3):
        await table.move(move)

    assert "Sua vez" in ana.last.text
    assert "Usei sua resposta automática" in ana.last.text
    assert "Fiz a jogada que você deixou pronta: Você baixou" in ana.last.text
    assert not any(sign in table.text for sign in "🛡📌")


async def test_a_steal_left_ready_is_said_to_lapse_when_its_target_grows(pudim):
    table = await pudim.deal("/cafe sempressa", 4)
    davi = table.people[3]
    await table.move("pair pudim pudim")
    for label in ("Deixar uma jogada pronta", "Roubar Pudim de Ana"):
        await davi.tap(label)

    for move in ("steal 0 pudim", "play pudim", "yield"):
        await table.move(move)

    assert "não vale mais" in table.hand(davi).text
    assert "Jogada pronta" not in table.hand(davi).text


async def test_each_command_gets_an_answer_below_the_chat(pudim):
    table = await pudim.gather()
    ana, bruno, carla = table.people
    await table.open("/cafe")
    steps = [
        (bruno, "/entrar", "Bruno"),
        (carla, "/entrar", "Carla"),
        (ana, "/comecar", "Vez de"),
        (bruno, "/pausar", "Bruno pausou"),
        (carla, "/continuar", "Carla retomou a partida"),
        (carla, "/sair", "Carla saiu"),
        (ana, "/cancelar", "Ana cancelou"),
    ]
    for person, command, answer in steps:
        await table.say(bruno, "conversa")
        newest = max(table.group.history)
        await table.say(person, command)
        await pudim.advance(3)

        assert table.messages[-1].id > newest, command
        assert answer in table.messages[-1].text
    for message in (table.messages[-1], table.hand(bruno)):
        assert "↩️ Reabrir a partida" in labels(message)


@pytest.mark.parametrize(("command", "answer"), [("/cancelar", "Você cancelou"), ("/sair", "Você saiu")])
async def test_ending_a_match_alone_gets_an_answer_with_the_way_back(evening, command, answer):
    ana = await evening.person("Ana")
    await ana.say("/cafe")
    newest = max(ana.chat.history)

    await ana.say(command)

    assert ana.last.id > newest
    assert answer in ana.last.text
    assert labels(ana.last) == ["↩️ Reabrir a partida"]


async def test_a_slow_match_paused_in_private_is_news_to_the_others_who_are_later_reminded(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, _ = table.people
    before = table.messages[-1].id

    await bruno.say("/pausar")
    await pudim.advance(5)

    assert table.messages[-1].id > before
    assert "Bruno pausou" in table.messages[-1].text
    assert "Bruno pausou" in table.hand(ana).text
    written = max(table.group.history), max(ana.chat.history)
    await pudim.advance(days=6)
    assert (max(table.group.history), max(ana.chat.history)) != written


async def test_a_new_host_and_a_new_pace_are_told(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, carla = table.people
    for command in ("/sair", "/entrar"):
        await table.say(ana, command)
    await carla.press(table.message, f"a:{table.id}:pace:unhurried")

    assert "Carla mudou o ritmo: sem pressa" in table.hand(bruno).text
    host = "Bruno" if "Bruno comanda a mesa" in table.text else "Ana"
    assert f"{host} comanda a mesa · ⏱ sem pressa" in table.text
    await table.say(carla, "/cancelar")
    assert f"Só {host}, que comanda a mesa" in table.messages[-1].text


async def test_the_end_of_a_round_gives_everyone_its_scores(evening):
    table = await evening.deal("/cafe melhor3 curto")

    await table.play(until=lambda position: position.view(None).round == 1)

    for seat, score in enumerate(table.position.view(None).scores):
        person = table.person_at(seat)
        assert f"{person.name} {score}" in table.text.partition("Fim da rodada 1")[2]
        assert f"você {score}" in table.hand(person).text.partition("Fim da rodada 1")[2]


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

    assert "(valia 40) com 🧾\xa0Conta. Repartido carta a carta: você\xa0🔒20, " in table.hand(splitter).text
    assert f"carta a carta: {splitter.name}\xa0🔒20, " in table.text


async def test_a_rematch_calls_the_same_people_back_with_one_tap_each(evening):
    table = await evening.deal("/cafe curto", 5, "/robo dificil")
    await table.play()

    await table.people[1].tap("Revanche", table.result)

    for person in (table.people[0], *table.people[2:]):
        assert "Bruno chamou você para a revanche" in person.last.text
        await person.tap("Topo")
    lobby = table.messages[-1].text
    assert all(person.name in lobby for person in table.people)
    assert "🤖 · difícil" in lobby
    assert "Falta responder" not in lobby


@pytest.mark.parametrize(("typed", "meant"), [("/tiro", "/trio"), ("/regra", "/regras"), ("/comecr", "/comecar")])
async def test_a_near_miss_gets_a_hint_for_each_person_who_makes_it(evening, typed, meant):
    table = await evening.gather()
    for person in table.people[:2]:
        before = max(table.group.history, default=0)
        await table.say(person, typed)
        assert table.messages[-1].id > before
        assert table.messages[-1].text == f"🤔 Você quis dizer {meant}?"


async def test_chat_in_private_gets_a_short_answer(evening):
    ana = await evening.person("Ana")
    await ana.say("bom dia")
    assert ana.last.text == "🤔 Essa eu não entendi. Comigo é quase tudo pelos botões."


async def test_a_finished_hand_says_who_won(evening):
    table = await evening.deal("/trio")
    while table.waited:
        await table.move()
    winner = table.person_at(table.position.view(None).winners[0])
    for person in table.people:
        assert f"Fim de jogo: {'você' if person is winner else winner.user.name} venceu!" in table.hand(person).text


async def test_the_last_person_playing_is_warned_of_a_pause_and_only_until_it_comes(pudim):
    table = await pudim.deal("/cafe", 1, "/robo", "/robo")
    [ana] = table.people
    await pudim.advance(122)
    assert "eu pauso o jogo" in table.hand(ana).text

    await pudim.advance(minutes=15)
    assert "Pausei a partida" in table.hand(ana).text
    assert "Mais um atraso" not in table.hand(ana).text


async def test_a_lost_duel_says_that_i_did_defend(pudim):
    table = await pudim.deal("/cafe")
    for move in ("pair pudim pudim", "steal 0 pudim", "play pudim", "play pudim", "yield"):
        await table.move(move)
    assert "Você defendeu, mas Bruno insistiu com uma carta igual e levou" in in_view(table.hand(table.people[0]))
