"""The demo has the touch table with no set-up."""

from playwright.async_api import expect

from locales import Words
from tests.demo.test_demo import demo, say
from tests.support.browser import PHONE, browsing, button, flip


async def test_the_groups_link_leads_to_the_touch_table_which_outlasts_a_restart():
    async with demo() as (url, _), browsing(url.replace("127.0.0.1", "localhost"), PHONE) as page:
        for text in ("/trio", "/robo", "/robo", "/comecar"):
            await say(page, "group", text)
        await button(page.locator("#group"), Words("pt-BR").plain("button-touch-table")).click()
        opener, card = page.locator("#private .web-app").last, page.frame_locator("#sheet iframe").locator(".card")
        await opener.click()
        await expect(card.first).to_be_visible()
        await page.locator("#sheet .close").click()

        await flip(page, "limits")
        await expect(page.locator("#limits")).to_be_checked()
        await say(page, "private", "/regras")
        await expect(page.locator("#private .message.own:has-text('/regras') ~ .message").first).to_be_visible()
        await opener.click()
        await expect(card.first).to_be_visible()
