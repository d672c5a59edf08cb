"""From the welcome to the deal."""

import re

import pytest

from locales import Words, languages
from tests.support.decks import card
from tests.support.people import button_data, labels, last
from tests.support.shown import stored_snapshot
from tests.support.wording import says, words
from tgbot.inbound.incoming import Verb
from tgbot.matches.commands import (
    FillAndStart,
    Join,
    Rematch,
    Start,
)
from tgbot.matches.opening.lobbies import MAX_OPEN_MATCHES
from tgbot.matches.pace import DAY, PACES, Pace
from tgbot.screens.kit.page_commands import OpenMatch
from tgbot.screens.kit.times import duration


async def test_the_bot_introduces_itself_once_and_its_buttons_open_a_lobby(evening):
    table = await evening.gather()
    ana, bruno, _ = table.people
    evening.sandbox.add_bot(ana.user, table.group)
    await evening.settle()
    [welcome] = table.messages
    evening.sandbox.other_bot_says(table.group)

    for person in (ana, bruno):
        await person.tap(OpenMatch("trio"), welcome)

    assert words("lobby-seated", names=words("listing", most="Ana", last="Bruno")) in last(table.group).text
    assert len(table.messages) == 2


@pytest.mark.parametrize("language", languages())
async def test_telegrams_menu_is_short_and_the_help_has_every_other_command(evening, language):
    ana = await evening.person("Ana", language=language)
    menus = [evening.sandbox.profile.menu(private, language) for private in (False, True)]
    found = {entry["command"] for menu in menus for entry in menu}
    await ana.say("/help")
    for topic in button_data(ana.last, "p:help"):
        await ana.press(ana.last, topic)
        found |= set(re.findall(r"/(\w+)", ana.last.text))

    assert [len(menu) for menu in menus] == [10, 9]
    assert found >= {Words(language)(f"command-{verb}") for verb in Verb if verb is not Verb.HELLO}


def modes(*names):
    return words("lobby-modes", modes=", ".join(words(f"cafe-mode-{name}") for name in names))


def pace(name, *clocks):
    """Each clock is a count and its unit."""
    key = ("pace-without-clock", "pace-for-each-move", "pace-with-clock")[len(clocks)]
    durations = [words(f"duration-{unit}", count=count) for count, unit in clocks]
    times = dict(zip(("turn", "answer"), durations, strict=False))
    return words("lobby-pace", pace=words(key, name=words(f"pace-{name}"), **times))


@pytest.mark.parametrize(
    ("command", "modes", "pace"),
    [
        ("/CAFÉ Melhor3 CURTO", ("best_of_3", "short"), PACES["live"]),
        ("/cafe@carteado_bot sempromos, esquecido", ("no_promos", "forgetful"), PACES["live"]),
        ("/cafe prazo = 10min resposta=90s", (), Pace(600, 90)),
        ("/cafe prazo=14d", (), Pace(14 * DAY, 7 * DAY)),
        ("/cafe família", (), PACES["family"]),
        ("/trio simples prazo=5min", (), Pace(300, 45)),
        ("/café da tarde sem pressa melhor de 3", ("best_of_3",), PACES["unhurried"]),
        ("/cafe por correspondência, sem promos", ("no_promos",), PACES["correspondence"]),
        ("/cafe", (), PACES["live"]),
    ],
)
async def test_options_are_read_whatever_their_case_and_accents(evening, command, modes, pace):
    table = await evening.gather()
    await table.open(command)
    lobby = await stored_snapshot(table)
    assert (lobby.modes, lobby.pace) == (modes, pace)
    assert all(words(f"cafe-mode-{mode}") in table.text for mode in modes)
    assert (duration(Words("pt-BR"), pace.turn) if pace.turn else words("lobby-no-clock")) in table.text


@pytest.mark.parametrize(
    ("command", "key", "word"),
    [
        ("/cafe picante", "refusal-unknown-option", "picante"),
        ("/trio <b>", "refusal-unknown-option", "<b>"),
        ("/cafe prazo=15d", "refusal-bad-duration", "15d"),
        ("/cafe prazo=0s", "refusal-bad-duration", "0s"),
        ("/cafe resposta=logo", "refusal-bad-duration", "logo"),
    ],
)
async def test_a_mistyped_option_opens_nothing_and_gets_the_valid_ones(evening, command, key, word):
    table = await evening.gather()
    await table.say(table.people[0], command)
    [reply] = table.messages
    assert says(reply, key, word=word)
    assert word != "picante" or "melhor3, curto, sempromos, esquecido, protegido" in reply.text


async def test_another_bots_command_does_nothing(evening):
    table = await evening.gather()
    evening.sandbox.promote_bot(table.group)
    await table.say(table.people[0], "/cafe@another_bot")
    assert table.messages == []


async def test_commands_that_come_in_one_batch_act_in_order(evening):
    table = await evening.gather()
    ana, bruno, carla = table.people
    for person, text in ((ana, "/cafe"), (bruno, "/entrar"), (carla, "/entrar"), (ana, "/comecar")):
        evening.sandbox.say(person.user, table.group, text)
    await evening.settle()
    assert all(says(person.last, "hand-cards") for person in table.people)


async def test_the_buttons_choose_the_mode_the_pace_and_who_starts(evening):
    table = await evening.gather()
    ana, bruno, carla = table.people
    await table.open("/cafe")

    async def press(person, *buttons):
        for button in buttons:
            assert f"a:{table.id}:{button}" in button_data(table.message)
            await person.press(table.message, f"a:{table.id}:{button}")

    await press(ana, "menu:options", "menu:modes", "mode:best_of_3:on", "menu:options", "menu:pace", "pace:unhurried")
    await press(bruno, "join")
    await press(carla, "join", "menu:options", "menu:players", "first")
    await press(bruno, "first")
    await press(ana, "start")

    assert (await stored_snapshot(table)).pace == PACES["unhurried"]
    assert table.waited is bruno
    assert table.position.setup.options["rounds"] == 3


async def test_too_few_are_offered_computers(evening):
    table = await evening.gather(1)
    await table.open("/trio")

    await table.say(table.people[0], "/comecar")
    assert says(table, "lobby-offer-computers")
    await table.people[0].tap(FillAndStart("medium"), table.message)

    assert table.stored().user_ids == [table.people[0].id, None, None]


async def test_a_friend_comes_before_a_computer(evening):
    table = await evening.gather(["Ana", "Bruno", "Carla", "Davi", "Elisa", "Fábio", "Gil"])
    await table.open("/cafe facil dificil")

    for person in table.people[1:]:
        await person.tap(Join(), table.message)

    assert all(player.person for player in (await stored_snapshot(table)).players)
    assert words("lobby-split", count=7, tables=2) in table.text


async def test_a_bystander_cannot_run_the_lobby(evening):
    table = await evening.gather()
    await table.open("/cafe facil facil")
    before = table.text
    for button in ("start", "robot:easy", "menu:options", "mode:short:on", "first", "unrobot:aunt"):
        tap = await table.people[1].press(table.message, f"a:{table.id}:{button}")
        assert tap.text == words("refusal-join-first")
    assert table.text == before


async def test_when_the_host_leaves_the_next_person_is_host_and_the_last_one_closes_the_lobby(evening):
    table = await evening.gather()
    ana, bruno, _ = table.people
    await table.open("/cafe")
    await table.say(bruno, "/entrar")
    await table.say(ana, "/sair")

    await table.say(bruno, "/cancelar")
    await bruno.tap("Reabrir", table.message)
    assert (await stored_snapshot(table)).host_id == bruno.id

    await table.say(bruno, "/robo")
    await table.say(bruno, "/sair")
    [closed] = table.messages
    assert says(closed, "ending-deserted")
    assert labels(closed) == []


async def test_a_deck_too_small_for_the_mode_is_explained(unstarted):
    unstarted.deck = (card("pudim", "sweet", 20, 30),)
    await unstarted.start()
    table = await unstarted.gather(4)
    await table.deal("/cafe curto")

    tap = await table.people[0].tap(Start(), table.message)

    assert says(tap, "refusal-deck-too-small")


async def test_a_rematch_keeps_the_mode_the_pace_and_the_computers(evening):
    table = await evening.deal("/trio picante prazo=5min", 2, "/robo dificil")
    await table.finish()

    for person in table.people[::-1]:
        await person.tap(Rematch(), table.result)

    lobby = last(table.group)
    assert all(part in lobby.text for part in ("picante", "5 min", "difícil", "Bruno", "Ana"))
    assert table.id not in button_data(lobby)[0]


async def test_one_person_sits_in_only_so_many_matches_and_can_list_them_all(evening):
    ana = await evening.person("Ana")
    for _ in range(MAX_OPEN_MATCHES):
        await evening.deal("/cafe sempressa facil facil", [ana], title="W\u0301\u0302\u0303😀" * 25)
    table = await evening.gather([ana])

    await table.say(ana, "/trio")
    await ana.say("/partidas")

    assert says(last(table.group), "refusal-too-many-matches")
    assert len(ana.last.buttons) == MAX_OPEN_MATCHES
