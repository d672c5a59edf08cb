"""The demo's clock can be moved ahead."""

from playwright.async_api import expect

from tests.demo.test_demo import demo, say, show
from tests.support.browser import PHONE, browsing, button
from tests.support.wording import pattern, words


async def skip(page, key):
    await page.locator("#skip-time").click()
    await button(page, words(key)).click()
    await expect(page.locator("#skip-time")).to_be_disabled()
    await expect(page.locator("#skip-time")).to_be_enabled(timeout=60_000)


async def test_a_skip_is_time_gone_by_and_no_outage():
    async with demo() as (url, _), browsing(url, PHONE) as page:
        await button(await show(page, "private"), words("demo-start")).click()
        for text in ("/config silencio 0-0", "/cafe prazo=70min", "/robo", "/robo", "/comecar"):
            await say(page, "group", text)
        private = await show(page, "private")
        await expect(private.locator(".message").last).to_contain_text(pattern("with-deadline", "deadline"))

        await skip(page, "demo-skip-hour")
        await expect(private.locator(".message").last).to_contain_text(pattern("reminder"))
        await skip(page, "demo-skip-day")
        await expect(private.locator(".message").last).to_contain_text(words("paused-unattended"))


async def test_a_trip_ends_on_the_way_and_not_before():
    async with demo() as (url, _), browsing(url, PHONE) as page:
        await button(await show(page, "private"), words("demo-start")).click()
        for text in ("/config noite 0-0", "/cafe correspondencia", "/robo", "/robo", "/comecar"):
            await say(page, "group", text)
        await say(page, "private", "/viagem 20h esperar")
        private = await show(page, "private")
        await expect(private).to_contain_text(pattern("trip-begun"))

        await skip(page, "demo-skip-hour")
        await expect(private).not_to_contain_text(words("trip-over"))
        await skip(page, "demo-skip-day")
        await expect(private).to_contain_text(words("trip-over"))
