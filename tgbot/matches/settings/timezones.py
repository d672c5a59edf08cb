"""Time zones, by the names that people know them by."""

import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from locales import Words, languages
from tgbot.matches.opening.options import fold
from tgbot.matches.refusal import Refusal, Why

WHOLE_OFFSETS = range(-11, 13)  # These offsets from UTC give one zone for each hour of the day.
_FIXED = "Etc/GMT"
_OFFSET = re.compile(r"(?:utc|gmt)_?([+-][0-9]{1,2})")
_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?:[:h]([0-5][0-9])?)?")
_PART_HOUR_ZONES = (
    "America/St_Johns",
    "Asia/Tehran",
    "Asia/Kabul",
    "Asia/Kolkata",
    "Asia/Kathmandu",
    "Asia/Yangon",
    "Australia/Darwin",
    "Australia/Adelaide",
)
_QUARTER, _DAY = 15, 24 * 60  # Both are in minutes.


def timezone_named(name: str, now: float) -> str:
    """Finds a time zone from a city, an offset from UTC, or the local time there."""
    key = _key(name).replace("\N{MINUS SIGN}", "-")
    if offset := _OFFSET.fullmatch(key):
        key = _key(fixed_zone(int(offset[1])))
    zone = _zone_at(int(time[1]), time[2], now) if (time := _TIME.fullmatch(key)) else _timezones().get(key)
    if zone is None:
        raise Refusal(Why.UNKNOWN_TIMEZONE, word=name[:40])
    return zone


def fixed_zone(offset: int) -> str:
    """Returns the zone at this offset, with no daylight saving. The names of such zones have their signs reversed."""
    return f"{_FIXED}{-offset:+}" if offset else "UTC"


def city_of(words: Words, zone: str) -> str:
    if re.fullmatch(rf"{_FIXED}[+-][0-9]+", zone):
        return f"UTC{-int(zone.removeprefix(_FIXED)):+}".replace("-", "\N{MINUS SIGN}")
    city = zone.rpartition("/")[2]
    return words.plain(f"city-{city}").partition(",")[0] if words.has(f"city-{city}") else city.replace("_", " ")


def _zone_at(hour: int, minute: str | None, now: float) -> str:
    """Finds a zone from its local time. An offset that is not a whole hour needs a city's zone."""

    def is_off_by(zone: str) -> int:
        local = datetime.fromtimestamp(now, ZoneInfo(zone))
        apart = (60 * (hour - local.hour) + (int(minute) - local.minute if minute else 0)) % _DAY
        return min(apart, _DAY - apart)

    whole = min(map(fixed_zone, WHOLE_OFFSETS), key=is_off_by)
    return whole if is_off_by(whole) < _QUARTER else min(whole, *_PART_HOUR_ZONES, key=is_off_by)


@cache
def _timezones() -> dict[str, str]:
    """Returns the zones by full name, by city alone, and by each name that a `city-` message lists in any language."""
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {zone.rpartition("/")[2]: zone for zone in zones if not zone.startswith("Etc/")}
    others = {
        _key(name): zone
        for words in map(Words, languages())
        for city, zone in cities.items()
        if words.has(f"city-{city}")
        for name in words.plain(f"city-{city}").split(",")
    }
    return {_key(name): zone for name, zone in (*cities.items(), *zip(zones, zones, strict=True))} | others


def _key(name: str) -> str:
    return "_".join(fold(name).split())
