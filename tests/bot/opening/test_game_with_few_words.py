"""A game that has only the messages that the docs ask for still greets a newcomer."""

from locales import Words
from tests.bot.third_game.test_third_game import evening  # noqa: F401
from tests.support.lobbies import every_menu, links


async def test_its_pitch_stands_for_its_aim_and_no_tutorial_is_offered(evening):  # noqa: F811
    nina = await evening.person("Nina", is_new=True)
    table = await evening.gather([nina])

    await table.open("/alta")

    assert Words("pt-BR").plain("alta-pitch") in nina.last.text
    assert nina.last.buttons == []
    async for message in every_menu(nina, lambda: table.message):
        assert not any("tutorial" in link for link in links(message))
