"""Time zones, by the names that people know them by."""

from functools import cache
from zoneinfo import available_timezones

from locales import Words, languages
from tgbot.matches.options import fold
from tgbot.matches.refusal import Refusal


def timezone_named(name: str) -> str:
    zone = _timezones().get(_key(name))
    if zone is None:
        raise Refusal("unknown-timezone", word=name[:40])
    return zone


def city_of(words: Words, zone: str) -> str:
    city = zone.rpartition("/")[2]
    return words.plain(f"city-{city}").partition(",")[0] if words.has(f"city-{city}") else city.replace("_", " ")


@cache
def _timezones() -> dict[str, str]:
    """By full name, by city alone, and by the cities that a `city-` message lists in any language."""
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
