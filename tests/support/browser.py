"""A real browser, which can reach nothing but this machine."""

import contextlib
import shutil

from playwright.async_api import async_playwright, expect

from tests.support.programs import require

PHONE = {"width": 360, "height": 780}
LAPTOP = {"width": 1200, "height": 780}
STAY_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]

expect.set_options(timeout=15_000)


@contextlib.asynccontextmanager
async def browsing(url, viewport=LAPTOP):
    """Fails if the page's script does."""
    chromium = require(shutil.which("chromium"), "Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=STAY_OFFLINE)
        page = await browser.new_page(viewport=viewport)
        errors = []
        page.on("pageerror", errors.append)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        await page.goto(url)
        yield page
        await browser.close()
    assert not errors


def button(page, name):
    return page.get_by_role("button", name=name)
