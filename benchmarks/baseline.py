"""The yardstick: python-telegram-bot with its defaults, no rules and no database, making a move's five requests."""

import os
from dataclasses import dataclass, field

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Message, Update
from telegram.ext import ApplicationBuilder, ContextTypes, TypeHandler

SCREEN = "▫️ <b>Bruno</b> · 85 pts · 🍩 Sonho ×2 (30)\n" * 7


@dataclass
class Round:
    table: Message
    people: list[int]
    hands: dict[int, Message] = field(default_factory=dict)

    async def ask(self, bot: Bot, decision: int) -> None:
        person = self.people[decision % len(self.people)]
        moves = [
            InlineKeyboardButton("Descartar", callback_data=f"m:{self.table.chat_id}:{decision}:{n}") for n in range(5)
        ]
        keyboard = InlineKeyboardMarkup.from_column(moves)
        old, self.hands[person] = (
            self.hands[person],
            await bot.send_message(person, SCREEN, "HTML", reply_markup=keyboard),
        )
        await old.delete()


ROUNDS: dict[int, Round] = {}


async def handle(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    if (tap := update.callback_query) and tap.data:
        chat_id, decision = map(int, tap.data.split(":")[1:3])
        links = InlineKeyboardMarkup.from_row([InlineKeyboardButton(label, callback_data=label) for label in "abc"])
        await tap.answer()
        await tap.edit_message_text(SCREEN[: SCREEN.index("\n")], "HTML")
        await ROUNDS[chat_id].table.edit_text(f"{SCREEN}{decision}", "HTML", reply_markup=links)
        await ROUNDS[chat_id].ask(context.bot, decision + 1)
    elif (message := update.message) and message.from_user:
        await _set_up(context.bot, message, message.from_user.id)


async def _set_up(bot: Bot, message: Message, user_id: int) -> None:
    if message.text == "/cafe":
        ROUNDS[message.chat_id] = Round(await bot.send_message(message.chat_id, SCREEN, "HTML"), [user_id])
    elif message.text == "/entrar":
        ROUNDS[message.chat_id].people.append(user_id)
    elif message.text == "/comecar":
        dealt = ROUNDS[message.chat_id]
        dealt.hands = {person: await bot.send_message(person, SCREEN, "HTML") for person in dealt.people}
        await dealt.ask(bot, 0)


if __name__ == "__main__":
    builder = ApplicationBuilder().token(os.environ["TELEGRAM_BOT_TOKEN"]).concurrent_updates(True)
    application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
    application.add_handler(TypeHandler(Update, handle))
    application.run_polling()
