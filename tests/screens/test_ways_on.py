"""No screen is a dead end."""

from unittest.mock import ANY

import pytest

from tests.support.buttons import ForMatch, label_of, offers
from tests.support.decks import ALL_PUDIM, card
from tests.support.people import Table, labels
from tests.support.wording import ENGLISH, find, says, words
from tgbot.matches.commands import (
    AddComputer,
    BrowseMoves,
    OpenHandMenu,
    OpenTableMenu,
    PlayMove,
    Resume,
    ShowHand,
    WithdrawPlan,
)
from tgbot.screens.kit.page_commands import Configure, Erase, SetUpSolo, ShowRules, Speak


async def test_playing_alone_starts_from_buttons_that_remember_the_choices(evening):
    ana = await evening.person("Ana")
    for button in ("g:solo:cafe", "p:solo:cafe:level:hard", "p:solo:cafe:seats:5", "p:solo:cafe:short:on"):
        await ana.press(ana.last, button)
    await ana.press(ana.last, "p:alone:cafe")
    assert words("solo-level", level=words("level-hard")) in ana.last.text

    for command in ("/cancelar", "/start"):
        await ana.say(command)
    await ana.press(ana.last, "g:solo:cafe")

    assert words("solo-setup", count=4, level=words("level-hard")) in ana.last.text
    assert words("cafe-mode-short") in ana.last.text


async def test_a_level_typed_in_private_is_taken_before_a_match_and_during_one(evening):
    ana = await evening.person("Ana")
    await ana.say("/robo facil")
    await ana.say("/trio")
    assert says(ana.last, "solo-level", level=words("level-easy"))
    await ana.say("/robo dificil")
    assert says(ana.last, "level-hard")
    assert not says(ana.last, "refused")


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
        await person.tap(OpenHandMenu("cards"))
        explained = [(f"cafe-kind-{view.catalog[held].kind}-hint", view.catalog[held].name) for held in view.hand]
        assert all(find(person.last, key)[0]["card"].endswith(name) for key, name in explained)
        await person.tap(OpenHandMenu(""))
        assert labels(person.last) == asking
        if offers(person.last, BrowseMoves(ANY, "discard")):
            await person.tap(BrowseMoves(ANY, "discard"))
        seen += "\n".join([person.last.text, *asking, ""])
        await table.move()
    assert says(seen, "cafe-special-is-lost")


async def test_a_steal_names_its_set_and_its_answer_has_the_cards_explained(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await table.move("pair pudim pudim")
    steal = PlayMove(ANY, "steal 0 pudim")
    assert says(
        label_of(bruno.last, steal),
        "cafe-button-steal",
        set=words("cafe-theirs", id="pudim", card="Pudim", of=words("name-of", name="Ana")),
    )
    await bruno.tap(steal)

    for command in (OpenHandMenu("cards"), OpenHandMenu(""), PlayMove(ANY, "play pudim")):
        await ana.tap(command)

    assert table.moves[-1] == (0, "play pudim")


async def test_the_rules_lead_to_a_match_or_back_to_mine(evening):
    table = await evening.deal("/trio")
    ana, zeca = table.people[0], await evening.person("Zeca")
    await zeca.say("/regras")
    await zeca.tap(ShowRules("trio", 1))
    for command in (OpenHandMenu("cards"), ShowRules):
        await ana.tap(command, ana.last)
    for person in (ana, zeca):
        page = 2
        while offers(person.last, ShowRules("trio", page, ANY)):
            await person.tap(ShowRules("trio", page, ANY))
            page += 1

    await ana.tap(ShowHand())

    assert says(ana.last, "trio-question-first")
    assert offers(zeca.last, SetUpSolo("trio"))


async def test_no_move_can_be_left_ready_on_my_own_paused_turn(pudim):
    table = await pudim.deal("/cafe sempressa")
    await table.say(table.people[1], "/pausar")
    hand = table.hand(table.people[0])
    assert offers(hand, Resume)
    assert not offers(hand, OpenHandMenu("plan"))
    assert not offers(hand, WithdrawPlan)


async def test_one_persons_menu_takes_no_button_from_anybody_else(pudim):
    table = await pudim.gather()
    ana, bruno, _ = table.people
    await table.open("/cafe")
    await ana.press(table.message, f"a:{table.id}:menu:modes")
    assert {words("button-join"), words("button-start")} <= set(labels(table.message))

    table = await pudim.deal("/cafe", table.people)
    closed = labels(table.message)
    await ana.tap(OpenTableMenu("options"), table.message)
    opened = labels(table.message)
    await bruno.tap(OpenHandMenu("options"))

    assert set(closed) < set(opened)
    assert labels(table.message) == opened


@pytest.mark.parametrize(
    ("command", "answer"), [("/entrar", "hand-turn"), ("/mesa", "cafe-name"), ("/cancelar", "which-cancel")]
)
async def test_after_leaving_my_commands_in_private_still_find_my_match(unstarted, command, answer):
    unstarted.deck = ALL_PUDIM
    await unstarted.start()
    table = await unstarted.deal("/cafe")
    ana = table.people[0]
    await table.say(ana, "/sair")
    newest = max(ana.chat.history)

    await ana.say(command)

    assert ana.last.id > newest
    assert says(ana.last, answer, "refusal-host-only")


async def test_english_chosen_in_the_group_is_english_in_my_hand_and_for_a_speaker_of_spanish(pudim):
    people = [await pudim.person("Ana"), await pudim.person("Paco", language="es"), "Carla"]
    table = await pudim.gather(people)
    ana, paco, _ = table.people
    await table.say(ana, "/start")
    await ana.tap(Speak("en"), table.messages[-1])

    await table.deal("/cafe")

    assert ENGLISH.says(table.hand(ana), "hand-turn")
    assert ENGLISH.says(table.hand(paco), "hand-cards")
    assert ENGLISH.says(table.hand(ana), "with-deadline")
    assert "<tg-time" in table.hand(ana).html


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("/trio simples", words("lobby-open")),
        ("/cafe sem pressa", words("duration-hours", count=4)),
        ("/café da tarde", "mesa aberta"),
        ("/config fuso Lisboa", "Lisbo"),
        ("/config fuso Brasília", "Paulo"),
    ],
)
async def test_the_bots_own_words_are_accepted(evening, command, shown):
    table = await evening.gather()
    await table.say(table.people[0], command)
    assert shown in table.messages[-1].text
    assert not says(table.messages[-1], "refused")


async def test_with_two_lobbies_each_computer_asked_for_gets_its_own_question(evening):
    slow = await evening.gather()
    live, ana = Table(evening, slow.group, slow.people), slow.people[0]
    await slow.open("/cafe sempressa")
    await live.open("/trio")

    for command in ("/robo facil", "/robo dificil"):
        await slow.say(ana, command)
    await ana.tap(ForMatch(live.id, AddComputer("hard")), slow.messages[-1])

    assert words("level-hard") in live.text


async def test_a_setting_says_all_that_it_changes(evening):
    table = await evening.gather()
    ana = table.people[0]
    await ana.say("/privacidade")
    await ana.tap(Erase())
    assert says(ana.last, "erase-confirm")

    await table.say(ana, "/config")
    assert says(label_of(table.messages[-1], Configure("pictures", ANY)), "config-table-pictures")
