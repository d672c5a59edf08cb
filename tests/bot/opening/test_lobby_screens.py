"""A lobby shows who is in, what will be played and one next step."""

from urllib.parse import unquote

import pytest

from locales import Words, languages
from storage.reading import dealt_matches
from tests.bot.ways_in.test_invitations import invite
from tests.support.lobbies import MOST_BUTTONS, SCREEN, coloured, cut_labels, every_menu, height_in_a_group, links
from tests.support.people import button_data, last
from tests.support.wording import words

NAMES = [f"{name} {number}" for number in (1, 2, 3) for name in ("Maria Clara", "João Pedro", "Wellington", "Bia")]
NAMES += ["Ana", "Maximiliano", "Dona Cida", "Zé", "Carla", "Aparecida"]


async def filled(evening, command, names, language="pt-BR", **people):
    table = await evening.gather([await evening.person(name, language=language, **people) for name in names])
    await table.people[0].press(await a_message(table), f"p:speak:{language}")
    await table.open(command)
    for person in table.people[1:]:
        await person.press(table.message, f"a:{table.id}:join")
    return table


async def a_message(table):
    await table.say(table.people[0], "/start")
    return last(table.group)


async def test_the_next_step_is_to_join_until_there_are_enough_and_then_to_start(evening):
    table = await evening.gather()
    await table.open("/cafe")
    assert coloured(table.message) == [f"a:{table.id}:join"]

    for person in table.people[1:]:
        await person.press(table.message, f"a:{table.id}:join")

    assert coloured(table.message) == [f"a:{table.id}:start"]
    assert all(person.name in table.text for person in table.people)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("command", "people"),
    [("/cafe familia dificil", 2), ("/trio sempressa", 6), ("/cafe sempressa", 18)],
)
async def test_a_groups_lobby_and_each_of_its_menus_fit_a_phone(evening, language, command, people):
    table = await filled(evening, command, NAMES[:people], language, is_new=True, greets=False)
    assert all(name in table.text for name in NAMES[:people])
    assert cut_labels(table.message, in_a_group=True, text_size=1.3) == []
    offered = set()

    async for message in every_menu(table.people[0], lambda: table.message):
        offered |= set(button_data(message))
        choices = [data for data in button_data(message) if data.split(":")[2] in ("kick", "mode", "pace")]
        assert len(message.buttons) - len(choices) <= MOST_BUTTONS + 1
        assert cut_labels(message, in_a_group=True) == []
        assert height_in_a_group(message) <= SCREEN, message.text

    assert {f"a:{table.id}:kick:{person.id}" for person in table.people[1:]} <= offered
    assert {f"a:{table.id}:{verb}" for verb in ("first", "pace:live", "join", "leave", "start")} <= offered


@pytest.mark.parametrize("language", languages())
async def test_an_invitation_is_first_of_all_something_to_send(evening, language):
    words, ana = Words(language), await evening.person("Ana", language=language)
    table = await invite(evening, "/convidar cafe", host=ana, guests=[])

    [share] = coloured(ana.last)
    assert share.startswith("https://t.me/share/url")
    assert all(part in unquote(share) for part in (table.payload, words.plain("cafe-pitch")))
    assert len(ana.last.buttons) <= 4
    assert cut_labels(ana.last, in_a_group=False, text_size=1.3) == []
    offered = set()
    async for message in every_menu(ana, lambda: ana.last):
        offered |= set(button_data(message))
        assert cut_labels(message, in_a_group=False) == []
    assert {f"a:{table.id}:{verb}" for verb in ("unlink", "robot:hard", "mode:short:on", "leave", "first")} <= offered


async def test_a_first_lobby_gives_a_range_and_shortens_a_long_match_in_one_tap(evening):
    table = await evening.gather()
    await table.open("/cafe familia")
    assert words("length-range", least="4", most=words("duration-days", count=55)) in table.text
    shorten = f"a:{table.id}:mode:short:on"
    assert shorten in button_data(table.message)

    await table.people[0].press(table.message, shorten)

    assert words("cafe-mode-short") in table.text
    assert shorten not in button_data(table.message)


async def test_a_match_that_cannot_pass_ten_days_is_not_offered_shorter(evening):
    table = await evening.gather()
    await table.open("/cafe prazo=1h")
    assert f"a:{table.id}:mode:short:on" not in button_data(table.message)


async def test_people_whose_speed_is_known_get_one_figure(pudim):
    table = await pudim.deal("/cafe melhor3 familia")
    for _ in range(60):
        await pudim.advance(minutes=90)
        await table.move("discard pudim")
    await table.say(table.people[0], "/cancelar")
    await table.open("/cafe familia")
    for person in table.people[1:]:
        await person.press(table.message, f"a:{table.id}:join")

    assert words("length-about", time="") in table.text


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_someone_with_the_private_chat_unopened_is_told_that_they_can_play_here(evening, game):
    bruno = await evening.person("Bruno", greets=False)
    table = await evening.gather(["Ana", bruno])
    await table.open(f"/{game}")

    tap = await bruno.press(table.message, f"a:{table.id}:join")

    assert tap.url is None
    assert words("lobby-play-here") in table.text
    assert not any("hello" in link for link in links(table.message))


async def test_the_private_chat_is_asked_for_only_where_the_hand_cannot_be_shown_in_the_group(unstarted):
    await unstarted.start(hand_in_group=False)
    bruno = await unstarted.person("Bruno", greets=False)
    table = await unstarted.gather(["Ana", bruno])
    await table.open("/cafe")

    tap = await bruno.press(table.message, f"a:{table.id}:join")
    assert tap.url in links(table.message)
    assert words("lobby-needs-private", count=1, names="Bruno") in table.text

    await bruno.say("/start hello")
    assert tap.url not in links(table.message)


async def test_someone_seated_who_presses_join_is_told_what_comes_next(evening):
    table = await evening.gather()
    await table.open("/cafe facil facil")

    tap = await table.people[0].press(table.message, f"a:{table.id}:join")

    assert tap.text == words("toast-seated-ready")


@pytest.mark.parametrize(("starter", "is_typed"), [(0, False), (0, True), (1, False)])
async def test_a_split_is_told_to_everyone_and_ends_at_the_table_of_whoever_started(evening, starter, is_typed):
    table = await filled(evening, "/cafe", NAMES[:9])
    presser = table.people[starter]

    await (table.say(presser, "/comecar") if is_typed else presser.press(table.message, f"a:{table.id}:start"))

    with evening.reader.begin() as connection:
        matches = sorted(dealt_matches(connection), key=lambda one: presser.id in one.user_ids)
    for match, shown in zip(matches, table.messages[-2:], strict=True):
        seated = [person for person in table.people if person.id in match.user_ids]
        assert button_data(shown, f"a:{match.id}")
        for message in (shown, *(person.last for person in seated)):
            assert words("split-done", people=9, tables=2) in message.text
            assert all(person.name in message.text for person in seated if person.last is not message)


@pytest.mark.parametrize(
    ("typed", "asked"), [("melhor3", "cafe-mode-best_of_3"), ("dificil", "level-hard"), ("cafezinho", "mode-plain")]
)
async def test_whoever_asks_for_something_else_than_the_open_lobby_is_told(evening, typed, asked):
    table = await evening.gather()
    await table.open("/cafe curto")

    await table.say(table.people[1], f"/cafe {typed}")

    assert "Bruno" in table.text
    [told] = [message for message in table.messages if message is not table.message]
    assert all(part in told.text for part in ("Bruno", words(asked), words("cafe-mode-short")))


@pytest.mark.parametrize(("opened", "typed"), [("/cafe curto",) * 2, ("/cafe curto", "/cafe")])
async def test_whoever_gets_what_they_asked_for_is_told_nothing_more(evening, opened, typed):
    table = await evening.gather()
    await table.open(opened)
    await table.say(table.people[1], typed)
    assert table.messages == [table.message]
