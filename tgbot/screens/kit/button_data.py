"""Packs a command into a button's data, and reads it back. Buttons outlive releases, so this format never changes."""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from tgbot.matches import commands
from tgbot.matches.commands import BrowseMoves, ForMatch, MatchCommand, PlanMove, PlayMove
from tgbot.screens.kit import page_commands
from tgbot.screens.kit.page_commands import PageCommand

MOST_BYTES = 64
_MOST_DIGITS = 18

C = TypeVar("C")


class Prefix(StrEnum):
    MOVE = "m"  # m:<match>:<decision>:<move>
    MOVE_MENU = "v"  # v:<match>:<decision>:<menu>
    PLAN = "r"  # r:<match>:<decision>:<move>
    MATCH = "a"  # a:<match>:<tag>:<fields>
    ANSWER = "q"  # It is packed alike, and its message goes once it is pressed.
    GENERAL = "g"  # g:<tag>:<fields>
    PAGE = "p"  # It is packed alike, and the reply replaces the button's message.


_UNTAGGED: dict[str, Callable[..., MatchCommand]] = {
    Prefix.MOVE: PlayMove,
    Prefix.MOVE_MENU: BrowseMoves,
    Prefix.PLAN: PlanMove,
}
_PREFIX_OF = {kind: prefix for prefix, kind in _UNTAGGED.items()}


class Pressed(NamedTuple):
    prefix: Prefix
    command: ForMatch | PageCommand


@lru_cache(maxsize=4096)  # Most of a screen's buttons were on the last one too.
def pack(command: ForMatch | PageCommand, *, closes_its_message: bool = False) -> str:
    if not isinstance(command, ForMatch):
        parts = [Prefix.PAGE if closes_its_message else Prefix.GENERAL, command.tag, *_values(command)]
    elif prefix := _PREFIX_OF.get(type(command.command)):
        parts = [prefix, command.match_id, *_values(command.command)]
    else:
        prefix = Prefix.ANSWER if closes_its_message else Prefix.MATCH
        parts = [prefix, command.match_id, command.command.tag, *_values(command.command)]
    data = ":".join(parts)
    if len(data.encode()) > MOST_BYTES:
        raise ValueError(f"a button's data takes {MOST_BYTES} bytes at most")
    return data


def unpack(data: str) -> Pressed | None:
    """None of it is trusted: a client can send any data."""
    command: ForMatch | PageCommand | None = None
    match data.split(":") if data.isprintable() else []:
        case [Prefix.MOVE | Prefix.MOVE_MENU | Prefix.PLAN as prefix, match_id, decision, *rest]:
            built = _build(_UNTAGGED[prefix], [decision, ":".join(rest)])
            command = ForMatch(match_id, built) if built else None
        case [Prefix.MATCH | Prefix.ANSWER, match_id, tag, *values]:
            built = _build(commands.BY_TAG.get(tag), values)
            command = ForMatch(match_id, built) if built else None
        case [Prefix.GENERAL | Prefix.PAGE, tag, *values]:
            command = _build(page_commands.BY_TAG.get(tag), values)
    return Pressed(Prefix(data[0]), command) if command else None


def _fields(kind: Any) -> tuple[Field[Any], ...]:
    return fields(kind)


def _values(command: MatchCommand | PageCommand) -> list[str]:
    """Without the last ones, as far as they are the defaults."""
    pairs = [(field, getattr(command, field.name)) for field in _fields(type(command))]
    while pairs and pairs[-1][1] == pairs[-1][0].default:
        pairs.pop()
    return [("on" if value else "off") if field.type is bool else str(value) for field, value in pairs]


def _build(kind: Callable[..., C] | None, texts: list[str]) -> C | None:
    if kind is None:
        return None
    values: list[object] = []
    for index, field in enumerate(_fields(kind)):
        text = texts[index] if index < len(texts) else ""
        if not text and field.default is not MISSING:
            values.append(field.default)
        elif field.type is not int:
            values.append(text == "on" if field.type is bool else text)
        elif text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS:
            values.append(int(text))
        else:
            return None
    return kind(*values)
