"""Times of day, as people and their phones write them."""

import re
from typing import NamedTuple

from tgbot.matches.opening.options import fold
from tgbot.matches.refusal import Refusal, Why

_NAMED = {"meia-noite": "0h", "meia noite": "0h", "midnight": "0h", "meio-dia": "12h", "meio dia": "12h", "noon": "12h"}
_TIME = re.compile(
    r"(?:as |at )?(?P<hour>[0-9]{1,2})(?:[:h.](?P<minute>[0-5][0-9]))? ?(?:h|hs|hrs?|horas?|min)? ?"
    r"(?:(?P<am>a\.?m\.?|da manha|da madrugada)|(?P<pm>p\.?m\.?|da tarde)|(?P<night>da noite))?"
)
_RANGE_BEGINS = re.compile(r"^(?:das?|d[eo]|entre|from|between) ")
_RANGE_JOINS = re.compile(r" ?(?:[-–—]|ate(?: as?| o)?|a[so]?|to|until|and|e) ?| ")


class Time(NamedTuple):
    hour: int
    minute: int | None


def time_of_day(text: str) -> Time | None:
    if not (found := _TIME.fullmatch(_plain(text))):
        return None
    hour, minute = int(found["hour"]), int(found["minute"]) if found["minute"] else None
    if found["am"] or found["pm"] or found["night"]:
        is_after_noon = bool(found["pm"]) or (bool(found["night"]) and 6 <= hour < 12)
        return Time(hour % 12 + 12 * is_after_noon, minute) if hour <= 12 else None
    return Time(hour % 24, minute) if hour <= 24 else None


def quiet_hours(text: str) -> tuple[int, int]:
    """Reads the hour at which quiet time starts and the hour at which it ends."""
    text = _RANGE_BEGINS.sub("", _plain(text))
    halves = ((text[: join.start()], text[join.end() :]) for join in _RANGE_JOINS.finditer(text))
    for first, second in halves:
        if (start := time_of_day(first)) and (end := time_of_day(second)):
            break
    else:
        raise Refusal(Why.BAD_QUIET_HOURS)
    if start.minute or end.minute:
        later = [(time.hour + bool(time.minute)) % 24 for time in (start, end)]
        raise doubt(Why.QUIET_HOURS_ARE_WHOLE, text, f"{start.hour}h-{end.hour}h", f"{later[0]}h-{later[1]}h")
    # Whoever writes 11-7 most likely means a night, and not twenty hours of quiet.
    if first.isdigit() and 0 < end.hour < start.hour <= 12:
        readings = (f"{hour}h-{end.hour}h" for hour in ((start.hour + 12) % 24, start.hour))
        raise doubt(Why.DOUBTFUL_QUIET_HOURS, text, *readings)
    return start.hour, end.hour


def doubt(why: Why, typed: str, *readings: str) -> Refusal:
    """Each reading is a value that the same command takes."""
    return Refusal(why, word=typed[:40], readings=" / ".join(readings), first=readings[0])


def _plain(text: str) -> str:
    text = " ".join(fold(text).split())
    for name, hour in _NAMED.items():
        text = text.replace(name, hour)
    return text
