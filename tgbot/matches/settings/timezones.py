"""Time zones, by the names that people know them by."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from locales import Words, languages
from tgbot.matches.opening.options import fold
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.settings.hours import Time, doubt, time_of_day

WHOLE_OFFSETS = range(-11, 13)  # These offsets from UTC give one zone for each hour of the day.
_FIXED = "Etc/GMT"
_OFFSET = re.compile(r"(?<![\w/])(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?:[:h]?([0-5][0-9])|h)?(?!\w)")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
# A phone's settings put these words around the name of a place.
_AROUND_A_PLACE = re.compile(r"^(?:horario|hora)(?: padrao| de verao)? d[aeo] |(?: standard| daylight| summer)? time$")
# People use these names all year round, so each stands for a city, whose clocks follow daylight saving.
_REGIONS = {
    "Sao Paulo": ("brt", "brst"),
    "Manaus": ("amt", "amazonas", "amazon"),
    "Rio Branco": ("acre",),
    "New York": ("est", "edt", "et", "eastern"),
    "Chicago": ("cst", "cdt", "ct", "central"),
    "Mexico City": ("cst",),
    "Shanghai": ("cst", "china"),
    "Denver": ("mst", "mdt", "mountain"),
    "Phoenix": ("mst",),
    "Los Angeles": ("pst", "pdt", "pt", "pacific", "pacifico"),
    "London": ("gmt", "bst", "british", "greenwich mean"),
    "UTC": ("gmt", "greenwich mean"),
    "Lisbon": ("wet", "west", "pt", "western european", "europa ocidental"),
    "Paris": ("cet", "cest", "central european", "europa central"),
    "Athens": ("eet", "eest", "eastern european", "europa oriental"),
    "Kolkata": ("ist", "india"),
    "Dublin": ("ist",),
    "Jerusalem": ("ist",),
    "Tokyo": ("jst", "japao"),
    "Sydney": ("aest", "aedt"),
}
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
    """Finds a time zone from a place, an offset from UTC, or the local time there. A place outranks an offset."""
    text = fold(name).translate(_DASHES).strip()
    if text.isascii() and text.isdigit() and len(text) <= 2 and 0 < int(text) <= 12:
        raise doubt(Why.DOUBTFUL_TIMEZONE, name, f"UTC-{int(text)}", f"UTC+{int(text)}", f"{int(text)}h")
    if time := time_of_day(text):
        return _zone_at(time, now)
    offset = _OFFSET.search(text)
    zone = _zone_of_place(_OFFSET.sub("", text), name) or (_zone_with(offset, now) if offset else None)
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


def _zone_of_place(text: str, typed: str) -> str | None:
    place = _AROUND_A_PLACE.sub("", " ".join(re.sub(r"[()]", " ", text).partition(",")[0].split()))
    cities = [city for city, names in _REGIONS.items() if place in names]
    if len(cities) > 1:
        raise doubt(Why.DOUBTFUL_TIMEZONE, typed, *cities)
    return _timezones().get(_key(cities[0] if cities else place))


def _zone_with(offset: re.Match[str], now: float) -> str | None:
    sign, hours, minutes = -1 if offset[1] == "-" else 1, int(offset[2]), int(offset[3] or 0)
    if not minutes:
        return _timezones().get(_key(fixed_zone(sign * hours)))
    ahead = sign * timedelta(hours=hours, minutes=minutes)
    return next(
        (one for one in _PART_HOUR_ZONES if datetime.fromtimestamp(now, ZoneInfo(one)).utcoffset() == ahead), None
    )


def _zone_at(time: Time, now: float) -> str:
    """Finds a zone from its local time. An offset that is not a whole hour needs a city's zone."""

    def is_off_by(zone: str) -> int:
        local = datetime.fromtimestamp(now, ZoneInfo(zone))
        apart = (60 * (time.hour - local.hour) + (0 if time.minute is None else time.minute - local.minute)) % _DAY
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
