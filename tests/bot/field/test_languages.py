"""The language of a hand, when Telegram does not say or names one that the bot does not speak."""

import pytest

from locales import Words
from tests.support.people import labels


def is_in(language, message):
    return Words(language).plain("button-options") in labels(message)


async def test_an_update_with_no_language_keeps_an_english_hand_english(pudim):
    ann = await pudim.person("Ann", language="en")
    table = await pudim.deal("/cafe", [ann, "Bruno", "Carla"])
    ann.user.language = None

    await table.move("discard pudim")
    await table.say(ann, "/mao")

    assert is_in("en", table.hand(ann))


@pytest.mark.parametrize("app", ["es", None])
@pytest.mark.parametrize("greets_first", [False, True])
@pytest.mark.parametrize("group", ["en", "pt-BR"])
async def test_someone_whose_app_speaks_neither_language_gets_their_groups(pudim, app, greets_first, group):
    lucia = await pudim.person("Lucía", language=app, greets=greets_first)
    table = await pudim.gather(["Ana", "Bruno", lucia])
    await table.say(table.people[0], "/ajuda")
    await table.people[0].press(table.messages[-1], f"p:config:language:{group}")

    await table.deal("/cafe")
    await lucia.say("/start")

    assert is_in(group, table.hand(lucia))
