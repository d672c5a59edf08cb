"""Trips: the page of `/viagem`, and what a match says of whoever is on one."""

from dataclasses import dataclass

from locales import Html, Words
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.slow.calendar import Calendar
from tgbot.matches.snapshot import Player
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import back_to_settings, general, page
from tgbot.screens.kit.page_commands import BeginTrip, EndTrip, ShowTrips
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Screen, lines, paragraphs

DAYS_OFFERED = (2, 5, 10)


@dataclass(frozen=True, slots=True)
class Trip:
    until: float
    waits: bool
    calendar: Calendar
    matches: int  # These are their slow matches with other people.
    not_waiting: int  # These were asked to wait, and do not.


def choices(words: Words, waiting_left: float, *, private: bool) -> Screen:
    def button(key: str, days: int, *, waits: bool) -> Button:
        return page(words.plain(key, days=times.duration(words, days * DAY)), BeginTrip(days, waits))

    text = words("trip-choices", left=_time_left(words, waiting_left))
    affordable = sorted({min(days, int(waiting_left // DAY)) for days in DAYS_OFFERED} - {0})
    rows = [
        [button("button-trip", days, waits=False) for days in DAYS_OFFERED],
        [button("button-trip-wait", days, waits=True) for days in affordable],
        back_to_settings(words),
    ]
    return Screen(text, rows if private else ())


def under_way(words: Words, trip: Trip, waiting_left: float, *, private: bool) -> Screen:
    text = paragraphs(
        words("trip-begun", when=times.moment(words, trip.until, trip.calendar)),
        lines(
            words("trip-waits", count=trip.matches, left=_time_left(words, waiting_left))
            if trip.waits
            else words("trip-stand-in", count=trip.matches),
            words("trip-not-waiting", count=trip.not_waiting) if trip.not_waiting else None,
        ),
        words("trip-how-to-return"),
    )
    return Screen(text, [[page(words.plain("button-trip-over"), EndTrip())]] if private else ())


def offer(match: MatchPresenter) -> list[Button]:
    """Offers a trip to someone who seems to be having trouble keeping up."""
    snapshot, reader = match.snapshot, match.reader
    fits = snapshot.is_played_over_days and reader and not reader.away_until
    return [general(match.words.plain("button-trips"), ShowTrips())] if fits else []


def way_back(match: MatchPresenter) -> list[Button]:
    is_away = match.reader and match.reader.away_until and match.snapshot.venue.has_company
    return [general(match.words.plain("button-trip-over"), EndTrip(), GREEN)] if is_away else []


def travellers(match: MatchPresenter) -> list[Html]:
    """Alone, a trip only stops the clock, which is not worth a line."""
    if not match.snapshot.venue.has_company:
        return []
    return [_traveller(match, player, player.away_until) for player in match.snapshot.players if player.away_until]


def _traveller(match: MatchPresenter, player: Player, until: float) -> Html:
    key = "traveller" + ("-you" if player is match.reader else "") + ("-waits" if player.is_playing else "")
    day = times.day(match.words, until, match.calendar, in_full=True)
    return match.words(key, name=match.names.full[player.seat], day=day)


def _time_left(words: Words, seconds: float) -> Html:
    unit = DAY if seconds >= DAY else HOUR
    return times.duration(words, int(seconds // unit) * unit)
