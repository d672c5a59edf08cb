"""Telegram's HTML: a few tags and four named escapes, turned into plain text and entities."""

import re
from dataclasses import replace

from tgbot.sandbox.errors import BadContent
from tgbot.sandbox.links import find_commands
from tgbot.sandbox.rich_text import Entity, RichText, utf16_length

MAX_ENTITIES = 100

_TAGS = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
_NAMED_ESCAPES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_MENTION = re.compile(r"tg://user\?id=(\d+)")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


def parse_plain(text: str) -> RichText:
    return _finish(text, [])


def parse_html(html: str) -> RichText:
    pieces: list[str] = []
    entities: list[Entity] = []
    unclosed: list[tuple[str, Entity]] = []
    length = position = 0
    for tag in _TAG.finditer(html):
        pieces.append(_unescape(html[position : tag.start()]))
        length += utf16_length(pieces[-1])
        position = tag.end()
        name = tag[2].lower()
        if not tag[1]:
            unclosed.append((name, _open(tag, length)))
            continue
        if not unclosed or not tag[4]:
            raise _unparsable(f"{'Unclosed' if unclosed else 'Unexpected'} end tag {_place(tag)}")
        expected, entity = unclosed.pop()
        if name not in ("", expected):
            raise _unparsable(f'Unmatched end tag {_place(tag)}, expected "</{expected}>", found "</{name}>"')
        entities.append(replace(entity, length=length - entity.offset))
    if unclosed:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return _finish("".join(pieces) + _unescape(html[position:]), entities[:MAX_ENTITIES])


def _open(tag: re.Match[str], offset: int) -> Entity:
    name = tag[2].lower()
    if name not in _TAGS and (tag[3] or tag[4]):
        raise _unparsable(f'Unsupported start tag "{name}" {_place(tag)}')
    if not tag[4]:
        raise _unparsable(f"Unclosed start tag {_place(tag)}")
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag[3])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_place(tag)}')
    if name == "a":
        url = attributes.get("href", "")
        mention = _MENTION.fullmatch(url)
        return (
            Entity("text_mention", offset, user_id=int(mention[1])) if mention else Entity(_TAGS[name], offset, url=url)
        )
    if name == "tg-time":
        moment, style = attributes.get("unix", ""), attributes.get("format", "")
        if not moment.isdecimal() or not _TIME_FORMAT.fullmatch(style):
            raise _unparsable("Invalid date format used")
        return Entity(_TAGS[name], offset, unix_time=int(moment), date_time_format=style)
    return Entity("expandable_blockquote" if "expandable" in attributes else _TAGS[name], offset)


def _finish(untrimmed: str, marked: list[Entity]) -> RichText:
    """Trims the text and marks its commands, as Telegram does with every message."""
    text = untrimmed.strip()
    shift, size = len(untrimmed) - len(untrimmed.lstrip()), utf16_length(text)
    entities = []
    for entity in marked:
        start, end = max(entity.offset - shift, 0), min(entity.offset + entity.length - shift, size)
        if start < end:
            entities.append(replace(entity, offset=start, length=end - start))
    entities += find_commands(text, entities)
    return RichText(text, tuple(sorted(entities, key=lambda entity: (entity.offset, -entity.length))))


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        return _NAMED_ESCAPES[escape[1]]
    code = int(escape[2]) if escape[2] else int(escape[3], 16)
    return chr(code) if 0 < code < 0x10FFFF else escape[0]


def _place(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode(errors='replace'))}"


def _unparsable(reason: str) -> BadContent:
    return BadContent(f"can't parse entities: {reason}")
