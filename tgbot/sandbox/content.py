"""What a message may hold. Lengths are counted in UTF-16 units, the strictest reading of Telegram's limits."""

import re
from urllib.parse import parse_qs, urlsplit

from tgbot.sandbox.errors import BadContent, Json
from tgbot.sandbox.markup import parse_html, parse_plain
from tgbot.sandbox.model import Chat, Keyboard
from tgbot.sandbox.rich_text import RichText, utf16_length

MAX_TEXT = 4096
MAX_EPHEMERAL_EDIT = 1024
_MAX_RAW_BYTES = 32768
_MAX_COPY = 256
_MAX_CAPTION = 1024
_MAX_ROW = 8
_MAX_BUTTONS = 100
_STYLES = (None, "danger", "success", "primary")
_ACTIONS = {"callback_data", "url", "copy_text", "switch_inline_query", "switch_inline_query_current_chat", "web_app"}
_START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


def read_text(params: Json, too_long: str, limit: int = MAX_TEXT) -> RichText:
    content = _parse(params, "text")
    if not content.text:
        raise BadContent("message text is empty")
    if utf16_length(content.text) > limit:
        raise BadContent(too_long)
    return content


def read_caption(params: Json, too_long: str) -> RichText:
    content = _parse(params, "caption")
    if utf16_length(content.text) > _MAX_CAPTION:
        raise BadContent(too_long)
    return content


def read_caption_above(params: Json) -> bool:
    """Each request chooses anew, so an edit that does not ask for it puts the caption back below the photo."""
    return params.get("show_caption_above_media") is True


def read_keyboard(params: Json, chat: Chat) -> Keyboard:
    """Where Telegram would silently drop buttons, the sandbox refuses, so that the loss is noticed."""
    keyboard: Keyboard = [row for row in params.get("reply_markup", {}).get("inline_keyboard", []) if row]
    if any(len(row) > _MAX_ROW for row in keyboard) or sum(map(len, keyboard)) > _MAX_BUTTONS:
        raise BadContent("reply markup is too long")
    for row in keyboard:
        for button in row:
            _check_button(button)
            if "web_app" in button:
                _check_web_app(button["web_app"], chat)
    return keyboard


def start_payload(url: str, username: str) -> str | None:
    """Returns what follows /start when `url` is opened, or None if it is not a valid link that starts this bot."""
    link = re.fullmatch(rf"(?:https?://)?t\.me/{username}/?\?start=(.*)", url, re.IGNORECASE)
    return link[1] if link and _START_PAYLOAD.fullmatch(link[1]) else None


def _parse(params: Json, name: str) -> RichText:
    raw, mode = str(params.get(name, "")), params.get("parse_mode", "").lower()
    if len(raw.encode(errors="replace")) > _MAX_RAW_BYTES:
        raise BadContent("text is too long")
    if mode not in ("", "html"):
        raise BadContent("unsupported parse_mode")
    return parse_html(raw) if mode else parse_plain(raw)


def _check_button(button: Json) -> None:
    if not str(button.get("text", "")).strip():
        raise BadContent("can't parse inline keyboard button: the label is empty")
    if _ACTIONS.isdisjoint(button):
        raise BadContent("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
    if button.get("style") not in _STYLES:
        raise BadContent("can't parse inline keyboard button: invalid button style specified")
    if "callback_data" in button and not 1 <= len(str(button["callback_data"]).encode()) <= 64:
        raise BadContent("BUTTON_DATA_INVALID")
    if "copy_text" in button and not _is_valid_copy(button["copy_text"]):
        raise BadContent("BUTTON_COPY_TEXT_INVALID")
    if "url" in button and not _is_valid_link(button["url"]):
        raise BadContent("BUTTON_URL_INVALID")


def _check_web_app(web_app: object, chat: Chat) -> None:
    """Telegram takes only HTTPS. The sandbox also takes this machine, where the demo has no certificate."""
    if not chat.is_private:
        raise BadContent("BUTTON_TYPE_INVALID")
    url = str(web_app.get("url", "")) if isinstance(web_app, dict) else ""
    if not url.startswith(("https://", "http://127.0.0.1:")):
        raise BadContent(f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed")


def _is_valid_copy(copy: object) -> bool:
    return isinstance(copy, dict) and 1 <= utf16_length(str(copy.get("text", ""))) <= _MAX_COPY


def _is_valid_link(url: str) -> bool:
    link = urlsplit(url)
    payloads = parse_qs(link.query).get("start", []) if link.netloc == "t.me" else []
    return link.scheme in ("http", "https", "tg") and all(map(_START_PAYLOAD.fullmatch, payloads))
