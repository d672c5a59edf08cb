"""What a person has chosen, for all their matches."""

from enum import StrEnum
from typing import assert_never

from engine.core import Game
from engine.registry import GAMES
from locales import languages
from storage.tables import PersonRow
from tgbot.matches.context import Context
from tgbot.matches.people import profiles
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.settings.hours import quiet_hours, time_of_day
from tgbot.matches.settings.timezones import timezone_named
from tgbot.matches.settings.values import is_on, one_of
from tgbot.matches.slow import nights
from tgbot.matches.slow.calendar import Calendar

UNSET = "off"
LONGEST_NIGHT = 12  # It is in hours. A clock must run for at least half of the day.


class OwnSetting(StrEnum):
    """A person's setting. The values are in buttons already sent, so they never change."""

    LANGUAGE = "language"
    PICTURES = "pictures"
    FOLLOW = "follow"
    REMINDERS = "reminders"
    LOSSES = "losses"
    INVITATIONS = "invitations"
    TIMEZONE = "timezone"
    QUIET = "quiet"
    DIGEST = "digest"


HOURS = (OwnSetting.TIMEZONE, OwnSetting.QUIET, OwnSetting.DIGEST)


def switches_of(person: PersonRow) -> dict[OwnSetting, bool]:
    return {
        OwnSetting.PICTURES: person.pictures,
        OwnSetting.FOLLOW: person.follow,
        OwnSetting.REMINDERS: person.reminders,
        OwnSetting.LOSSES: person.losses,
        OwnSetting.INVITATIONS: person.invitations,
    }


def choose(ctx: Context, person: PersonRow, setting: OwnSetting, value: str) -> None:
    match setting:
        case OwnSetting.LANGUAGE:
            person.language = one_of(languages(), value)
        case OwnSetting.PICTURES:
            person.pictures = is_on(value)
        case OwnSetting.FOLLOW:
            person.follow = is_on(value)
        case OwnSetting.REMINDERS:
            person.reminders = is_on(value)
        case OwnSetting.LOSSES:
            person.losses = is_on(value)
        case OwnSetting.INVITATIONS:
            person.invitations = is_on(value)
        case OwnSetting.TIMEZONE:
            person.timezone = None if value == UNSET else timezone_named(value, ctx.now)
        case OwnSetting.QUIET:
            person.quiet_from, person.quiet_until = (None, None) if value == UNSET else _night(value)
        case OwnSetting.DIGEST:
            person.digest_hour = None if value == UNSET else _digest_hour(value, nights.home_calendar(ctx, person))
        case _:
            assert_never(setting)
    if setting in HOURS:
        nights.follow_new_hours(ctx, person)
    else:
        profiles.settle_matches_of(ctx, person)


def give_order(ctx: Context, person: PersonRow, order: str, choice: str) -> None:
    if not any(choice in game.orders.get(order, ()) for game in GAMES.values()):
        raise Refusal(Why.UNKNOWN_BUTTON)
    person.orders = {**person.orders, order: choice}
    profiles.settle_matches_of(ctx, person)


def give_set_of_orders(ctx: Context, person: PersonRow, game: Game, name: str) -> None:
    if name not in game.order_sets:
        raise Refusal(Why.UNKNOWN_BUTTON)
    person.orders = person.orders | dict(game.order_sets[name])
    profiles.settle_matches_of(ctx, person)


def _night(text: str) -> tuple[int, int]:
    hours = quiet_hours(text)
    if Calendar("UTC", *hours).night_hours > LONGEST_NIGHT:
        raise Refusal(Why.NIGHT_TOO_LONG, hours=LONGEST_NIGHT)
    return hours


def _digest_hour(text: str, home: Calendar) -> int:
    time = time_of_day(text)
    if time is None or time.minute:
        raise Refusal(Why.BAD_DIGEST_HOUR)
    if home.is_quiet_hour(time.hour):
        raise Refusal(Why.DIGEST_AT_NIGHT)
    return time.hour
