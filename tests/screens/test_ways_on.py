"""No screen is a dead end."""

import pytest

from locales import Words
from tests.support.decks import ALL_PUDIM, card
from tests.support.people import Table, labels

say = Words("pt-BR").plain


async def test_playing_alone_starts_from_buttons_that_remember_the_choices(evening):
    ana = await evening.person("Ana")
    for button in ("g:solo:cafe", "p:solo:cafe:level:hard", "p:solo:cafe:seats:5", "p:solo:cafe:short:on"):
        await ana.press(ana.last, button)
    await ana.press(ana.last, "p:alone:cafe")
    assert say("solo-level", level=say("level-hard")) in ana.last.text

    for command in ("/cancelar", "/start"):
        await ana.say(command)
    await ana.press(ana.last, "g:solo:cafe")

    assert say("solo-setup", count=4, level=say("level-hard")) in ana.last.text
    assert say("cafe-mode-short") in ana.last.text


async def test_a_level_typed_in_private_is_taken_before_a_match_and_during_one(evening):
    ana = await evening.person("Ana")
    await ana.say("/robo facil")
    await ana.say("/trio")
    assert "nível fácil" in ana.last.text
    await ana.say("/robo dificil")
    assert "difícil" in ana.last.text
    assert "✋" not in ana.last.text


async def test_every_card_held_is_explained_in_one_tap_with_the_way_back(unstarted):
    specials = [card(kind, kind, 0, 8, kind.title()) for kind in ("jam", "close", "dodge")]
    unstarted.deck = (card("pao", "dunk", 30, 14, "Pão", "🍞"), *specials)
    await unstarted.start()
    table = await unstarted.deal("/cafe")
    seen = ""
    for _ in range(6):
        person, position = table.waited, table.position
        view = position.view(position.waiting)
        asking = labels(person.last)
        await person.tap("Cartas")
        assert all(f"{view.catalog[held].name}: " in person.last.text for held in view.hand)
        await person.tap("Voltar ao jogo")
        assert labels(person.last) == asking
        if opener := next((label for label in asking if label.endswith("…")), None):
            await person.tap(opener)
        seen += " ".join([person.last.text, *asking])
        await table.move()
    assert "Descartou especial? Ela sai do jogo" in seen
    assert "(sem bebida, vale 0)" in seen


async def test_a_steal_shows_its_points_and_its_answer_has_the_cards_explained(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await table.move("pair pudim pudim")
    await bruno.tap("Roubar Pudim de Ana +60")

    for label in ("Cartas", "Voltar ao jogo", "Defender com"):
        await ana.tap(label)

    assert table.moves[-1] == (0, "play pudim")


async def test_the_rules_lead_to_a_match_or_back_to_mine(evening):
    table = await evening.deal("/trio")
    ana, zeca = table.people[0], await evening.person("Zeca")
    await zeca.say("/regras")
    await zeca.tap("Trio")
    for label in ("Opções", "Regras"):
        await ana.tap(label)
    for person in (ana, zeca):
        while "Próxima ›" in labels(person.last):
            await person.tap("Próxima")

    await ana.tap("Voltar ao jogo")

    assert "O que virar?" in ana.last.text
    assert "🥑 Jogar Trio" in labels(zeca.last)


async def test_no_move_can_be_left_ready_on_my_own_paused_turn(pudim):
    table = await pudim.deal("/cafe sempressa")
    await table.say(table.people[1], "/pausar")
    offered = labels(table.hand(table.people[0]))
    assert "▶️ Continuar a partida" in offered
    assert not any("pronta" in label for label in offered)


async def test_one_persons_menu_takes_no_button_from_anybody_else(pudim):
    table = await pudim.gather()
    ana, bruno, _ = table.people
    await table.open("/cafe")
    await ana.press(table.message, f"a:{table.id}:menu:modes")
    assert {say("button-join"), say("button-start")} <= set(labels(table.message))

    table = await pudim.deal("/cafe", table.people)
    closed = labels(table.message)
    await ana.tap("Opções", table.message)
    opened = labels(table.message)
    await bruno.tap("Opções")

    assert set(closed) < set(opened)
    assert labels(table.message) == opened


@pytest.mark.parametrize(("command", "answer"), [("/entrar", "Sua vez"), ("/mesa", "Café"), ("/cancelar", "cancel")])
async def test_after_leaving_my_commands_in_private_still_find_my_match(unstarted, command, answer):
    unstarted.deck = ALL_PUDIM
    await unstarted.start()
    table = await unstarted.deal("/cafe")
    ana = table.people[0]
    await table.say(ana, "/sair")
    newest = max(ana.chat.history)

    await ana.say(command)

    assert ana.last.id > newest
    assert answer in ana.last.text or "que comanda a mesa" in ana.last.text


async def test_english_chosen_in_the_group_is_english_in_my_hand_and_for_a_speaker_of_spanish(pudim):
    people = [await pudim.person("Ana"), await pudim.person("Paco", language="es"), "Carla"]
    table = await pudim.gather(people)
    ana, paco, _ = table.people
    await table.say(ana, "/start")
    await ana.tap("English", table.messages[-1])

    await table.deal("/cafe")

    assert "Your turn" in table.hand(ana).text
    assert "Your hand" in table.hand(paco).text
    assert "⏳\xa0Deadline:\xa0<tg-time" in table.hand(ana).html


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("/trio simples", say("lobby-open")),
        ("/cafe sem pressa", say("duration-hours", count=4)),
        ("/café da tarde", "mesa aberta"),
        ("/config fuso Lisboa", "Lisbo"),
        ("/config fuso Brasília", "Paulo"),
    ],
)
async def test_the_bots_own_words_are_accepted(evening, command, shown):
    table = await evening.gather()
    await table.say(table.people[0], command)
    assert shown in table.messages[-1].text
    assert "✋" not in table.messages[-1].text


async def test_with_two_lobbies_each_computer_asked_for_gets_its_own_question(evening):
    slow = await evening.gather()
    live, ana = Table(evening, slow.group, slow.people), slow.people[0]
    await slow.open("/cafe sempressa")
    await live.open("/trio")

    for command in ("/robo facil", "/robo dificil"):
        await slow.say(ana, command)
    await ana.tap("🥑", slow.messages[-1])

    assert say("level-hard") in live.text


async def test_a_setting_says_all_that_it_changes(evening):
    table = await evening.gather()
    ana = table.people[0]
    await ana.say("/privacidade")
    await ana.tap("Apagar")
    assert "respostas automáticas" in ana.last.text

    await table.say(ana, "/config")
    assert any("Imagens na mesa do grupo" in label for label in labels(table.messages[-1]))
