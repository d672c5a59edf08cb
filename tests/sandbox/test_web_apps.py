"""The sandbox takes a Mini App's button where Telegram does, and the demo's page opens it in a sheet."""

from urllib.parse import parse_qs, urlsplit

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo
from telegram.error import BadRequest

from tests.support.browser import PHONE, become, browsing, show
from tgbot.matches.pace import DAY
from tgbot.sandbox.chat import mount
from tgbot.web.init_data import user_in

APP = """<!doctype html><script>
  const heard = {};
  const post = (eventType, eventData = "") => parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  onmessage = ({ data }) => (heard[JSON.parse(data).eventType] = JSON.parse(data).eventData ?? true);
  for (const name of ["ready", "request_viewport", "request_theme"]) post(`web_app_${name}`);
</script>"""


def opener(url="https://app.invalid/"):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Open", web_app=WebAppInfo(url))]])


@pytest.fixture
async def app_url():
    async def page(_):
        return web.Response(text=APP, content_type="text/html")

    app = web.Application()
    app.router.add_get("/", page)
    async with TestServer(app) as server:
        yield str(server.make_url("/"))


async def opened_app(page):
    return await (await page.locator("#sheet iframe.ready").element_handle()).content_frame()


async def test_a_web_app_button_is_refused_in_a_group(bot, group):
    sent = await bot.send_message(group.id, "Table")
    for request in (bot.send_message(group.id, "Table", reply_markup=opener()), sent.edit_reply_markup(opener())):
        with pytest.raises(BadRequest, match=r"(?i)BUTTON_TYPE_INVALID"):
            await request


async def test_a_web_app_needs_https(sandbox, bot, ana):
    sandbox.say(ana, ana.chat, "/start")
    await bot.send_message(ana.id, "Hand", reply_markup=opener())
    with pytest.raises(BadRequest, match=r"(?i)only https"):
        await bot.send_message(ana.id, "Hand", reply_markup=opener("http://app.invalid/"))


@pytest.mark.parametrize("has_one", [False, True])
async def test_the_bot_is_told_whether_it_has_a_main_app(sandbox, bot, has_one):
    sandbox.profile.has_main_web_app = has_one
    assert (await bot.get_me()).has_main_web_app is has_one


async def test_the_sheet_speaks_telegrams_protocol_for_whoever_is_chosen(sandbox, bot, clock, app_url):
    room = mount(sandbox)
    ana, bruno, carla = room.people
    clock.jump(30 * DAY)
    for person in (ana, bruno):
        room.say(person, person.chat, "/start")
        await bot.send_message(person.id, "Hand", reply_markup=opener(app_url))

    def visitor(app):
        (data,) = parse_qs(urlsplit(app.url).fragment)["tgWebAppData"]
        return user_in(data, sandbox.token, clock.now()).id

    async with browsing(sandbox.url, PHONE) as page:
        sheet, button = page.locator("#sheet"), (await show(page, "private")).locator(".web-app")
        await button.click()
        app = await opened_app(page)
        assert visitor(app) == ana.id
        assert await sheet.bounding_box() == {"x": 0, "y": 0} | PHONE
        await app.wait_for_function("heard.viewport_changed?.height === innerHeight")

        light = await (await app.wait_for_function("heard.theme_changed?.theme_params.bg_color")).json_value()
        await page.emulate_media(color_scheme="dark")
        await app.wait_for_function("light => heard.theme_changed.theme_params.bg_color < light", arg=light)
        await app.evaluate("post('web_app_set_header_color', { color: '#010203' })")
        await expect(sheet.locator("header")).to_have_css("background-color", "rgb(1, 2, 3)")

        await expect(sheet.locator(".back")).to_be_hidden()
        await app.evaluate("post('web_app_setup_back_button', { is_visible: true })")
        await sheet.locator(".back").click()
        await app.wait_for_function("heard.back_button_pressed")

        room.is_skipping = True
        room.say(carla, room.group, "Good night")
        await app.wait_for_function("heard.visibility_changed?.is_visible === false")
        room.is_skipping = False

        await become(page, bruno.name)
        assert visitor(await opened_app(page)) == bruno.id
        await (await opened_app(page)).evaluate("setTimeout(post, 0, 'web_app_close')")
        await expect(sheet).to_be_hidden()

        await button.click()
        await opened_app(page)
        await become(page, carla.name)
        await expect(sheet).to_be_hidden()
        await expect(page.locator("iframe")).to_have_count(0)
