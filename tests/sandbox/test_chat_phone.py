"""The page on a small phone, with the test itself as the bot."""

import io
from urllib.parse import urlencode

import pytest
from PIL import Image
from playwright.async_api import expect
from telegram import CopyTextButton

from tests.sandbox.scripted_bot import keyboard
from tests.support.browser import browsing, button
from tests.support.wording import words
from tgbot.sandbox.chat import mount

ANA, BRUNO, CARLA = (words(f"demo-{nth}-person") for nth in ("first", "second", "third"))
LINE = "🍮 Tio Zeca levou seu Sonho com Geleia"
IN_VIEW = """message => {
  const [inner, outer] = [message, message.closest(".log")].map(node => node.getBoundingClientRect());
  return inner.top >= outer.top - 0.5 && inner.bottom <= outer.bottom + 0.5;
}"""


@pytest.fixture
def room(sandbox):
    return mount(sandbox)


@pytest.fixture
async def page(sandbox, room):
    async with browsing(sandbox.url, {"width": 390, "height": 720}) as page:
        await expect(page.locator("#me")).to_contain_text(ANA)
        yield page


def picture(height):
    data = io.BytesIO()
    Image.new("RGB", (620, 2 * height), "tan").save(data, "PNG")
    return data.getvalue()


def lines(count):
    return "\n".join([LINE] * count)


async def become(page, name):
    await page.locator("#me").click()
    await button(page.locator("#people"), name).click()
    await expect(page.locator("#me")).to_contain_text(name)


async def test_a_message_of_640_px_is_wholly_in_view_when_sent_and_when_edited(page, bot, room):
    group, last = room.group.id, page.locator("#group .message").last
    caption = f"{lines(4)}\n<blockquote expandable>{lines(9)}</blockquote>"
    rows = keyboard(
        *[{"Um rótulo comprido demais para caber": {"callback_data": "a"}, "B": {"callback_data": "b"}}] * 4
    )
    picture_height = 640 - 16 - 21 * (4 + 3) - 42 * 4
    await bot.send_message(group, lines(40))
    sent = await bot.send_photo(group, picture(picture_height), caption, parse_mode="HTML", reply_markup=rows)
    await expect(last.locator(".photo")).to_have_js_property("naturalWidth", 620)
    box = await last.locator(".stack").bounding_box()
    assert (box["width"], box["height"]) == (310, 640)
    assert await last.evaluate(IN_VIEW)
    assert await button(last, "Um rótulo").first.evaluate("node => node.scrollWidth > node.clientWidth")

    await bot.edit_message_caption(group, sent.id, caption="curta", reply_markup=rows)
    await expect(last).to_contain_text("curta")
    await bot.send_message(group, "depois")
    table = page.locator("#group .message").nth(1)
    await expect(last).to_contain_text("depois")
    await table.get_by_role("button", name="B", exact=True).last.click()
    await bot.edit_message_caption(group, sent.id, caption=caption, parse_mode="HTML", reply_markup=rows)
    await expect(table).to_contain_text(LINE)
    assert await table.evaluate(IN_VIEW)

    await bot.send_message(group, f"{lines(28)}\nfim")
    await expect(last).to_contain_text("fim")
    assert await last.evaluate(IN_VIEW)


async def test_a_quote_shows_three_lines_and_stays_unfolded_across_edits(page, bot, room):
    quote = page.locator("blockquote")
    sent = await bot.send_message(room.group.id, f"<blockquote expandable>{lines(6)}</blockquote>", "HTML")
    await expect(quote).to_have_css("height", "63px")
    await quote.click()
    await expect(quote).to_have_css("height", "126px")
    await sent.edit_text(f"Antes\n<blockquote expandable>{lines(7)}</blockquote>", "HTML")
    await expect(quote).to_have_css("height", "147px")
    await quote.press("Enter")
    await expect(quote).to_have_css("height", "63px")


async def test_what_rings_is_told_from_what_is_silent(page, bot, room):
    await button(page, words("demo-private")).click()
    for silent in (False, True, True):
        await bot.send_message(room.group.id, "mesa", disable_notification=silent)
    await expect(page.locator(".tabs .rang")).to_have_text(f"{words('demo-unread')} 1")
    await expect(page.locator(".tabs .silent")).to_have_text(f"{words('demo-unread-silent')} 2")
    await button(page, words("demo-group")).click()
    await expect(page.get_by_role("img", name=words("demo-rings"))).to_have_count(1)
    await expect(page.locator(".badge")).to_have_count(0)


async def test_links_documents_and_copy_buttons_work(page, bot, room):
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    copy = keyboard({"Copiar": {"copy_text": CopyTextButton("segredo")}})
    caption = "<b>evil.com</b> @someone <code>/sair</code> /\u2060sair"
    await bot.send_document(room.group.id, b"{}", caption, parse_mode="HTML", filename="jogo.json", reply_markup=copy)
    await expect(page.locator(".text a")).to_have_text(["evil.com", "@someone"])
    async with page.expect_download() as started:
        await page.get_by_role("link", name="jogo.json").click()
    download = await started.value
    assert (download.suggested_filename, (await download.path()).read_bytes()) == ("jogo.json", b"{}")
    await button(page, "Copiar").click()
    await expect(page.locator("#group .toast")).to_have_text(words("demo-copied"))
    assert await page.evaluate("navigator.clipboard.readText()") == "segredo"


async def test_a_link_is_passed_to_a_friend_who_follows_it(page, bot, room):
    link, bruno = f"https://t.me/{bot.username}?start=convite-1", room.people[1]
    share = "https://t.me/share/url?" + urlencode({"url": link, "text": "Vem jogar"})
    await bot.send_message(room.group.id, "Convite", reply_markup=keyboard({"Enviar link": {"url": share}}))
    await button(page, "Enviar link").click()
    await button(page.get_by_role("dialog"), BRUNO).click()
    await expect(page.locator("#group .toast")).to_have_text(f"{words('demo-shared-with')} {BRUNO}")
    assert not bruno.chat.history
    await become(page, BRUNO)
    await button(page, words("demo-private")).click()
    await page.get_by_role("link", name=link).click()
    await expect(page.locator("#private .own")).to_be_visible()
    heard = (await bot.get_updates())[-1].message
    assert (heard.chat.id, heard.text) == (bruno.id, "/start convite-1")


async def test_an_ephemeral_message_is_for_its_receiver_alone(page, sandbox, bot, room, until):
    sandbox.promote_bot(room.group)
    wish = {"ephemeral_message_parameters": {"receiver_user_id": room.people[1].id}}
    moves = keyboard({"Comprar": {"callback_data": "draw"}})
    await bot.send_message(room.group.id, "Sua mão", reply_markup=moves, api_kwargs=wish)
    await bot.send_message(room.group.id, "Mesa")
    await expect(page.locator("#group .text")).to_have_text(["Mesa"])
    await become(page, BRUNO)
    await expect(page.locator("#group .text")).to_have_text(["Sua mão", "Mesa"])
    await expect(page.locator(".ephemeral")).to_contain_text(words("demo-only-you"))
    await button(page, "Comprar").click()
    await until(lambda: sandbox.open_taps)
    assert sandbox.updates.pending()[-1].payload["message"]["ephemeral_message_id"] == 1


async def test_a_draft_outlives_a_failed_send_and_a_reload_and_stays_with_its_person(page, room):
    box = page.get_by_role("textbox", name=words("demo-message"))
    await become(page, BRUNO)
    await button(page, words("demo-private")).click()
    await button(page, words("demo-start")).click()
    await box.fill("rascunho")
    await page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError('offline')); }")
    await box.press("Enter")
    await expect(page.locator("#private .toast")).to_contain_text(words("demo-failed"))
    await expect(box).to_have_value("rascunho")

    await page.reload()
    await expect(page.locator("#me")).to_contain_text(BRUNO)
    await expect(page.locator("#private input:visible")).to_have_value("rascunho")
    await button(page, words("demo-group")).click()
    await box.fill("só meu")
    await become(page, CARLA)
    await expect(box).to_have_value("")
    await become(page, BRUNO)
    await expect(box).to_have_value("só meu")
    await box.press("Enter")
    await expect(page.locator("#group .own")).to_contain_text("só meu")
    await expect(box).to_have_value("")


async def test_among_seven_people_my_name_is_whole(page, room):
    for name in ("Davi", "Eva", "Fábio", "Maria Aparecida"):
        room.add_person(name, "pt-BR")
    await become(page, "Maria Aparecida")
    assert await page.locator("#me bdi").evaluate(
        "node => node.clientWidth > 0 && node.scrollWidth <= node.clientWidth"
    )
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
