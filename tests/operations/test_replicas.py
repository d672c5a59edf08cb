"""Two real processes on one PostgreSQL."""

import contextlib
import json
import signal

import aiohttp
import pytest
from aiohttp import web

from tests.support.processes import Friends, Process, health
from tests.support.programs import carteado, until
from tests.support.wording import says
from tgbot.web import page

WORKING, STANDING_BY = "is working, by", "this one stands by"


@contextlib.asynccontextmanager
async def balancer(replicas):
    """Passes each request to the first replica that takes it."""

    async def forward(request):
        body = await request.read()
        for replica in replicas:
            with contextlib.suppress(aiohttp.ClientError):
                url = f"http://127.0.0.1:{replica.port}/"
                async with aiohttp.request("POST", url, data=body, headers=request.headers) as reply:
                    if reply.status != 503:
                        return web.Response(status=reply.status)
        return web.Response(status=503)

    app = web.Application()
    app.router.add_post("/hook", forward)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/hook"
    finally:
        await runner.cleanup()


@pytest.mark.parametrize(
    ("updates", "mishap"),
    [
        ("polling", "killed"),
        ("polling", "cut off"),
        ("polling", "frozen"),
        ("webhook", "killed"),
        ("webhook", "cut off"),
    ],
)
async def test_one_works_one_stands_by_and_a_takeover_loses_no_move(sandbox, postgres, tmp_path, updates, mishap):
    url, replicas, friends = postgres.new_database(), [], Friends(sandbox)
    async with contextlib.AsyncExitStack() as stack:
        hook = await stack.enter_async_context(balancer(replicas)) if updates == "webhook" else ""
        for role in (WORKING, STANDING_BY):
            replica = Process(sandbox, tmp_path, DATABASE_URL=url, CARTEADO_WEBHOOK_URL=hook)
            replicas.append(await stack.enter_async_context(replica))
            await replica.says(role)
        worker, standby = replicas
        await friends.deal("/cafe prazo=10min")
        assert [await health(worker.port), await health(standby.port)] == [(200, "working"), (503, "standing by")]

        await friends.move()
        if mishap == "cut off":
            holder = f"pg_locks JOIN pg_database d ON d.oid = database WHERE datname = '{url.rpartition('/')[2]}'"
            postgres.execute(f"SELECT pg_terminate_backend(pid) FROM {holder} AND locktype = 'advisory'")
        else:
            worker.process.send_signal(signal.SIGKILL if mishap == "killed" else signal.SIGSTOP)
        for _ in range(3):
            await friends.move()
        await friends.offer()
        if mishap == "frozen":
            worker.process.send_signal(signal.SIGCONT)
            await worker.says(STANDING_BY)
            await friends.move()
            await friends.offer()

        moves = json.loads(carteado("export", DATABASE_URL=url).output)["moves"]
    assert {
        number: move for number, (_, move) in enumerate(moves) if number in friends.pressed or move != "yield"
    } == friends.pressed


async def test_a_timer_fires_once_across_a_takeover(sandbox, postgres, tmp_path):
    url, friends = postgres.new_database(), Friends(sandbox)
    async with Process(sandbox, tmp_path, DATABASE_URL=url) as worker:
        await worker.says(WORKING)
        async with Process(sandbox, tmp_path, DATABASE_URL=url) as standby:
            await standby.says(STANDING_BY)
            await friends.deal("/cafe prazo=8s")
            _, waited, *_ = await friends.offer()

            worker.process.kill()
            await friends.offer(after=0)
            standby.process.kill()

    moves = json.loads(carteado("export", DATABASE_URL=url).output)["moves"]
    assert len(moves) == 1
    assert len([message for message in waited.chat.history.values() if says(message, "reminder")]) == 1


async def test_a_standby_answers_503_for_the_touch_table_until_it_takes_over(sandbox, postgres, tmp_path):
    settings = {"DATABASE_URL": postgres.new_database(), "CARTEADO_PUBLIC_URL": "https://127.0.0.1"}

    async def statuses(replica):
        async with aiohttp.ClientSession(f"http://127.0.0.1:{replica.port}/table/") as http:
            found = [(await http.get(path)).status for path in ("./", f"{page.version()}/main.js")]
            try:
                async with http.ws_connect("socket"):
                    return [*found, 101]
            except aiohttp.WSServerHandshakeError as refusal:
                return [*found, refusal.status]

    async with Process(sandbox, tmp_path, **settings) as worker:
        await until(lambda: sandbox.polling)
        async with Process(sandbox, tmp_path, **settings) as standby:
            await standby.says(STANDING_BY)
            assert [await statuses(worker), await statuses(standby)] == [[200, 200, 101], [503, 503, 503]]

            worker.process.kill()
            await Friends(sandbox).deal("/trio")
            assert await statuses(standby) == [200, 200, 101]
