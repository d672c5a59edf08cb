"""`CARTEADO_PUBLIC_URL`: how it is read, and what the bot then listens on and serves."""

import logging
import re
import socket
import subprocess
import sys

import aiohttp
import pytest

from engine.core import BadInput
from tests.support.evening import Evening
from tests.support.postgres import free_port
from tests.support.programs import ROOT
from tests.support.touch import Sockets, origin_of, serve_the_touch_table
from tgbot.common.metrics import Metrics
from tgbot.runtime.endpoints import CannotListen
from tgbot.runtime.open_files import KEPT_FOR_THE_REST
from tgbot.runtime.settings import read_settings

ADDRESS = "https://cartas.example.com"


@pytest.fixture
async def evening(database_url):
    async with Evening(database_url) as evening:
        yield evening


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (f" {ADDRESS}/ ", ADDRESS),
        ("HTTPS://Cartas.Example.COM", ADDRESS),
        (f"{ADDRESS}:443", ADDRESS),
        (f"{ADDRESS}:8443//", f"{ADDRESS}:8443"),
        (f"{ADDRESS}/table/", ADDRESS),
        (f"{ADDRESS}/Table", ADDRESS),
        (f"{ADDRESS}/Jogos/", f"{ADDRESS}/Jogos"),
        (f"{ADDRESS}/jogos/table/", f"{ADDRESS}/jogos"),
        (f"{ADDRESS}/timetable", f"{ADDRESS}/timetable"),
        ("cartas.example.com", ADDRESS),
        ("cartas.example.com:8443/table/", f"{ADDRESS}:8443"),
        ("https://café.example.com", "https://xn--caf-dma.example.com"),
        ("", None),
    ],
)
def test_an_address_is_read_as_it_was_meant(monkeypatch, written, read):
    monkeypatch.setenv("CARTEADO_PUBLIC_URL", written)
    assert read_settings().public_url == read


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("http://cartas.example.com", "only over HTTPS"),
        ("HTTP://cartas.example.com", "only over HTTPS"),
        ("wss://cartas.example.com", "starts with https://"),
        ("https//cartas.example.com", "starts with https://"),
        ("https://", "starts with https://"),
        ("true", "starts with https://"),
        (f"{ADDRESS}:port", "starts with https://"),
        (f"{ADDRESS}/table/?match=hunter2", "plain address"),
        (f"{ADDRESS}/#hunter2", "plain address"),
        ("https://ana:hunter2@cartas.example.com", "plain address"),
        ("https://:hunter2@cartas.example.com", "plain address"),
        (ADDRESS + "/{hunter2}", "its path"),
    ],
)
def test_an_address_that_cannot_work_is_refused_with_the_cause(monkeypatch, written, told):
    monkeypatch.setenv("CARTEADO_PUBLIC_URL", written)
    with pytest.raises(BadInput, match=f"^CARTEADO_PUBLIC_URL: .*{told}") as refusal:
        read_settings()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("settings", "host"),
    [({}, "127.0.0.1"), ({"public_url": ADDRESS}, "0.0.0.0"), ({"public_url": ADDRESS, "host": "::1"}, "::1")],
)
async def test_it_opens_the_usual_port_to_other_machines_unless_a_host_is_set(evening, monkeypatch, settings, host):
    """The place that was asked for is noted, and the test's own server stays on this machine."""
    asked_for, site = [], aiohttp.web.TCPSite
    monkeypatch.setattr(
        "aiohttp.web.TCPSite", lambda runner, *place: asked_for.append(place) or site(runner, "127.0.0.1", 0)
    )
    await evening.start(**{"host": None, "port": None} | settings)
    assert asked_for == [(host, 8080)]


async def test_a_port_that_is_taken_stops_a_bot_whose_buttons_would_lead_nowhere(evening):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CannotListen, match="in use"):
        await evening.start(port=taken.getsockname()[1], public_url=ADDRESS)


async def test_without_it_nothing_of_the_touch_table_is_served(evening, http):
    await evening.start(port=free_port())
    for path in ("/table", "/table/", "/table/socket"):
        assert (await http.get(origin_of(evening) + path)).status == 404


@pytest.mark.parametrize("path", ["/table/", "/jogos/cartas/table/"], ids=["stripped", "kept"])
async def test_an_address_with_a_path_works_whether_or_not_the_proxy_strips_it(evening, http, path):
    await evening.start(port=free_port(), public_url=f"{ADDRESS}/jogos/cartas")
    page = await http.get(origin_of(evening) + path.rstrip("/"))
    assert (page.status, page.url.path) == (200, path)

    script = re.search(r'<script type="module" src="(.+?)"', await page.text())[1]
    assert (await http.get(f"{page.url}{script}")).status == 200
    async with http.ws_connect(f"{page.url}socket") as line:
        await line.send_json({})
        assert (await line.receive_json())["type"] == "refused"


@pytest.mark.parametrize("path", ["/", "/hook", "/table/"])
async def test_it_shares_its_port_with_a_webhook(evening, http, path):
    serve_the_touch_table(evening)
    await evening.start(webhook_url=origin_of(evening) + path)
    table, sockets = await evening.deal("/trio"), Sockets(evening, http)

    assert (await http.get(f"{origin_of(evening)}/table/")).status == 200
    await sockets.play(await sockets.visit(table.people[0], table.id))
    assert (len(table.moves), evening.sandbox.polling) == (1, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(("hard", "room"), [(1024, 600), (700, 700 - KEPT_FOR_THE_REST), (256, 128)])
def test_the_limit_on_open_files_is_raised_and_a_shortfall_is_logged(hard, room):
    script = f"""
import logging, resource
from tgbot.runtime.open_files import room_for_sockets
logging.basicConfig(level={logging.INFO})
resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))
print(len([open({__file__!r}) for _ in range(room_for_sockets(600))]))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert int(result.stdout) == room
    assert (f"{room} sockets" in result.stderr) == (room < 600)


def test_the_docs_list_every_metric():
    page = (ROOT / "docs/running.md").read_text(encoding="utf-8")
    names = {metric.name for metric in Metrics().registry.collect() if metric.name.startswith("carteado_")}
    assert set(re.findall(r"^\| `(carteado_\w+?)(?:_total)?` \|", page, re.MULTILINE)) == names
