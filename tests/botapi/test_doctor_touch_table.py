"""`carteado doctor` on the way to the touch table, through proxies that are set up well and badly."""

import asyncio
import contextlib
import shutil
import socket
import ssl
import subprocess
import time
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.botapi.proxies import API_HOST, HttpProxy, Relay
from tests.support.evening import Evening
from tests.support.postgres import free_port
from tests.support.programs import require
from tgbot.matches.pace import DAY
from tgbot.runtime.doctor import examine
from tgbot.sandbox import Sandbox
from tgbot.scheduler.system_clock import SystemClock

SUBJECTS = ("address", "certificate", "page", "socket")


@pytest.fixture
def openssl():
    return require(shutil.which("openssl"), "OpenSSL")


@pytest.fixture
async def evening(database_url, certificate, monkeypatch):
    async with Evening(database_url) as evening:
        evening.port = evening.settings["port"] = free_port()
        monkeypatch.setenv("TELEGRAM_API_URL", evening.sandbox.url)
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", evening.sandbox.token)
        monkeypatch.setenv("PORT", str(evening.port))
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
        yield evening


@pytest.fixture
async def front(evening, certificate):
    """A proxy that passes everything to the bot's port."""
    async with Relay(evening.port, tls=certificate[1]) as front:
        front.url = f"https://127.0.0.1:{front.port}"
        yield front


@pytest.fixture
def doctor(monkeypatch):
    async def findings(address, *, now=None):
        monkeypatch.setenv("CARTEADO_PUBLIC_URL", address)
        clock = SimpleNamespace(now=lambda: now or time.time(), sleep=lambda _: asyncio.sleep(0))
        return {finding.subject: finding async for finding in examine(clock)}

    return findings


def the_fault(found):
    [one] = [found[subject] for subject in SUBJECTS if subject in found and found[subject].verdict == "FAULT"]
    return f"{one.subject}: {one.text} {one.remedy}"


@contextlib.asynccontextmanager
async def serving(certificate, answer):
    server = RawTestServer(answer)
    await server.start_server(ssl=certificate[1])
    try:
        yield f"https://127.0.0.1:{server.port}"
    finally:
        await server.close()


def always(status, **headers):
    async def answer(_):
        return web.Response(status=status, headers=headers)

    return answer


def forwarding(port, rewrite=str, instead=None):
    """Like nginx as it comes, it passes no upgrade. `instead` has its own answers, by how a path ends."""

    async def answer(request):
        for ending, own in (instead or {}).items():
            if request.path.endswith(ending):
                return await own(request)
        async with aiohttp.request(
            "GET", f"http://127.0.0.1:{port}{rewrite(request.path)}", auto_decompress=False
        ) as reply:
            return web.Response(status=reply.status, headers=reply.headers, body=await reply.read())

    return answer


def certificate_for(openssl, folder, name, days):
    """Its file, and the context of a server that shows it."""
    (folder / "names").write_text(f"subjectAltName={name}")
    for command in (
        "req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key.pem -out request.pem",
        f"x509 -req -in request.pem -signkey key.pem -days {days} -extfile names -out own.pem",
    ):
        subprocess.run([openssl, *command.split()], cwd=folder, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(folder / "own.pem", folder / "key.pem")
    return folder / "own.pem", context


async def test_with_no_address_nothing_is_checked(evening, doctor):
    found = await doctor("")
    assert "CARTEADO_PUBLIC_URL" in found["touch table"].text
    assert set(found) & {*SUBJECTS, "main app"} == set()


@pytest.mark.parametrize("path", ["", "/jogos"])
async def test_a_sound_way_passes_and_only_the_doctor_takes_it(evening, front, doctor, path, caplog):
    await evening.start(public_url=front.url + path)
    table = await evening.deal("/trio")
    await evening.advance(5)
    assert not front._serving

    found = await doctor(front.url + path)

    assert [found[subject].verdict for subject in SUBJECTS] == ["note", "ok", "ok", "ok"]
    assert "another network" in found["address"].text
    assert (table.moves, [record for record in caplog.records if record.levelname == "ERROR"]) == ([], [])


async def test_it_goes_out_by_the_machines_own_proxy(evening, front, doctor, monkeypatch):
    await evening.start(public_url=(address := f"https://{API_HOST}:{front.port}"))
    async with HttpProxy(front.port) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", f"127.0.0.1:{proxy.port}")
        found = await doctor(address)
    assert (found["certificate"].verdict, found["socket"].verdict, set(proxy.asked_for)) == ("ok", "ok", {API_HOST})


@pytest.mark.parametrize(("has_one", "verdict"), [(False, "note"), (True, "ok")])
async def test_it_gives_the_url_for_a_main_app(evening, doctor, has_one, verdict):
    evening.sandbox.profile.has_main_web_app = has_one
    finding = (await doctor(address := f"https://127.0.0.1:{free_port()}"))["main app"]
    assert (finding.verdict, f"{address}/table/" in finding.text) == (verdict, True)


async def test_an_address_that_does_not_answer_says_how(evening, doctor, monkeypatch):
    assert "address: " in (told := the_fault(await doctor(f"https://127.0.0.1:{free_port()}")))
    assert "refused" in told

    await evening.start(public_url=(bare := f"https://127.0.0.1:{evening.port}"))
    assert "The bot has no TLS" in the_fault(await doctor(bare))

    def no_such_name(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "unknown")

    monkeypatch.setattr("socket.getaddrinfo", no_such_name)
    assert "DNS" in the_fault(await doctor("https://cartas.localhost"))


async def test_a_silent_address_is_given_up_on(evening, doctor, monkeypatch):
    monkeypatch.setattr("tgbot.runtime.doctor.touch_table.SECONDS_FOR_AN_ANSWER", 0.01)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert "no answer in time" in the_fault(await doctor(f"https://127.0.0.1:{silent.getsockname()[1]}"))


@pytest.mark.parametrize(
    ("name", "days", "is_trusted", "told"),
    [
        ("IP:127.0.0.1", 90, False, "not trusted"),
        ("DNS:other.example.com", 90, True, "another name"),
        ("IP:127.0.0.1", 0, True, "has expired"),
    ],
)
async def test_a_bad_certificate_is_named(
    evening, doctor, openssl, tmp_path, monkeypatch, name, days, is_trusted, told
):
    own = certificate_for(openssl, tmp_path, name, days)
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(own[0]))
    async with serving(own, always(502)) as address:
        found = the_fault(await doctor(address))
    assert (found.startswith("certificate: "), told in found) == (True, True)


@pytest.mark.parametrize(
    ("days", "left", "verdict"), [(90, 25, "ok"), (90, 10, "FAULT"), (365, 20, "ok"), (6, 2, "ok"), (6, 0.5, "FAULT")]
)
async def test_a_certificate_that_should_have_been_renewed_is_a_fault(
    evening, doctor, openssl, tmp_path, monkeypatch, days, left, verdict
):
    own = certificate_for(openssl, tmp_path, "IP:127.0.0.1", days)
    monkeypatch.setenv("SSL_CERT_FILE", str(own[0]))
    async with serving(own, always(502)) as address:
        found = await doctor(address, now=time.time() + (days - left) * DAY)
    assert found["certificate"].verdict == verdict


async def test_a_proxy_with_nothing_behind_it_is_a_fault_only_while_the_bot_runs(evening, certificate, doctor):
    async with serving(certificate, always(502)) as address:
        found = await doctor(address)
        assert (found["certificate"].verdict, found["page"].verdict, "socket" in found) == ("ok", "note", False)

        await evening.start()
        assert "Restart" in the_fault(await doctor(address))

        await evening.restart(public_url=address)
        told = the_fault(await doctor(address))
        assert ("cannot reach it" in told, f"port {evening.port}" in told) == (True, True)

        evening.app.worker.is_ready = False
        assert "standing by" in the_fault(await doctor(address))


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (always(200), "other than the bot answers there, with 200"),
        (always(404), "other than the bot answers there, with 404"),
        (always(302, Location="https://127.0.0.1:1/login?key=hunter2"), "redirects to https://127.0.0.1:1,"),
        (always(302, Location="/login"), "redirects to another path"),
    ],
)
async def test_another_site_at_the_address_is_a_fault(evening, certificate, doctor, answer, told):
    async with serving(certificate, answer) as address:
        assert told in the_fault(await doctor(address))


async def test_another_bots_page_is_a_fault(evening, front, doctor, monkeypatch):
    await evening.start(public_url=front.url)
    async with Sandbox(SystemClock()) as other:
        other.change_bot()
        monkeypatch.setenv("TELEGRAM_API_URL", other.url)
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", other.token)
        assert "another bot's" in the_fault(await doctor(front.url))


@pytest.mark.parametrize(("old", "told"), [(None, "no public address"), ("https://old.example.com", "old.example.com")])
async def test_a_bot_that_was_not_restarted_is_a_fault(evening, front, doctor, old, told):
    await evening.start(public_url=old)
    found = the_fault(await doctor(front.url))
    assert (told in found, "Restart" in found) == (True, True)


async def test_a_proxy_that_leads_to_a_standby_is_a_fault(evening, front, doctor):
    await evening.start(public_url=front.url)
    evening.app.worker.is_ready = False
    assert "/healthz" in the_fault(await doctor(front.url))


async def hang_up(request):
    line = web.WebSocketResponse()
    await line.prepare(request)
    await line.close()
    return line


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ({"rewrite": lambda path: path.removeprefix("/table")}, "page: the proxy changes the path"),
        ({"instead": {".js": always(404)}}, "page: its script"),
        ({}, "socket: the upgrade does not pass the proxy (400)"),
        ({"instead": {"socket": hang_up}}, "socket: it opens, and is closed"),
    ],
)
async def test_a_proxy_that_passes_only_a_part_is_a_fault(evening, certificate, doctor, how, told):
    async with serving(certificate, forwarding(evening.port, **how)) as address:
        await evening.start(public_url=address)
        assert the_fault(await doctor(address)).startswith(told)


async def test_a_bot_with_no_room_for_a_socket_does_not_blame_the_proxy(evening, front, doctor, monkeypatch):
    monkeypatch.setattr("tgbot.runtime.worker.MOST_IN_ALL", 0)
    await evening.start(public_url=front.url)
    assert "open files" in the_fault(await doctor(front.url))
