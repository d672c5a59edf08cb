"""The demo's clock can be moved ahead."""

from playwright.async_api import expect

from locales import Words
from tests.demo.test_demo import demo, say
from tests.support.browser import PHONE, browsing, show

WORDS = Words("pt-BR")


async def skip(page, length):
    await page.locator("#skip-time").click()
    await page.locator(f"#skip [value={length}]").click()
    await expect(page.locator("#skip-time")).to_be_disabled()
    await expect(page.locator("#skip-time")).to_be_enabled(timeout=60_000)


async def test_a_skip_is_time_gone_by_and_no_outage():
    async with demo() as (url, _), browsing(url, PHONE) as page:
        await (await show(page, "private")).locator(".intro button").click()
        for text in ("/config silencio 0-0", "/cafe prazo=70min", "/robo", "/robo", "/comecar"):
            await say(page, "group", text)
        private = await show(page, "private")
        await expect(private.locator(".message").last.locator(".text time")).to_be_visible()

        await skip(page, "hour")
        await expect(private.locator(".message").last).to_contain_text("⏰")
        await skip(page, "day")
        await expect(private.locator(".message").last).to_contain_text(WORDS.plain("paused-unattended"))


async def test_a_trip_ends_on_the_way_and_not_before():
    async with demo() as (url, _), browsing(url, PHONE) as page:
        await (await show(page, "private")).locator(".intro button").click()
        for text in ("/config noite 0-0", "/cafe correspondencia", "/robo", "/robo", "/comecar"):
            await say(page, "group", text)
        await say(page, "private", "/viagem 20h esperar")
        private = await show(page, "private")
        await expect(private).to_contain_text("Boa viagem")

        await skip(page, "hour")
        await expect(private).not_to_contain_text(WORDS.plain("trip-over"))
        await skip(page, "day")
        await expect(private).to_contain_text(WORDS.plain("trip-over"))
