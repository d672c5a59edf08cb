"""A game that the bot has never heard of: its rules, its screens, its words and one line in the registry."""

import json
from pathlib import Path

import pytest

from engine.registry import GAMES
from locales import words
from tests.bot.third_game.rules import ALTA
from tests.support.people import labels
from tests.support.programs import carteado
from tests.support.touch import serve_the_touch_table
from tests.support.wording import says
from tgbot.screens import games

HERE = Path(__file__).parent


@pytest.fixture
async def evening(unstarted, monkeypatch):
    monkeypatch.setitem(GAMES, ALTA.id, ALTA)
    # These stand for putting the game's files in `tgbot/screens/games/` and `locales/`.
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(HERE / "games")])
    monkeypatch.setattr(words, "FOLDERS", [*words.FOLDERS, HERE / "locales"])
    words._bundle.cache_clear()
    await unstarted.start(pictures=True)
    yield unstarted
    words._bundle.cache_clear()


async def test_it_has_no_touch_table_and_offers_none(evening):
    serve_the_touch_table(evening)
    await evening.restart()
    table = await evening.deal("/alta", 2, "/robo")

    shown = [table.message, *(person.last for person in table.people)]
    assert not any(says(label, "button-touch-table") for message in shown for label in labels(message))


async def test_it_is_played_to_the_end_by_people_a_computer_and_the_clock(evening, tmp_path):
    table = await evening.deal("/alta", 2, "/robo")
    ana, bruno = table.people
    assert not any(f" {card}" in table.text for card in table.position.view(0).hand)

    await ana.tap("Mostrar")
    assert "Ana mostrou" in table.text
    await evening.advance(minutes=2, seconds=5)
    assert "Bruno mostrou" in table.text
    await evening.restart()
    await ana.tap("Mostrar")
    await bruno.tap("Mostrar")
    await evening.advance(5)

    assert "Carta Alta" in table.result.text
    await table.say(ana, "/ranking")
    assert "Carta Alta" in table.messages[-1].text
    record = tmp_path / "alta.json"
    record.write_text(json.dumps(table.stored().head | {"moves": table.stored().moves}))
    assert carteado("replay", record).output.count("mostrou") == 6


async def test_it_is_in_the_welcome_the_rules_and_the_command_menu(evening):
    ana = await evening.person("Ana")
    assert "🔝 Jogar Carta Alta" in labels(ana.last)

    await ana.say("/regras alta")
    assert "A maior leva a vaza" in ana.last.text

    menus = [call.params["commands"] for call in evening.sandbox.calls if call.method == "setMyCommands"]
    assert "alta" in [command["command"] for command in menus[0]]
