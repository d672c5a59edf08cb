"""`carteado demo` as a newcomer meets it: the real process, and a browser on a small phone."""

import asyncio
import contextlib
import os
import re

import psutil
import pytest
from playwright.async_api import expect

from tests.support.browser import LAPTOP, PHONE, browsing, button
from tests.support.programs import CARTEADO
from tests.support.wording import ENGLISH, pattern, words

LONG_NAMES = ["Maria Aparecida dos Santos", "WOLFGANG MAXIMILIANO", "<b>Washington</b> & Cia"]
CUT_OFF = """nodes => nodes.filter(node => node.scrollWidth > node.clientWidth).map(node => node.textContent)"""
DECISIONS = 6
IN_VIEW = """message => {
  const [inner, outer] = [message.querySelector(".stack"), message.closest(".log")].map(n => n.getBoundingClientRect());
  return inner.top >= outer.top - 0.5 && inner.bottom <= outer.bottom + 0.5;
}"""
PRESS_A_MOVE = """message => {
  [...message.querySelectorAll(".row button")].find(one => !/^(·|\\d+)$/.test(one.textContent))?.click();
}"""
NEXT_MOVE = """
({before, result, question}) => {
  if (new RegExp(result).test(document.querySelector("main").textContent)) return "over";
  const hand = [...document.querySelectorAll("#private .message")].at(-1);
  return hand?.textContent !== before && new RegExp(question).test(hand?.textContent) && hand.textContent;
}
"""


@contextlib.asynccontextmanager
async def demo(*options, **variables):
    environment = os.environ | {"CARTEADO_ROBOT_PAUSE": "0"} | variables
    process = await asyncio.create_subprocess_exec(
        CARTEADO, "demo", "--port", "0", *options, stdout=asyncio.subprocess.PIPE, env=environment
    )
    try:
        greeting = await asyncio.wait_for(process.stdout.readline(), 60)
        yield re.search(r"http\S+", greeting.decode())[0], process
    finally:
        process.terminate()
        assert await process.wait() == 0


async def expect_whole_labels(page):
    assert await page.locator(".row button:visible").evaluate_all(CUT_OFF) == []


async def show(page, chat):
    await page.locator(f".tabs [data-chat={chat}]").click()
    return page.locator(f"#{chat}")


async def become(page, name):
    await page.locator("#me").click()
    await button(page.locator("#people"), name).click()
    await expect(page.locator("#me")).to_contain_text(name)


async def say(page, chat, text):
    box = (await show(page, chat)).locator(".composer input")
    await box.fill(text)
    await box.press("Enter")
    await expect(box).to_be_empty()


async def expect_in_view(page, chat):
    message = chat.locator(".message").last
    await expect(message.locator(".photo")).not_to_have_js_property("naturalWidth", 0)
    assert await message.evaluate(IN_VIEW), await message.inner_text()
    await expect_whole_labels(page)


async def next_move(page, before):
    """Waits for a new question, and returns its text, or "over" once there is a result."""
    wanted = {"result": pattern("result").pattern, "question": pattern("hand-turn", "hand-answer").pattern}
    return await (await page.wait_for_function(NEXT_MOVE, arg=wanted | {"before": before})).json_value()


async def play_to_the_end(page):
    hand, seen = (await show(page, "private")).locator(".message").last, ""
    while (seen := await next_move(page, seen)) != "over":
        await expect_whole_labels(page)
        await hand.evaluate(PRESS_A_MOVE)


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_a_newcomer_reaches_a_result_by_buttons_alone(game):
    async with demo() as (url, _), browsing(url, PHONE) as page:
        await button(page, words(f"{game}-open")).click()
        await expect(page.locator("#private")).to_contain_text(words("welcome-seated"))
        group = await show(page, "group")
        await expect_whole_labels(page)
        await button(group, words("button-start")).click()
        await button(group, words("button-fill")).click()

        await play_to_the_end(page)

        await show(page, "group")
        await expect(group.locator(".message").last).to_contain_text(pattern("result"))
        await expect(group.locator(".photo").last).not_to_have_js_property("naturalWidth", 0)
        await expect_whole_labels(page)


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_a_decision_at_six_seats_with_long_names_is_wholly_in_view(game):
    async with demo() as (url, _), browsing(url, {"width": 390, "height": 720}) as page:
        await button(page, words(f"{game}-open")).click()
        for name in LONG_NAMES:
            await expect(page.locator("#private")).to_contain_text(words("welcome-seated"))
            await page.locator("#add-person").click()
            await page.get_by_label(words("demo-name")).fill(name)
            await page.keyboard.press("Enter")
            await expect(page.locator("#private .message")).to_have_count(0)
            await button(await show(page, "group"), words("button-join")).click()
        await expect(page.locator("#private")).to_contain_text(words("welcome-seated"))
        group = await show(page, "group")
        for key, outcome in (
            ("button-add-easy", "level-easy"),
            ("button-add-hard", "level-hard"),
            (f"{game}-claim-first", f"{game}-goes-first"),
            ("button-start", "wait-turn"),
        ):
            await expect_whole_labels(page)
            await button(group, words(key)).last.click()
            await expect(group.locator(".message").last).to_contain_text(pattern(outcome))
        await button(group, words("button-options")).click()
        await expect(button(group, pattern("button-more-time"))).to_be_visible()
        await expect_in_view(page, group)
        await button(group, words("button-close")).click()

        for name in (words("demo-first-person"), *LONG_NAMES[:-1]):  # computers take these seats
            await become(page, name)
            await say(page, "group", "/sair")
        await become(page, LONG_NAMES[-1])
        private, seen, decided = await show(page, "private"), "", 0
        while decided < DECISIONS:
            if (seen := await next_move(page, seen)) == "over":
                break
            await expect_in_view(page, private)
            await private.locator(".message").last.evaluate(PRESS_A_MOVE)
            decided += 1
        assert decided


async def test_it_speaks_english_when_asked():
    async with demo("--language", "en") as (url, _), browsing(url, LAPTOP) as page:
        await button(page.locator("#group"), ENGLISH.words("trio-open")).click()

        await expect(page.locator("#group")).to_contain_text(ENGLISH.words("lobby-open"))
        await expect(page.locator("#private")).to_contain_text(ENGLISH.words("welcome-seated"))


async def test_it_keeps_to_this_machine_and_away_from_the_real_bot(tmp_path):
    real = {"DATABASE_URL": "sqlite:///real.db", "CARTEADO_ALLOWED_CHATS": "-1", "CARTEADO_HOST": "0.0.0.0"}
    async with demo(**real) as (url, process), browsing(url) as page:
        await expect(page.locator("#group")).to_contain_text(words("welcome"))

        sockets = psutil.Process(process.pid).net_connections()
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
    assert list(tmp_path.iterdir()) == []
