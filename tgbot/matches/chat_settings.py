"""What a group has chosen."""

import re
from dataclasses import dataclass

from locales import languages
from storage.tables import ChatRow
from tgbot.matches.calendar import Calendar, calendar_of
from tgbot.matches.context import Context
from tgbot.matches.options import fold
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import NeedsAdmin, Refusal, Why
from tgbot.matches.timezones import timezone_named

_HOUR = r"([01]?[0-9]|2[0-3])(?:h|:00)?"
_QUIET_HOURS = re.compile(rf"(?:das |from )?{_HOUR} ?(?:[-–]|as?|to| ) ?{_HOUR}")


@dataclass(frozen=True, slots=True)
class ChatSettings:
    pace: str
    calendar: Calendar
    pictures: bool


def settings_of(chat: ChatRow) -> ChatSettings:
    return ChatSettings(chat.pace, calendar_of(chat), chat.pictures)


def choose(ctx: Context, chat: ChatRow, setting: str, value: str, *, is_admin: bool) -> None:
    if not is_admin and setting != "language":  # anyone may make the bot understood
        raise NeedsAdmin(Why.ADMIN_ONLY)
    matches = ctx.matches_in(chat.id)
    for match in matches:
        match.timeouts.give_back_outages()  # by the hours that held when they happened
    before = [(match, match.venue.calendar) for match in matches]
    match setting:
        case "language" if value in languages():
            chat.language = value
        case "pace" if value in PACES:
            chat.pace = value
        case "pictures" | "quiet_weekends":
            setattr(chat, setting, value == "on")
        case "timezone":
            chat.timezone = timezone_named(value, ctx.now)
        case "quiet":
            chat.quiet_from, chat.quiet_until = quiet_hours(value)
        case _:
            raise Refusal(Why.UNKNOWN_BUTTON)
    for match, calendar in before:
        match.timeouts.follow_venue_hours(calendar)


def quiet_hours(text: str) -> tuple[int, int]:
    if not (hours := _QUIET_HOURS.fullmatch(fold(text))):
        raise Refusal(Why.BAD_QUIET_HOURS)
    return int(hours[1]), int(hours[2])
