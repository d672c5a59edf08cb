"""What a group has chosen."""

import re
from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

from locales import languages
from storage.tables import ChatRow
from tgbot.matches import clocks
from tgbot.matches.calendar import Calendar
from tgbot.matches.context import Context
from tgbot.matches.match import calendar_of
from tgbot.matches.options import fold
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import NeedsAdmin, Refusal

_QUIET_HOURS = re.compile(r"([01]?[0-9]|2[0-3])h?-([01]?[0-9]|2[0-3])h?")


@dataclass(frozen=True, slots=True)
class ChatSettings:
    pace: str
    calendar: Calendar
    pictures: bool


def settings_of(chat: ChatRow) -> ChatSettings:
    return ChatSettings(chat.pace, calendar_of(chat), chat.pictures)


def choose(ctx: Context, chat: ChatRow, setting: str, value: str, *, is_admin: bool) -> None:
    if not is_admin and setting != "language":  # anyone may make the bot understood
        raise NeedsAdmin("admin-only")
    calendars = [(match, match.calendar) for match in ctx.matches_in(chat.id)]
    match setting:
        case "language" if value in languages():
            chat.language = value
        case "pace" if value in PACES:
            chat.pace = value
        case "pictures" | "quiet_weekends":
            setattr(chat, setting, value == "on")
        case "timezone":
            chat.timezone = _timezone(value)
        case "quiet":
            if not (hours := _QUIET_HOURS.fullmatch(value.lower())):
                raise Refusal("bad-quiet-hours")
            chat.quiet_from, chat.quiet_until = int(hours[1]), int(hours[2])
        case _:
            raise Refusal("unknown-button")
    for match, calendar in calendars:
        if calendar != match.calendar:
            clocks.change_calendar(ctx, match, calendar)
        match.touch()


def _timezone(name: str) -> str:
    zone = _timezones().get(fold(name).replace(" ", "_"))
    if zone is None:
        raise Refusal("unknown-timezone", word=name[:40])
    return zone


@cache
def _timezones() -> dict[str, str]:
    """By full name, and by city alone."""
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {zone.rpartition("/")[2].lower(): zone for zone in zones if not zone.startswith("Etc/")}
    return cities | {zone.lower(): zone for zone in zones}
