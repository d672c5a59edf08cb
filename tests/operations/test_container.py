"""What the Dockerfile runs."""

import asyncio
import json
import os
import re
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.support.programs import ROOT


def answering(status):
    async def answer(_):
        return web.Response(status=status)

    return RawTestServer(answer)


@pytest.mark.parametrize(("bots_answer", "proxys_answer", "code"), [(200, 502, 0), (503, 200, 1)])
async def test_the_health_check_asks_the_bot_and_not_the_proxy(bots_answer, proxys_answer, code):
    _, *arguments = json.loads(re.search("^HEALTHCHECK CMD (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1])
    async with answering(bots_answer) as bot, answering(proxys_answer) as proxy:
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        environment |= {"PORT": str(bot.port), "HTTP_PROXY": f"http://127.0.0.1:{proxy.port}"}
        check = await asyncio.create_subprocess_exec(sys.executable, *arguments, env=environment)
        assert await check.wait() == code
