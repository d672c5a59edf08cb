"""Chooses the quiet hours that apply to a match, a person or a seat. A live match has none."""

from dataclasses import replace

from storage.tables import MatchRow, PersonRow
from tgbot.matches.slow.calendar import Calendar, calendar_of, own_calendar


def venue_calendar(match: MatchRow) -> Calendar:
    return calendar_of(match.chat) if match.slow else Calendar(match.chat.timezone)


def person_calendar(match: MatchRow, person: PersonRow | None, away_until: float | None = None) -> Calendar:
    if person is None:
        return venue_calendar(match)
    if not match.slow:
        return Calendar(person.timezone or match.chat.timezone)
    return replace(own_calendar(person, calendar_of(match.chat)), held_until=away_until or 0)


def seat_calendar(match: MatchRow, number: int) -> Calendar:
    seat = match.seats[number]
    return person_calendar(match, seat.person, seat.away_until)
