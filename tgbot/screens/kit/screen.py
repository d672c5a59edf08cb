"""The content of one message."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple, Self, get_args

from pydantic import TypeAdapter

from locales import Html, join, strip_markup
from tgbot.pictures.spec import Drawing

GREEN, BLUE, RED = "success", "primary", "danger"
CAPTION_UNITS, MESSAGE_UNITS = 1024, 4096


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    copy: str | None = None  # A press puts this on the clipboard.
    web_app: str | None = None  # A press opens this page as a Mini App. Telegram allows that only in private.


Rows = Sequence[Sequence[Button]]


@dataclass(frozen=True, slots=True)
class Screen:
    text: Html
    rows: Rows = ()
    picture: Drawing | None = None
    # The text does not repeat the picture, so this makes the screen to send if the picture cannot go.
    in_words: Callable[[], "Screen | None"] | None = field(default=None, compare=False, repr=False)

    def without_picture(self) -> "Screen":
        return (self.in_words() if self.in_words else None) or Screen(self.text, self.rows)

    def digest(self) -> str:
        content = json.dumps((self.text, [row for row in self.rows if row], self.picture))
        return hashlib.blake2b(content.encode(), digest_size=12).hexdigest()

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"text": self.text, "rows": [[list(button) for button in row] for row in self.rows]}
        if self.picture:
            kind = type(self.picture).__name__
            data["picture"] = {"kind": kind, "fields": _adapter(kind).dump_python(self.picture, mode="json")}
            data["in_words"] = self.without_picture().to_json()
        return data

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        stored = data.get("picture")
        picture = _adapter(stored["kind"]).validate_python(stored["fields"]) if stored else None
        rows = [[Button(*button) for button in row] for row in data["rows"]]
        in_words = partial(cls.from_json, data["in_words"]) if "in_words" in data else None
        return cls(Html(data["text"]), rows, picture, in_words)


@cache
def _adapter(kind: str) -> TypeAdapter[Drawing]:
    return TypeAdapter(next(one for one in get_args(Drawing) if one.__name__ == kind))


def lines(*parts: str | None) -> Html:
    return join("\n", parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", parts)


def dotted(*parts: str | None) -> Html:
    return join(" · ", parts)


def units(text: str) -> int:
    """Returns the length as Telegram may count it."""
    return len(text.encode("utf-16-le")) // 2


def fits(text: str, limit: int) -> bool:
    """Telegram counts the text without its markup, and with the joiners that keep a name from becoming a link."""
    return units(text) <= limit or units(strip_markup(text)) + text.count("\u2060") <= limit
