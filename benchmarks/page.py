"""The touch table's page in Chromium: its size, its load on a slow network, and its speed on a slow CPU."""

import asyncio
import shutil
import tempfile
from statistics import median

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.report import RUNS
from tests.support.browser import STAY_OFFLINE
from tests.support.evening import Evening
from tests.support.people import Table
from tests.support.touch import page_address, serve_the_touch_table
from tgbot.web.page import files

# This is the "Slow 4G" of Lighthouse: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for a round trip.
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
CPU_SLOWED = 4
MOVES_BEFORE, MOVES_WATCHED = {"cafe": 60, "trio": 4}, 10
_TAP = """(part) => new Promise((done) => {
  const began = performance.now();
  document.querySelector(part).click();
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
})"""
# The page's policy refuses the eval that Playwright's wait_for_function needs.
_FIRST_CARD = """() => new Promise((done) => {
  const look = () => (document.querySelector(".card") ? done(performance.now()) : requestAnimationFrame(look));
  look();
})"""
# The gaps between frames are kept only while a card is moving.
_WATCH_FRAMES = """() => {
  window.gaps = [];
  let last = 0;
  const frame = (now) => {
    if (last) gaps.push(now - last);
    last = document.getAnimations().some((one) => one.effect.getTiming().iterations === 1) ? now : 0;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""


def measure() -> list[str]:
    size = sum(len(file.packed) for file in files().values()) / 1000
    head = ["| six seats | playable after | a tap shows in | frames a second |", "|---|---|---|---|"]
    return [f"The page takes {size:.0f} kB gzipped.", "", *head, *asyncio.run(_rows())]


async def _rows() -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        async with Evening(f"sqlite:///{folder}/carteado.db") as evening, async_playwright() as playwright:
            serve_the_touch_table(evening)
            await evening.start()
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=STAY_OFFLINE)
            rows = []
            for game in MOVES_BEFORE:
                runs = [await _visit(browser, await evening.deal(f"/{game}", 6), game) for _ in range(RUNS)]
                rows.append(
                    "| {} | {:.2f} s | {:.0f} ms | {:.0f} |".format(game, *map(median, zip(*runs, strict=True)))
                )
            await browser.close()
            await evening.stop()
    return rows


async def _visit(browser: Browser, table: Table, game: str) -> tuple[float, float, float]:
    await table.play(MOVES_BEFORE[game])
    await table.play(until=lambda position: not position.view(None).answering)
    page = await browser.new_page(viewport={"width": 390, "height": 720}, has_touch=True)
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", SLOW_4G)
    await page.goto(page_address(table.evening, table.waited, table.id), wait_until="commit")
    # From then on a touch skips what the player has missed, and acts.
    loaded = await asyncio.wait_for(page.evaluate(_FIRST_CARD), 30)
    await page.locator("#app.own-turn").wait_for()
    await asyncio.sleep(1)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})
    tap = await page.evaluate(_TAP, ".hand .card, .card.lit")
    frames = await _frames_a_second(page, table)
    await page.close()
    return loaded / 1000, tap, frames


async def _frames_a_second(page: Page, table: Table) -> float:
    await page.evaluate(_WATCH_FRAMES)
    for _ in range(MOVES_WATCHED):
        await asyncio.sleep(1.2)
        await table.play(1)
    gaps: list[float] = await page.evaluate("gaps")
    return 1000 * len(gaps) / sum(gaps)
