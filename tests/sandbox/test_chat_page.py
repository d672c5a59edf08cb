import asyncio
import contextlib

import pytest
from playwright.async_api import expect

from tests.sandbox.scripted_bot import ScriptedBot
from tests.support.browser import PHONE, browsing, button
from tests.support.wording import ENGLISH, words
from tgbot.sandbox.chat import mount

ANA = words("demo-first-person")


@pytest.fixture
async def script(sandbox, bot, clock):
    mount(sandbox)
    script = ScriptedBot(bot, clock)
    running = asyncio.create_task(script.run())
    yield script
    running.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await running


@pytest.fixture
async def page(sandbox, script):
    """This is the chat as Ana sees it, once she has opened a table by tapping the command in the welcome."""
    async with browsing(sandbox.url) as page:
        await page.get_by_role("link", name="/cafe").click()
        await expect(page.locator("#group")).to_contain_text(f"Vez de {ANA} · em 2 minutos")
        yield page


async def test_taps_bring_edits_toasts_and_pop_ups(page, clock, sandbox, until):
    await button(page, "Contar").click()
    await expect(page.locator("#group").get_by_role("status")).to_have_text("Contei 1")
    await expect(page.locator(".text strong em")).to_have_text("1")
    await expect(page.locator(".row .primary")).to_have_css("background-color", "rgb(31, 116, 196)")

    for label, shown in (("Minha mão", "🍮 Pudim ×2 <b>Café</b>"), ("Fora", "https://t.me/other")):
        await button(page, label).click()
        await expect(page.get_by_role("alertdialog")).to_contain_text(shown)
        await button(page, words("demo-ok")).click()

    await button(page, "Ignorar").click()
    await until(lambda: sandbox.open_taps)
    clock.jump(16)
    await expect(page.locator("#group").get_by_role("status")).to_have_text(words("demo-no-answer"))


async def test_on_a_phone_links_switch_chats_and_badges_count_the_unread(page, script):
    await page.set_viewport_size(PHONE)
    await expect(page.locator("#private")).to_be_hidden()
    for label in ("Jogar", "Entrar"):
        await button(page, label).click()
        await expect(page.locator("#group")).to_be_hidden()
        await expect(page.locator("#private .photo:visible").first).to_have_js_property("naturalWidth", 640)
        await page.locator("#private").get_by_role("button", name="Grupo").first.click()
    await button(page, words("demo-private")).click()
    await expect(page.locator("#private .photo:visible")).to_have_count(2)
    assert [text for _, _, text in script.heard[1:]] == ["/start hand", "/start joined"]

    await page.locator(".tabs").get_by_role("button", name=words("demo-group")).click()
    await button(page, words("demo-commands")).click()
    await button(page, "/mao").click()
    await expect(button(page, words("demo-private"))).to_contain_text(f"{words('demo-unread')} 1")
    await button(page, words("demo-private")).click()
    await expect(page.locator(".badge")).to_have_count(0)
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


async def test_the_keyboard_keeps_its_place(page, script):
    await button(page, "Contar").focus()
    for count in (1, 2):
        await page.keyboard.press("Enter")
        await expect(page.locator("#group")).to_contain_text(f"Mesa {count}")
    await page.keyboard.press("Shift+Tab")
    await page.keyboard.press("Enter")
    await expect(button(page, words("demo-ok"))).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(button(page, "Minha mão")).to_be_focused()

    old_table = await page.locator("#group .message").last.get_attribute("data-id")
    await button(page, "Repostar").press("Enter")
    await expect(page.locator(f"#group [data-id='{old_table}']")).to_have_count(0)
    await expect(button(page, "Repostar")).to_be_focused()

    await page.get_by_role("textbox", name=words("demo-message")).press_sequentially("/m")
    await expect(page.locator(".menu button:visible")).to_have_count(2)
    for key in ("ArrowUp", "Enter"):
        await page.keyboard.press(key)
    await expect(page.locator("#group .own").last).to_contain_text("/mesa")
    await expect(page.get_by_role("textbox", name=words("demo-message"))).to_be_focused()


async def test_each_person_has_a_private_chat_a_language_and_a_name_shown_as_typed(page, script):
    name = "<img src=x> & <b>Zé"
    await button(page, words("demo-start")).click()
    await expect(page.locator("#private")).to_contain_text(f"Cartas de {ANA}")
    await button(page, words("demo-add-person")).click()
    await page.get_by_role("dialog").get_by_label(words("demo-language")).select_option("en")
    await page.get_by_label(words("demo-name")).fill(name)
    await page.keyboard.press("Enter")
    await expect(button(page, ENGLISH.words("demo-start"))).to_be_visible()
    await expect(page.locator("#private .message")).to_have_count(0)

    for text in ("<i>oi</i>", "/cafe"):
        await page.get_by_role("textbox", name=ENGLISH.words("demo-message")).fill(text)
        await page.keyboard.press("Enter")
        await expect(page.locator("#group .own").last).to_contain_text(text)
    await expect(page.locator("#group")).to_contain_text(f"Vez de {name} · in 2 minutes")
    assert script.heard[-1] == (name, "en", "/cafe")

    await page.get_by_role("combobox", name=ENGLISH.words("demo-language")).select_option("pt-BR")
    await expect(button(page, words("demo-start"))).to_be_visible()
    await page.locator("#people").get_by_role("button", name=ANA).click()
    await expect(page.locator("#private")).to_contain_text(f"Cartas de {ANA}")
    await expect(page.locator("#group .author:visible").filter(has_text=name)).to_have_count(2)
