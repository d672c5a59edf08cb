"""What a group has chosen."""

from dataclasses import dataclass
from enum import StrEnum
from typing import assert_never

from engine.core import Game
from locales import languages
from storage.tables import ChatRow
from tgbot.matches.context import Context
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import NeedsAdmin, Why
from tgbot.matches.settings.hours import quiet_hours
from tgbot.matches.settings.timezones import timezone_named
from tgbot.matches.settings.values import is_on, one_of
from tgbot.matches.slow.calendar import Calendar, calendar_of


class GroupSetting(StrEnum):
    """A group's setting. The values are in buttons already sent, so they never change."""

    LANGUAGE = "language"
    PACE = "pace"
    PICTURES = "pictures"
    TIMEZONE = "timezone"
    QUIET = "quiet"
    QUIET_WEEKENDS = "quiet_weekends"


@dataclass(frozen=True, slots=True)
class ChatSettings:
    pace: str
    calendar: Calendar
    pictures: bool


def settings_of(chat: ChatRow) -> ChatSettings:
    return ChatSettings(chat.pace, calendar_of(chat), chat.pictures)


def choose(ctx: Context, chat: ChatRow, setting: GroupSetting, value: str, *, by: int | None, is_admin: bool) -> None:
    # Anyone may change the language, so that they can understand the bot.
    if not is_admin and setting is not GroupSetting.LANGUAGE:
        raise NeedsAdmin(Why.ADMIN_ONLY)
    matches = ctx.matches_in(chat.id)
    for match in matches:
        match.timeouts.give_back_outages()  # Past outages are counted by the quiet hours that held when they happened.
    before = [(match, match.venue.calendar) for match in matches]
    match setting:
        case GroupSetting.LANGUAGE:
            chat.language = one_of(languages(), value)
        case GroupSetting.PACE:
            chat.pace = one_of(PACES, value)
        case GroupSetting.PICTURES:
            chat.pictures = is_on(value)
        case GroupSetting.TIMEZONE:
            chat.timezone = timezone_named(value, ctx.now)
        case GroupSetting.QUIET:
            chat.quiet_from, chat.quiet_until = quiet_hours(value)
        case GroupSetting.QUIET_WEEKENDS:
            chat.quiet_weekends = is_on(value)
        case _:
            assert_never(setting)
    for match, calendar in before:
        match.timeouts.follow_venue_hours(calendar, by)
    ctx.redraw_boards_in(chat.id)


def choose_usual_mode(chat: ChatRow, game: Game, mode: str, *, on: bool, is_admin: bool) -> None:
    if not is_admin:
        raise NeedsAdmin(Why.ADMIN_ONLY)
    before = chat.usual_modes.get(game.id, ())
    modes = [one for one in game.modes if (on if one == mode else one in before)]
    chat.usual_modes = chat.usual_modes | {game.id: modes}
