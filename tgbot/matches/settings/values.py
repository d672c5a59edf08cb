"""Reads the value of a setting, as it was typed or as a button carries it."""

import re
from collections.abc import Collection
from enum import StrEnum
from typing import TypeVar

from tgbot.matches.opening.options import fold
from tgbot.matches.refusal import Refusal, Why

Setting = TypeVar("Setting", bound=StrEnum)

_HOUR = r"([01]?[0-9]|2[0-3])(?:h|:00)?"
_QUIET_HOURS = re.compile(rf"(?:das |from )?{_HOUR} ?(?:[-–]|as?|to| ) ?{_HOUR}")


def one_of(choices: Collection[str], value: str) -> str:
    if value not in choices:
        raise Refusal(Why.UNKNOWN_BUTTON)
    return value


def setting_named(settings: type[Setting], name: str) -> Setting:
    return settings(one_of(list(settings), name))


def is_on(value: str) -> bool:
    return one_of(("on", "off"), value) == "on"


def quiet_hours(text: str) -> tuple[int, int]:
    if not (hours := _QUIET_HOURS.fullmatch(fold(text))):
        raise Refusal(Why.BAD_QUIET_HOURS)
    return int(hours[1]), int(hours[2])
