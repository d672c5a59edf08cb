"""These tests meet `carteado demo` as a newcomer does, as a real process seen on a small phone."""

import asyncio
import contextlib
import os
import re

import psutil
import pytest
from playwright.async_api import expect

from locales import Words
from tests.support.browser import LAPTOP, PHONE, browsing, flip, show, with_data
from tests.support.postgres import free_port
from tests.support.programs import CARTEADO

# A table may be replaced under a tap, so a button counts as pressed only in the message that it was pressed in.
PRESS_THE_NEXT_BUTTON = """pressed => {
  const find = value => [...document.querySelectorAll("#group .message")].reverse()
    .map(message => message.querySelector(`button[value${value}]`)).find(Boolean);
  if (find("$=':again'")) return "over";
  const hasHand = document.querySelector("#group .ephemeral");
  const next = find("^='m:'") ?? find("^='v:'") ?? (hasHand ? null : find("$=':here'"));
  const name = next && `${next.closest(".message").dataset.id} ${next.value}`;
  if (!next || name === pressed) return false;
  next.click();
  return name;
}"""


@contextlib.asynccontextmanager
async def demo(*options, **variables):
    port = str(free_port())
    environment = os.environ | {"CARTEADO_ROBOT_PAUSE": "0", "TELEGRAM_API_URL": f"http://127.0.0.1:{port}"} | variables
    process = await asyncio.create_subprocess_exec(
        CARTEADO, "demo", "--port", port, *options, stdout=asyncio.subprocess.PIPE, env=environment
    )
    try:
        greeting = await asyncio.wait_for(process.stdout.readline(), 60)
        yield re.search(r"http\S+", greeting.decode())[0], process
    finally:
        process.terminate()
        assert await process.wait() == 0


async def say(page, chat, text):
    box = (await show(page, chat)).locator(".composer textarea")
    await box.fill(text)
    await box.press("Enter")
    await expect(box).to_be_empty()


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_a_newcomer_reaches_a_result_by_buttons_alone(game):
    async with demo() as (url, _), browsing(url, PHONE) as page:
        await with_data(page, f":new:{game}").click()
        await page.get_by_role("alertdialog").get_by_role("button").click()
        group = await show(page, "group")
        await with_data(group, ":start").or_(with_data(group, ":fill")).first.click()
        await with_data(group, ":fill").click()

        # A newcomer has no private chat yet, so the table itself must lead to every move.
        pressed = ""
        while pressed != "over":
            pressed = await (await page.wait_for_function(PRESS_THE_NEXT_BUTTON, arg=pressed)).json_value()

        result = (await show(page, "group")).locator(".message").last
        await expect(with_data(result, ":again")).to_be_in_viewport()
        await expect(result.locator(".photo")).not_to_have_js_property("naturalWidth", 0)


async def test_it_speaks_english_when_asked():
    async with demo("--language", "en") as (url, _), browsing(url, LAPTOP) as page:
        await expect(page.locator("#group .text")).to_contain_text(Words("en").plain("welcome"))
        await expect(page.locator("#private .intro p")).to_have_text(Words("en").plain("demo-intro"))


async def test_a_lobby_goes_on_under_telegrams_limits_and_without_them():
    async with demo() as (url, _), browsing(url, PHONE) as page:
        await say(page, "group", "/cafe")
        lobby = page.locator("#group .message").filter(has=with_data(page, ":leave")).last.locator(".text")
        for is_on in (True, False):
            before = await lobby.text_content()
            await flip(page, "limits")
            await say(page, "group", "/robo")
            await expect(lobby).not_to_have_text(before)
            await page.reload()
            await expect(page.locator("#limits")).to_be_checked(checked=is_on)


async def test_it_keeps_to_this_machine_and_away_from_the_real_bot(tmp_path):
    real = {"DATABASE_URL": "sqlite:///real.db", "CARTEADO_ALLOWED_CHATS": "-1", "CARTEADO_HOST": "0.0.0.0"}
    async with demo(**real) as (url, process), browsing(url) as page:
        await expect(with_data(page, ":new:").first).to_be_visible()

        sockets = psutil.Process(process.pid).net_connections()
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
    assert list(tmp_path.iterdir()) == []
