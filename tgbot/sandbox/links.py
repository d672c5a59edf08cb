"""The stretches of plain text that Telegram makes tappable by itself."""

import re
from collections.abc import Iterable, Iterator

from tgbot.sandbox.rich_text import Entity, RichText, utf16_length

# Telegram knows every top-level domain. This list has the commonest, and takes any two letters for a country's.
_TOP_LEVEL = (
    "app|art|bet|biz|blog|cafe|casa|click|club|com|dev|edu|fun|game|games|gov|info|link|live|net|online|org|page|"
    "pro|shop|site|store|tech|top|vip|win|xyz|[a-z]{2}"
)
_DOMAIN = rf"(?:[^\W_][\w-]{{0,62}}\.){{1,8}}(?:{_TOP_LEVEL})(?![\w-])"
_HOST = rf"(?:{_DOMAIN}|\d{{1,3}}(?:\.\d{{1,3}}){{3}}(?!\w))"
_PATH = r"""(?:[/?#](?:[^\s<>"]*[^\s<>".,:;!?')])?)?"""
_PATTERNS = {  # Where two links overlap, the earlier kind wins.
    "email": re.compile(rf"(?<![\w.+-])[\w.+-]{{1,64}}@{_DOMAIN}", re.IGNORECASE),
    "url": re.compile(rf"(?<![\w@-])(?:(?:https?://)?{_HOST}(?::\d{{1,5}})?|tg://\w+){_PATH}", re.IGNORECASE),
    "bot_command": re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])"),
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{3,32}(?!\w)"),
    "hashtag": re.compile(r"(?<!\w)#(?=[\d_]*[^\W\d_])\w+"),
}
_NEVER_LINKED = ("code", "pre", "text_link", "text_mention", "date_time")


def find_links(content: RichText) -> list[Entity]:
    """Returns the commands, mentions, hashtags, and web and mail addresses, in reading order."""
    links: list[Entity] = []
    for kind in _PATTERNS:
        links += [link for link in _find(kind, content.text, content.entities) if not any(map(link.overlaps, links))]
    return sorted(links, key=lambda link: link.offset)


def find_commands(text: str, marked: Iterable[Entity]) -> list[Entity]:
    return list(_find("bot_command", text, marked))


def _find(kind: str, text: str, marked: Iterable[Entity]) -> Iterator[Entity]:
    for match in _PATTERNS[kind].finditer(text):
        link = Entity(kind, utf16_length(text[: match.start()]), utf16_length(match[0]))
        if not any(entity.type in _NEVER_LINKED and entity.overlaps(link) for entity in marked):
            yield link
