"""A finger on the touch table's page, in a real browser. It finds its way by what is lit, as a player does."""

import asyncio
import contextlib
import shutil

from playwright.async_api import async_playwright, expect

from tests.support.browser import STAY_OFFLINE
from tests.support.programs import require
from tests.support.touch import origin_of, page_address

SMALL, TALL = {"width": 320, "height": 480}, {"width": 390, "height": 720}
_OUT_OF_SIGHT = """() => [...document.querySelectorAll(".lit, .hand .card, .row.own .card, .actions .button, .asked")]
  .filter((one) => !one.matches(".flying") && one.offsetWidth)
  .filter((one) => {
    const box = one.getBoundingClientRect();
    return box.left < -1 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  })
  .map((one) => one.outerHTML.slice(0, 120))"""

_MIDDLES = """(parts) => parts.map((one) => one.getBoundingClientRect())
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


class Relay:
    """Stands between the browser and the bot, so that the network can be cut without either being told."""

    def __init__(self, port):
        self.is_cut, self._port, self._writers = False, port, set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.origin = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _connect(self, reader, writer):
        self._writers.add(writer)
        with contextlib.suppress(OSError), contextlib.closing(writer):
            if not self.is_cut:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
                self._writers.add(far_writer)
                await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))

    async def _copy(self, reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(65536):
                if not self.is_cut:
                    writer.write(data)


class Finger:
    def __init__(self, table, page, relay):
        self.table, self.page, self.relay = table, page, relay

    async def tap(self, part):
        """It touches the screen where the part is, so whatever covers the part gets the tap."""
        await self.page.touchscreen.tap(*await self.middle_of(part))

    async def middle_of(self, part):
        await expect(self.page.locator(".flying")).to_have_count(0)
        # A new state makes the buttons afresh, and one that is replaced while it is measured has no box.
        async with asyncio.timeout(30):
            while not (box := await part.bounding_box()):
                continue
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def stop_time(self):
        """From now on the page's time passes only when the test says so."""
        await self.page.clock.pause_at(await self.page.evaluate("Date.now()") / 1000 + 2)

    async def until_asked(self):
        """Touching the cloth skips whatever is still being shown."""
        decision = self.table.position.decision
        async with asyncio.timeout(30):
            while not await self.page.locator(f"#app.own-turn[data-decision='{decision}']").count():
                await self.page.locator("#board").dispatch_event("pointerdown", {"isPrimary": True})

    async def choose(self):
        """Returns what to tap last for some move, having picked a card if one is needed."""
        await self.until_asked()
        assert await self.page.evaluate(_OUT_OF_SIGHT) == []
        lit, hand = self.page.locator(".lit, .actions .danger"), self.page.locator(".hand .card")
        if not await lit.count():
            playable = self.page.locator(".hand .playable")
            await self.tap((playable if await playable.count() else hand).first)
            await expect(self.page.locator(".picked")).to_have_count(1)
        return (lit if await lit.count() else self.page.locator(".actions .button")).first

    async def make(self, last):
        """A button that has only just appeared ignores a tap, so it is tapped until the move is made."""
        made = len(self.table.moves)
        async with asyncio.timeout(30):
            await self.tap(last)
            while len(self.table.moves) == made:
                # The button is found and measured in one step, since it goes as soon as a tap is taken.
                for middle in await self.page.locator("#app.own-turn .actions .danger").evaluate_all(_MIDDLES):
                    await self.page.touchscreen.tap(*middle)
                await self.table.evening.settle()


@contextlib.asynccontextmanager
async def browsing(table, person, viewport=TALL, **options):
    """Fails if the page's script does, or if its policy blocks anything."""
    chromium, evening = require(shutil.which("chromium"), "Chromium"), table.evening
    async with Relay(evening.settings["port"]) as relay, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=STAY_OFFLINE)
        page, errors = await browser.new_page(viewport=viewport, has_touch=True, **options), []
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        await page.clock.install()
        await page.goto(page_address(evening, person, table.id).replace(origin_of(evening), relay.origin))
        yield Finger(table, page, relay)
        await browser.close()
    assert not errors
