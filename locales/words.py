"""Formats Fluent messages as Telegram HTML, escaping every argument."""

import html
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fluent.runtime import FluentBundle, FluentResource

DEFAULT_LANGUAGE = "pt-BR"
FOLDERS = [Path(__file__).parent]
_JOINER = "\N{WORD JOINER}"
_LINKABLE = re.compile(r"(?<=[/@#$])(?=\w)|(?<=\S[.。])(?=\w)")
_KEY = re.compile(r"^([a-z][\w-]*) *=", re.MULTILINE)
_TAG = re.compile(f"<[^>]*>|{_JOINER}")


class Html(str):
    """The bot's own markup. Any other string is somebody's text, and is escaped on its way into a message."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else _escaped(text)


@lru_cache(maxsize=4096)  # One move escapes the same few names some two hundred times.
def _escaped(text: str) -> Html:
    """Telegram would make a command of "/sair" and a link of "evil.com", but not across an invisible joiner."""
    return Html(html.escape(_LINKABLE.sub(_JOINER, text), quote=False))


def join(separator: str, parts: Iterable[str | None]) -> Html:
    """Empty parts are left out."""
    return Html(separator.join([part if isinstance(part, Html) else _escaped(part) for part in parts if part]))


def strip_markup(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


@cache
def languages() -> tuple[str, ...]:
    found = {file.parent.name for file in FOLDERS[0].glob("*/*.ftl")}
    return (DEFAULT_LANGUAGE, *sorted(found - {DEFAULT_LANGUAGE}))


def spoken_language(code: str | None) -> str | None:
    """Returns the bot's language for a tag such as `en-GB`, if it has one."""
    spoken = (code or "").lower().partition("-")[0]
    return next((known for known in languages() if known.lower().partition("-")[0] == spoken), None)


def closest_language(code: str | None) -> str:
    return spoken_language(code) or DEFAULT_LANGUAGE


class Words(NamedTuple):
    language: str

    def __call__(self, key: str, /, **arguments: str | int) -> Html:
        return _format(self.language, key, **arguments)

    def plain(self, key: str, /, **arguments: str | int) -> str:
        """Formats a message for a button or a pop-up, which take no markup."""
        return _format_plain(self.language, key, **arguments)

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)

    def keys_with(self, prefix: str) -> list[str]:
        return [key for key in _keys() if key.startswith(prefix)]

    def listing(self, items: Iterable[str]) -> Html:
        """Joins the items as in "Ana, Bia e Caio"."""
        *most, last = items
        return self("listing", most=join(", ", most), last=last) if most else escape(last)


@cache
def _keys() -> list[str]:
    files = sorted((FOLDERS[0] / DEFAULT_LANGUAGE).rglob("*.ftl"))
    return [key for file in files for key in _KEY.findall(file.read_text(encoding="utf-8-sig"))]


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    # The first definition of a message wins, so the default language only fills gaps.
    for folder in dict.fromkeys([root / name for name in (language, DEFAULT_LANGUAGE) for root in FOLDERS]):
        for file in sorted(folder.rglob("*.ftl")):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8-sig")))
    return bundle


@lru_cache(maxsize=4096, typed=True)
def _format_plain(language: str, key: str, /, **arguments: str | int) -> str:
    return strip_markup(_format(language, key, **arguments))


# The cache is typed because an `Html` equals the plain string with the same letters, which must be escaped.
@lru_cache(maxsize=8192, typed=True)
def _format(language: str, key: str, /, **arguments: str | int) -> Html:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"message {key} has no text in {language}")
    escaped = {name: escape(value) if isinstance(value, str) else value for name, value in arguments.items()}
    text, errors = bundle.format_pattern(pattern, escaped)
    if errors:
        raise LookupError(f"message {key} in {language}: {errors[0]}")
    return Html(text)
