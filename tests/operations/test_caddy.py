"""The touch table of a real process, through a real Caddy, with TLS."""

import asyncio
import contextlib
import json
import re
import shutil
import time

import aiohttp
import pytest

from tests.support.caddy import Caddy
from tests.support.postgres import free_port
from tests.support.processes import Friends, Process
from tests.support.programs import ROOT, carteado, require
from tests.support.touch import init_data


@pytest.fixture
async def caddy(tmp_path):
    caddy = Caddy(require(shutil.which("caddy"), "Caddy"), tmp_path)
    yield caddy
    await caddy.stop()


def trusting(caddy):
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=caddy.tls))


async def next_state(socket):
    while (message := await socket.receive_json(timeout=60))["type"] != "state":
        assert message["type"] != "refused", message
    return message


async def move_by_touch(http, caddy, sandbox, offer):
    """The person with the offer opens the page, says hello and moves. A turn in Trio has at least two moves."""
    _, person, _, data = offer
    async with asyncio.timeout(60):
        while (page := await http.get(f"{caddy.url}/table/")).status in (502, 503):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    script = re.search(r'<script type="module" src="(.+?)"', await page.text())[1]
    assert (await http.get(f"{page.url}{script}")).content_type == "text/javascript"

    async with http.ws_connect(f"{page.url}socket") as socket:
        signed = init_data(person, sandbox.token, time.time())
        await socket.send_json({"type": "hello", "match": data.split(":")[1], "init_data": signed})
        state = await next_state(socket)
        decision, move = state["decision"], state["legal"][0]
        await socket.send_json({"type": "move", "decision": decision, "move": move})
        while (await next_state(socket))["decision"] == decision:
            pass
    return move


@pytest.mark.parametrize("updates", ["polling", "webhook"])
async def test_the_shipped_caddyfile_carries_a_move_and_no_metrics(sandbox, caddy, tmp_path, updates):
    friends, metrics_port = Friends(sandbox), free_port()
    settings = {"CARTEADO_PUBLIC_URL": caddy.url, "CARTEADO_METRICS_PORT": str(metrics_port)}
    settings |= {"CARTEADO_WEBHOOK_URL": f"{caddy.url}/hook" if updates == "webhook" else ""}
    bot = Process(sandbox, tmp_path, **settings)
    settings |= {"TELEGRAM_BOT_TOKEN": sandbox.token, "TELEGRAM_API_URL": sandbox.url, "PORT": str(bot.port)}

    async def verdicts():
        report = await asyncio.to_thread(carteado, "doctor", SSL_CERT_FILE=str(caddy.root), **settings)
        assert report.exit_code == 0, report.output
        return re.findall(r"^(\w+) +(certificate|page|socket):", report.output, re.MULTILINE)

    site = (ROOT / "deploy/Caddyfile").read_text()
    await caddy.start(site, CADDY_DOMAIN=caddy.url.removeprefix("https://"), CADDY_UPSTREAM=f"127.0.0.1:{bot.port}")
    assert await verdicts() == [("ok", "certificate"), ("note", "page")]

    sandbox.webhook._session = trusting(caddy)
    async with bot, trusting(caddy) as http:
        await friends.deal("/trio")
        move = await move_by_touch(http, caddy, sandbox, await friends.offer())

        assert await verdicts() == [("ok", "certificate"), ("ok", "page"), ("ok", "socket")]
        assert (await http.get(f"{caddy.url}/metrics")).status in (404, 405)
        metrics = await (await http.get(f"http://127.0.0.1:{metrics_port}/metrics")).text()
        assert float(re.search(r"^carteado_socket_lag_seconds_count (.+)", metrics, re.MULTILINE)[1]) > 0
        assert sandbox.polling == (updates == "polling")

    assert [played for _, played in json.loads(carteado("export").output)["moves"]] == [move]
    assert "ERROR" not in bot.log


async def test_the_docs_proxy_for_replicas_finds_the_worker_before_and_after_a_takeover(
    sandbox, caddy, postgres, tmp_path
):
    url, friends = postgres.new_database(), Friends(sandbox)
    worker, standby = (Process(sandbox, tmp_path, DATABASE_URL=url, CARTEADO_PUBLIC_URL=caddy.url) for _ in range(2))
    docs = (ROOT / "docs/running.md").read_text(encoding="utf-8")
    [site] = [block for block in re.findall(r"```caddyfile\n(.*?)```", docs, re.DOTALL) if "health_uri" in block]
    site = re.sub("reverse_proxy .* {", f"reverse_proxy 127.0.0.1:{standby.port} 127.0.0.1:{worker.port} {{", site)

    async with contextlib.AsyncExitStack() as stack:
        for replica, role in ((worker, "is working, by"), (standby, "this one stands by")):
            await (await stack.enter_async_context(replica)).says(role)
        await friends.deal("/trio")
        await caddy.start(caddy.url + site[site.index(" {") :])
        http = await stack.enter_async_context(trusting(caddy))
        offer = await friends.offer()
        moves = [await move_by_touch(http, caddy, sandbox, offer)]
        assert {(await http.get(f"{caddy.url}/table/")).status for _ in range(10)} == {200}

        worker.process.kill()
        moves.append(await move_by_touch(http, caddy, sandbox, offer))

    assert [played for _, played in json.loads(carteado("export", DATABASE_URL=url).output)["moves"]] == moves
