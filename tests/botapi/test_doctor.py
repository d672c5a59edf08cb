"""`carteado doctor`, against a sandbox."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.botapi.proxies import API_HOST, Relay, SocksProxy
from tests.support.evening import Evening
from tests.support.postgres import free_port
from tests.support.programs import ROOT, carteado, until
from tgbot.runtime.doctor import examine
from tgbot.sandbox.faults import FloodWait, Intercept, Refuse

RELEASED = ROOT / "tests/fixtures/1.0.sqlite"


@pytest.fixture(autouse=True)
def pointed_at_the_sandbox(sandbox, monkeypatch):
    monkeypatch.setenv("TELEGRAM_API_URL", sandbox.url)
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", sandbox.token)


@pytest.fixture
def ana(sandbox):
    ana = sandbox.add_user("Ana")
    sandbox.say(ana, ana.chat, "/start")
    return ana


async def findings(chat_id=None, *, now=time.time):
    """By subject, from a doctor that never waits."""
    clock = SimpleNamespace(now=now, sleep=lambda _: asyncio.sleep(0))
    return {finding.subject: finding async for finding in examine(clock, chat_id)}


async def faults(chat_id=None, **how):
    found = (await findings(chat_id, **how)).values()
    return {one.subject: f"{one.text} {one.remedy}" for one in found if one.verdict == "FAULT"}


async def test_a_sound_set_up_passes_and_nothing_is_taken_or_made(sandbox, ana, tmp_path):
    result = await asyncio.to_thread(carteado, "doctor")

    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "No faults found.")
    assert f"@{sandbox.username}" in result.output
    assert (sandbox.pending_updates, ana.chat.messages, list(tmp_path.iterdir())) == (1, {}, [])
    assert sandbox.violations == []


async def test_every_fault_has_its_remedy_and_no_secret_is_printed(sandbox, ana):
    sandbox.profile.can_join_groups = False
    sandbox.webhook.url = f"{sandbox.url}/{sandbox.token}/hunter2"
    sandbox.fail(Refuse(400, f"Bad Request: no such page as /bot{sandbox.token}/sendDocument"), "sendDocument")
    async with SocksProxy(sandbox.port, login="ana:hunter2") as proxy:
        result = await asyncio.to_thread(
            carteado,
            *("doctor", "--chat", ana.id),
            TELEGRAM_API_URL=f"http://{API_HOST}:{sandbox.port}",
            ALL_PROXY=f"socks5://ana:hunter2@127.0.0.1:{proxy.port}",
            DATABASE_URL=f"postgresql://ana:hunter2@127.0.0.1:{free_port()}/carteado",
            CARTEADO_DECK="nowhere.toml",
            CARTEADO_CHAT_PER_SECOND="1000",
        )

    lines = result.output.splitlines()
    failed = [line[6:].partition(":")[0] for line in lines if line.startswith("FAULT")]
    assert failed == ["database", "deck", "BotFather", "webhook", "a document"]
    assert (result.exit_code, result.output.count("Remedy: "), lines[-1]) == (1, 5, "5 faults found.")
    assert f"socks5://127.0.0.1:{proxy.port}" in result.output
    assert [secret for secret in ("hunter2", sandbox.token.partition(":")[2]) if secret in result.output] == []


@pytest.mark.parametrize(
    ("variables", "subject", "told"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "token", "/newbot"),
        ({"TELEGRAM_BOT_TOKEN": "@carteado_bot"}, "token", "the bot's name"),
        ({"TELEGRAM_BOT_TOKEN": "1:wrong"}, "token", "rejected"),
        ({"TELEGRAM_API_URL": "http://127.0.0.1:{closed}"}, "connection", "Connection refused"),
        ({"TELEGRAM_API_URL": f"http://{API_HOST}", "ALL_PROXY": "127.0.0.1:{closed}"}, "connection", "ALL_PROXY"),
        ({"TELEGRAM_API_URL": f"http://{API_HOST}", "ALL_PROXY": "ftp://x"}, "proxy", "must look like"),
        ({"CARTEADO_ROBOT_PAUSE": "soon"}, "settings", "CARTEADO_ROBOT_PAUSE"),
        ({"DATABASE_URL": "sqlite:///nowhere/carteado.db"}, "database", "does not exist"),
        ({"DATABASE_URL": "sqlite:///notes.txt"}, "database", "not a Carteado database"),
        ({"CARTEADO_DECK": "notes.txt"}, "deck", "not valid TOML"),
    ],
)
async def test_a_bad_setting_is_the_one_fault(tmp_path, monkeypatch, variables, subject, told):
    (tmp_path / "notes.txt").write_text("Buy more coffee. " * 20)
    for name, value in variables.items():
        monkeypatch.setenv(name, value.format(closed=free_port()))
    found = await faults()
    assert list(found) == [subject]
    assert told in found[subject]


@pytest.mark.parametrize("page", [Intercept(401), Intercept(404), Intercept(200, '{"ok": true}')], ids=repr)
async def test_a_proxys_own_page_is_a_fault_of_the_connection_and_not_of_the_token(sandbox, page):
    sandbox.fail(page, times=None)
    found = await faults()
    assert list(found) == ["connection"]
    assert "not the Bot API's" in found["connection"]


@pytest.mark.parametrize("status", [301, 302, 307, 308])
async def test_a_redirect_is_named(sandbox, status):
    async with Relay(sandbox.port) as elsewhere:
        target = f"http://127.0.0.1:{elsewhere.port}"
        sandbox.fail(Intercept(status, location=f"{target}/bot{sandbox.token}/getMe"))
        found = await faults()
    assert list(found) == ["connection"]
    assert f"TELEGRAM_API_URL redirects to {target}," in found["connection"]


async def test_an_unknown_certificate_is_a_fault_until_it_is_trusted(sandbox, certificate, monkeypatch):
    async with Relay(sandbox.port, tls=certificate[1]) as front:
        monkeypatch.setenv("TELEGRAM_API_URL", f"https://127.0.0.1:{front.port}")
        assert "SSL_CERT_FILE" in (await faults())["connection"]
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
        assert await faults() == {}


@pytest.mark.parametrize(("error", "told"), [(3600, "ahead of"), (-3600, "behind")])
async def test_a_wrong_clock_is_a_fault(error, told):
    assert told in (await faults(now=lambda: time.time() + error))["clock"]


async def test_the_bots_own_webhook_is_a_fault_only_when_telegram_cannot_deliver(sandbox, monkeypatch):
    address = f"http://127.0.0.1:{free_port()}/hook"
    monkeypatch.setenv("CARTEADO_WEBHOOK_URL", address)
    sandbox.webhook.set({"url": address})
    assert await faults() == {}

    ana = sandbox.add_user("Ana")
    sandbox.say(ana, ana.chat, "/start")
    await until(lambda: "last_error_date" in sandbox.webhook.info({}))
    assert "cannot deliver" in (await faults())["webhook"]


@pytest.mark.parametrize(("version", "told"), [((10, 1), "too old"), ((10, 2), "10.3"), ((10, 3), "10.3")])
async def test_it_approves_no_hands_in_the_group_on_what_an_older_server_also_says(sandbox, version, told):
    sandbox.api_version = version
    sandbox.fail(Refuse(401, "Unauthorized"), "deleteEphemeralMessage")
    finding = (await findings())["ephemeral messages"]
    assert (finding.verdict, told in finding.text) == ("note", True)


async def test_a_released_database_is_not_migrated_and_a_newer_one_is_a_fault(tmp_path):
    file = shutil.copy(RELEASED, tmp_path / "carteado.db")
    assert await faults() == {}
    assert file.read_bytes() == RELEASED.read_bytes()

    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer" in (await faults())["database"]


async def test_it_is_safe_beside_a_running_bot(database_url, monkeypatch):
    async with Evening(database_url) as evening:
        await evening.start()
        table = await evening.deal("/cafe")
        monkeypatch.setenv("DATABASE_URL", database_url)
        monkeypatch.setenv("TELEGRAM_API_URL", evening.sandbox.url)
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", evening.sandbox.token)
        shown = dict(table.group.messages)

        found = await findings(table.group.id, now=evening.clock.now)

        assert [one.subject for one in found.values() if one.verdict != "ok"] == ["ephemeral messages"]
        assert "up to date" in found["database"].text
        assert (table.group.messages, evening.sandbox.polling) == (shown, True)
        await table.move()
        assert table.moves


async def test_with_a_chat_it_tries_every_kind_of_message_and_leaves_none(sandbox, ana):
    sandbox.fail(FloodWait(5), "sendPhoto")
    found = await findings(ana.id)
    assert [one.subject for one in found.values() if one.verdict != "ok"] == ["ephemeral messages"]

    assert {call.method for call in sandbox.calls} >= {
        *("sendMessage", "sendPhoto", "sendDocument", "deleteMessage", "deleteMessages"),
        *("editMessageText", "editMessageMedia", "editMessageReplyMarkup"),
    }
    sent = str([call.params for call in sandbox.calls])
    parts = ("blockquote expandable", "<tg-time", "tg://user", "'style'", "'url'", "copy_text", "disable_notification")
    assert [part for part in parts if part not in sent] == []
    assert (ana.chat.messages, sandbox.violations) == ({}, [])


@pytest.mark.parametrize(
    ("method", "refusal", "subject", "told"),
    [
        ("sendMessage", Refuse(403, "Forbidden: bot was blocked by the user"), "plain text", "/start"),
        ("sendMessage", Refuse(400, "Bad Request: moved", {"migrate_to_chat_id": -7}), "plain text", "--chat -7"),
        ("sendPhoto", Refuse(400, "Bad Request: not enough rights to send photos"), "a photo by upload", "permissions"),
        ("deleteMessages", Refuse(404, "Not Found"), "deleteMessages", "upgrade"),
    ],
)
async def test_a_kind_that_fails_is_the_one_fault_and_the_chat_is_still_left_clean(
    sandbox, ana, method, refusal, subject, told
):
    sandbox.fail(refusal, method, times=None)
    found = await faults(ana.id)
    assert list(found) == [subject]
    assert told in found[subject]
    assert ana.chat.messages == {}


@pytest.mark.parametrize("whose", ["this bot's", "another's", "a release's, which does not say"])
async def test_a_database_that_belongs_to_another_bot_is_mentioned(whose, monkeypatch, tmp_path):
    async with Evening(f"sqlite:///{tmp_path / 'carteado.db'}") as evening:
        if whose.startswith("a release"):
            shutil.copy(RELEASED, tmp_path / "carteado.db")
        else:
            await evening.start()
            await evening.stop()
        if whose != "this bot's":
            evening.sandbox.change_bot()
        monkeypatch.setenv("TELEGRAM_API_URL", evening.sandbox.url)
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", evening.sandbox.token)

        found = await findings(now=evening.clock.now)

    assert ("owner" in found) == (whose == "another's")
    assert all(finding.verdict != "FAULT" for finding in found.values())
