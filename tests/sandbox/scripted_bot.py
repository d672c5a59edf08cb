"""This bot is just big enough to put every kind of thing on the chat page."""

import io
from html import escape

from PIL import Image
from telegram import InlineKeyboardButton, InlineKeyboardMarkup


def keyboard(*rows):
    return InlineKeyboardMarkup([[InlineKeyboardButton(label, **rest) for label, rest in row.items()] for row in rows])


def picture(width, height):
    data = io.BytesIO()
    Image.new("RGB", (width, height), "tan").save(data, "PNG")
    return data.getvalue()


class ScriptedBot:
    def __init__(self, bot, clock):
        self.bot = bot
        self.clock = clock
        self.count = 0
        self.heard = []

    async def run(self):
        await self.bot.set_my_commands([("cafe", "Jogar Café da Tarde"), ("mao", "Ver a mão"), ("mesa", "Ver a mesa")])
        offset = None
        while True:
            for update in await self.bot.get_updates(offset, timeout=50):
                offset = update.update_id + 1
                if update.my_chat_member:
                    await update.effective_chat.send_message("<b>Olá!</b> Mande /cafe para jogar.", "HTML")
                elif update.callback_query:
                    await self.on_tap(update.callback_query)
                elif update.message.text:
                    await self.on_text(update.message)

    async def on_text(self, message):
        self.heard.append((message.from_user.first_name, message.from_user.language_code, message.text))
        if message.text == "/cafe":
            await message.chat.send_message(**self.table(message.from_user))
        elif message.text == "/mao":
            await self.bot.send_message(message.from_user.id, "Sua mão")
        elif message.text.startswith("/start"):
            back = keyboard({"Grupo": {"url": "https://t.me/c/1/1"}})
            await message.chat.send_photo(picture(640, 280), f"Cartas de {message.chat.first_name}", reply_markup=back)

    async def on_tap(self, query):
        if query.data == "count":
            self.count += 1
            await query.answer(f"Contei {self.count}")
            await query.edit_message_text(**self.table(query.from_user))
        elif query.data == "repost":
            await query.answer()
            await query.message.delete()
            await query.message.chat.send_message(**self.table(query.from_user))
        elif query.data == "peek":
            await query.answer("🍮 Pudim ×2\n<b>Café</b>", show_alert=True)
        elif query.data == "join":
            await query.answer(url=f"https://t.me/{self.bot.username}?start=joined")

    def table(self, user):
        deadline = f'<tg-time unix="{int(self.clock.now()) + 120}" format="r">logo</tg-time>'
        name = f'<a href="tg://user?id={user.id}">{escape(user.first_name)}</a>'
        buttons = keyboard(
            {"Minha mão": {"callback_data": "peek"}, "Contar": {"callback_data": "count", "style": "success"}},
            {"Entrar": {"callback_data": "join", "style": "primary"}, "Ignorar": {"callback_data": f"{self.count}"}},
            {
                "Repostar a mesa com um rótulo comprido demais para caber": {
                    "callback_data": "repost",
                    "style": "danger",
                }
            },
            {"Jogar": {"url": f"https://t.me/{self.bot.username}?start=hand"}, "Fora": {"url": "https://t.me/other"}},
        )
        text = f"☕ <b>Mesa <i>{self.count}</i></b>\nVez de {name} · {deadline}"
        return {"text": text, "parse_mode": "HTML", "reply_markup": buttons}
