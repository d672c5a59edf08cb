"""The browser is a real one, and can reach nothing but this machine."""

import contextlib
import shutil

from playwright.async_api import async_playwright, expect

from tests.support.programs import require

PHONE = {"width": 360, "height": 720}
LAPTOP = {"width": 1200, "height": 780}
STAY_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]

expect.set_options(timeout=15_000)


@contextlib.asynccontextmanager
async def browsing(url, viewport=LAPTOP):
    """Fails if the page's script does."""
    chromium = require(shutil.which("chromium"), "Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=STAY_OFFLINE)
        page = await browser.new_page(viewport=viewport, timezone_id="America/Sao_Paulo")
        errors = []
        page.on("pageerror", errors.append)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        await page.goto(url)
        yield page
        await browser.close()
    assert not errors


def button(page, name):
    return page.get_by_role("button", name=name)


def with_data(where, part):
    return where.locator(f".row button[value*='{part}']")


async def become(page, name):
    await page.locator("#me").click()
    await button(page.locator("#people"), name).click()
    await expect(page.locator("#me")).to_contain_text(name)


async def show(page, chat):
    await page.locator(f".tabs [data-chat={chat}]").click()
    return page.locator(f"#{chat}")


async def flip(page, switch):
    await page.locator("#me").click()
    await page.locator(f"#{switch}").click()
    await page.keyboard.press("Escape")


async def is_in_view(part):
    """Says whether all of it is inside the chat's window, with nothing drawn over its corners or its middle."""
    return await part.evaluate(
        """part => {
          const box = part.getBoundingClientRect();
          const [left, right, top, bottom] = [box.left + 8, box.right - 8, box.top + 1, box.bottom - 1];
          const points = [[(left + right) / 2, top], [(left + right) / 2, bottom]];
          points.push([left, top + 8], [right, top + 8], [left, bottom - 8], [right, bottom - 8]);
          return points.every(([x, y]) => part.contains(document.elementFromPoint(x, y)));
        }"""
    )
