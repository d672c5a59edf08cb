"""What the doctor's messages hold."""

from datetime import UTC, datetime

from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup

from locales import DEFAULT_LANGUAGE, Html, Words
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Face, HandStrip

_WORDS = Words(DEFAULT_LANGUAGE)
PLAIN, EDITED = _WORDS.plain("doctor-plain"), _WORDS.plain("doctor-edited")


def rich_text(now: float, user_id: int) -> Html:
    time = f'<tg-time unix="{int(now)}" format="t">{datetime.fromtimestamp(now, UTC):%H:%M} UTC</tg-time>'
    mention = f'<a href="tg://user?id={user_id}">{_WORDS("doctor-mention")}</a>'
    return _WORDS("doctor-text", time=Html(time), mention=Html(mention))


def buttons(link: str) -> InlineKeyboardMarkup:
    label = _WORDS.plain("doctor-button")
    styled = [
        InlineKeyboardButton(label, callback_data="doctor", style=style) for style in ("primary", "success", "danger")
    ]
    others = [InlineKeyboardButton(label, url=link), InlineKeyboardButton(label, copy_text=CopyTextButton(link))]
    return InlineKeyboardMarkup([styled, others])


def photo(number: int) -> bytes:
    """Draws a hand of three Trio cards."""
    return draw(HandStrip((Face("number", "", str(number)),) * 3, empty=""))
