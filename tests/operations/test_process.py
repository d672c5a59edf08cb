"""Starting, refusing to start, and stopping."""

import asyncio
import json
import os
import signal
from importlib.metadata import version

import pytest

from tests.support.postgres import free_port
from tests.support.processes import Friends, Process, health
from tests.support.programs import CARTEADO, ROOT, carteado


@pytest.mark.parametrize(
    ("variables", "code", "told"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, 2, "@BotFather"),
        ({"TELEGRAM_BOT_TOKEN": "123:not-the-token"}, 2, "was rejected"),
        ({"TELEGRAM_BOT_TOKEN": "not-the-token"}, 2, "was rejected"),
        ({"DATABASE_URL": "sqlite:///nowhere/carteado.db"}, 1, "its folder does not exist"),
        ({"DATABASE_URL": "sqlite:///notes.txt"}, 1, "not a Carteado database"),
        ({"DATABASE_URL": "postgres://ana:not-the-token@127.0.0.1:{closed}/x"}, 1, "cannot open the database"),
        ({"CARTEADO_DECK": "deck.toml"}, 1, "card 'quindim': kind 'doce' is not one of"),
        ({"CARTEADO_ROBOT_PAUSE": "soon"}, 1, "CARTEADO_ROBOT_PAUSE"),
    ],
)
async def test_what_cannot_run_says_why_in_one_line(sandbox, tmp_path, variables, code, told):
    (tmp_path / "notes.txt").write_text("Buy more coffee. " * 20)
    (tmp_path / "deck.toml").write_text('[[card]]\nid = "quindim"\nkind = "doce"\nvalue = 5\ncopies = 40')
    variables = {name: value.format(closed=free_port()) for name, value in variables.items()}

    async with Process(sandbox, tmp_path, **variables) as bot:
        assert await bot.exit_code() == code

    [line] = [line for line in bot.log.splitlines() if not line.endswith("is starting")]
    assert told in line
    assert "not-the-token" not in line
    assert not (tmp_path / "carteado.db").exists()


async def test_it_says_where_its_database_is_keeps_others_out_and_stops_cleanly(sandbox, tmp_path):
    friends = Friends(sandbox)
    async with Process(sandbox, tmp_path, CARTEADO_LOG_LEVEL="debug") as bot:
        await friends.deal("/cafe")
        assert await health(bot.port) == (200, "working")
        async with Process(sandbox, tmp_path) as second:
            assert await second.exit_code() == 1
        await friends.move()
        await friends.offer()
        bot.process.send_signal(signal.SIGTERM)
        assert await bot.exit_code() == 0

    async with Process(sandbox, tmp_path) as again:
        await friends.move()
        await friends.offer()
        exported = json.loads(carteado("export").output)

    assert f"database: {tmp_path / 'carteado.db'} (new and empty)" in bot.log
    assert f"Carteado {version('carteado')} " in bot.log.splitlines()[0]
    assert "another Carteado is using" in second.log
    assert "(existing)" in again.log
    assert sandbox.token.partition(":")[2] not in bot.log
    assert {number: exported["moves"][number][1] for number in friends.pressed} == friends.pressed
    assert len(friends.group.messages) == 1


@pytest.mark.parametrize("command", [("run",), ("demo", "--port", "0")], ids=lambda command: command[0])
async def test_sigterm_during_the_start_is_a_clean_stop(sandbox, tmp_path, command):
    """The deck is a pipe, which holds the program in the middle of its start."""
    os.mkfifo(deck := tmp_path / "deck.toml")
    bot = {"TELEGRAM_BOT_TOKEN": sandbox.token, "TELEGRAM_API_URL": sandbox.url, "PORT": "0"}
    bot |= {"CARTEADO_HOST": "127.0.0.1", "CARTEADO_DECK": str(deck)}
    process = await asyncio.create_subprocess_exec(CARTEADO, *command, env=os.environ | bot)
    with deck.open("wb") as pipe:
        process.terminate()
        pipe.write((ROOT / "engine/cafe/deck.toml").read_bytes())
    assert await process.wait() == 0
