"""What a group has chosen."""

import re
from dataclasses import dataclass

from locales import languages
from storage.tables import ChatRow
from tgbot.matches.calendar import Calendar, calendar_of
from tgbot.matches.context import Context
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import NeedsAdmin, Refusal
from tgbot.matches.timezones import timezone_named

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
    matches = ctx.matches_in(chat.id)
    for match in matches:
        match.give_back_outages()  # by the hours that held when they happened
    calendars = [(match, match.snapshot().calendar) for match in matches]
    match setting:
        case "language" if value in languages():
            chat.language = value
        case "pace" if value in PACES:
            chat.pace = value
        case "pictures" | "quiet_weekends":
            setattr(chat, setting, value == "on")
        case "timezone":
            chat.timezone = timezone_named(value)
        case "quiet":
            if not (hours := _QUIET_HOURS.fullmatch(value.lower())):
                raise Refusal("bad-quiet-hours")
            chat.quiet_from, chat.quiet_until = int(hours[1]), int(hours[2])
        case _:
            raise Refusal("unknown-button")
    for match, calendar in calendars:
        match.change_calendar(calendar)
