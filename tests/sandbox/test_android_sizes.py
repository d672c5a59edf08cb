"""The page lays a message out as Telegram's Android app does."""

import pytest
from playwright.async_api import expect

from tests.sandbox.scripted_bot import keyboard, picture
from tests.support.browser import LAPTOP, PHONE, browsing, flip, show
from tgbot.sandbox.chat import mount

TOO_LONG = "Um rótulo comprido demais para caber em qualquer celular que exista"


@pytest.fixture
def room(sandbox):
    room = mount(sandbox)
    room.say(room.people[0], room.people[0].chat, "/start")
    return room


@pytest.fixture
async def page(sandbox, room):
    async with browsing(sandbox.url, PHONE) as page:
        await expect(page.locator("#me")).to_contain_text("Ana")
        yield page


def row(*labels):
    return {label: {"callback_data": "a"} for label in labels}


async def size(part):
    box = await part.bounding_box()
    return pytest.approx((box["width"], box["height"]), abs=0.1)


async def test_photos_rows_and_labels_have_their_sizes_at_any_width(page, bot, room):
    for chat in (room.people[0].chat, room.group):
        await bot.send_photo(chat.id, picture(620, 164), reply_markup=keyboard(row("A", "B")))
        await bot.send_photo(chat.id, picture(600, 600), reply_markup=keyboard(row(TOO_LONG), row("A", "B", TOO_LONG)))

    for screen in (320, 360, 412):
        await page.set_viewport_size(PHONE | {"width": screen})
        for name, photo, widest in (("private", screen - 74, screen - 15), ("group", screen - 126, screen - 67)):
            chat = await show(page, name)
            photos, rows = chat.locator(".photo:visible"), chat.locator(".row")
            await expect(photos).to_have_count(2)
            assert await size(chat.locator(".log")) == (screen, 640)
            assert [await size(one) for one in await photos.all()] == [(photo, 120), (photo, photo)]
            await expect(photos.first).to_have_css("object-fit", "cover")
            assert [await size(one) for one in await rows.all()] == [(photo, 48), (widest, 48), (widest, 48)]
            for number, count in ((1, 1), (2, 3)):
                label = await rows.nth(number).locator(".label").last.bounding_box()
                assert label["width"] == pytest.approx((widest - 5 * (count - 1) - 2) / count - 15, abs=0.1)
                assert label["x"] + label["width"] < screen
            await expect(chat.locator(".label.faded")).to_have_text([TOO_LONG] * 2)


async def test_a_laptop_shows_both_chats_at_a_small_phones_width_and_no_lower(page, bot, room):
    await page.set_viewport_size(LAPTOP)
    for name, chat, width in (("private", room.people[0].chat, 286), ("group", room.group, 234)):
        await bot.send_photo(chat.id, picture(600, 600))
        await expect(page.locator(f"#{name} .photo:visible")).to_have_css("width", f"{width}px")
        assert (await page.locator(f"#{name} .log").bounding_box())["height"] >= 640


async def test_large_text_scales_words_and_labels_and_outlives_a_reload(page, bot, room):
    await bot.send_message(room.group.id, "Mesa", reply_markup=keyboard(row("Jogar aqui mesmo", "B")))
    text, label = page.locator("#group .text"), page.locator("#group .label").first

    async def expect_sizes(letters, line, label_letters, faded):
        await expect(text).to_have_css("font-size", letters)
        await expect(text).to_have_css("line-height", line)
        await expect(label).to_have_css("font-size", label_letters)
        await expect(page.locator(".faded")).to_have_count(faded)
        assert (await page.locator(".row").bounding_box())["height"] == 48

    await expect_sizes("16px", "21px", "15px", faded=0)
    await flip(page, "large-text")
    await expect_sizes("20.8px", "27.3px", "19.5px", faded=1)
    await page.reload()
    await expect_sizes("20.8px", "27.3px", "19.5px", faded=1)


async def test_a_time_is_written_in_each_format_and_a_countdown_stands_still(page, bot, room, clock):
    written = {
        "": "cru",
        "t": "19:45",
        "T": "19:45:00",
        "d": "17/03/22",
        "D": "17 de março de 2022",
        "w": "qui.",
        "wdt": "qui., 17/03/22, 19:45",
    }
    times = "|".join(f'<tg-time unix="1647557100" format="{form}">cru</tg-time>' for form in written)
    countdown = f'<tg-time unix="{int(clock.now()) + 600}" format="r">logo</tg-time>'
    for text in (times, countdown):
        await bot.send_message(room.group.id, text, "HTML")
    texts = ["|".join(written.values()), "em 10 minutos"]
    await expect(page.locator("#group .text")).to_have_text(texts)

    clock.jump(300)
    await bot.send_message(room.group.id, "depois")
    await expect(page.locator("#group .text")).to_have_text([*texts, "depois"])
