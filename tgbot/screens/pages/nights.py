"""The pages of a private `/config` that are about time: a person's night, and their message of the day."""

from dataclasses import dataclass

from locales import Html, Words
from tgbot.matches.settings.of_a_person import UNSET, OwnSetting
from tgbot.matches.settings.timezones import WHOLE_OFFSETS, city_of, fixed_zone
from tgbot.matches.slow.calendar import Calendar
from tgbot.screens.kit.buttons import back_to_settings, chosen, fit, pack, page
from tgbot.screens.kit.page_commands import Configure, ShowClocks, ShowNight, ShowTimezones
from tgbot.screens.kit.screen import Button, Screen

NIGHTS = ((22, 7), (23, 8), (0, 9), (2, 11), (0, 0))
DIGEST_HOURS = (7, 8, 9, 12, 15, 18, 20, 21)
CLOCKS_A_ROW = 4


@dataclass(frozen=True, slots=True)
class OwnNight:
    calendar: Calendar
    has_own_zone: bool
    has_own_hours: bool
    digest_hour: int | None


def quiet_in_words(words: Words, begin: int, end: int) -> Html:
    return words("quiet-none") if begin == end else words("quiet-hours", begin=begin, end=end)


def night(words: Words, own: OwnNight, now: float) -> Screen:
    calendar, city = own.calendar, city_of(words, own.calendar.timezone)
    hours = (calendar.quiet_from, calendar.quiet_until)
    text = words(
        "night",
        timezone=city if own.has_own_zone else words("night-usual", value=city),
        time=f"{calendar.local(now):%H:%M}",
        quiet=quiet_in_words(words, *hours)
        if own.has_own_hours
        else words("night-usual", value=quiet_in_words(words, *hours)),
    )

    def option(begin: int, end: int) -> Button:
        label = words("button-night-none") if begin == end else words("button-night-hours", begin=begin, end=end)
        return page(
            chosen(words, label, on=own.has_own_hours and hours == (begin, end)),
            Configure(OwnSetting.QUIET, f"{begin}-{end}"),
        )

    usual = page(
        chosen(words, words("button-night-usual"), on=not own.has_own_hours), Configure(OwnSetting.QUIET, UNSET)
    )
    zone = page(fit(words.plain("button-night-zone", city=city)), ShowTimezones())
    return Screen(text, [[zone], *pack([*(option(*one) for one in NIGHTS), usual], most=2), back_to_settings(words)])


def clocks(words: Words, now: float) -> Screen:
    """Asks for the reader's time, with a button for each hour that it can be."""
    times = sorted((f"{Calendar(zone).local(now):%H:%M}", zone) for zone in map(fixed_zone, WHOLE_OFFSETS))
    buttons = [page(time, Configure(OwnSetting.TIMEZONE, zone)) for time, zone in times]
    back = [page(words.plain("button-back"), ShowTimezones())]
    return Screen(words("clocks"), [*pack(buttons, most=CLOCKS_A_ROW), back])


def other_zones(words: Words, *, private: bool) -> list[list[Button]]:
    """Returns the rows that end the list of cities."""
    by_the_time = [page(words.plain("button-clocks"), ShowClocks())]
    if not private:
        return [by_the_time, back_to_settings(words)]
    usual = page(words.plain("button-night-usual"), Configure(OwnSetting.TIMEZONE, UNSET))
    return [by_the_time, [usual, page(words.plain("button-back"), ShowNight())]]


def digest_label(words: Words, hour: int | None) -> Html:
    return words("quiet-none") if hour is None else words("digest-at", hour=hour)


def digest_choices(words: Words, own: OwnNight) -> Screen:
    def option(label: str, hour: int | None) -> Button:
        return page(
            chosen(words, label, on=hour == own.digest_hour),
            Configure(OwnSetting.DIGEST, UNSET if hour is None else str(hour)),
        )

    hours = [
        option(words("button-hour", hour=hour), hour) for hour in DIGEST_HOURS if not own.calendar.is_quiet_hour(hour)
    ]
    text = words(
        "digest-choices", now=digest_label(words, own.digest_hour), timezone=city_of(words, own.calendar.timezone)
    )
    return Screen(
        text, [*pack(hours, most=CLOCKS_A_ROW), [option(words("button-digest-off"), None)], back_to_settings(words)]
    )
