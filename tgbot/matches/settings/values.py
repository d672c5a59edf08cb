"""Reads the value of a setting, as it was typed or as a button carries it."""

from collections.abc import Collection
from enum import StrEnum
from typing import TypeVar

from tgbot.matches.refusal import Refusal, Why

Setting = TypeVar("Setting", bound=StrEnum)


def one_of(choices: Collection[str], value: str) -> str:
    if value not in choices:
        raise Refusal(Why.UNKNOWN_BUTTON)
    return value


def setting_named(settings: type[Setting], name: str) -> Setting:
    return settings(one_of(list(settings), name))


def is_on(value: str) -> bool:
    return one_of(("on", "off"), value) == "on"
