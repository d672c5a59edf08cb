"""Chooses the quiet hours that apply to a match, a person or a seat. A live match has none."""

from storage.tables import ChatRow, MatchRow, PersonRow
from tgbot.matches.slow.calendar import Calendar, calendar_of, own_calendar


def venue_calendar(match: MatchRow) -> Calendar:
    return calendar_of(match.chat) if match.slow else Calendar(match.chat.timezone)


def person_calendar(match: MatchRow, person: PersonRow | None, away_until: float | None = None) -> Calendar:
    if person is None:
        return venue_calendar(match)
    if not match.slow:
        return Calendar(person.timezone or match.chat.timezone)
    return own_calendar(person, calendar_of(match.chat))._replace(held_until=away_until or 0)


def unseated_calendar(chat: ChatRow, person: PersonRow, *, is_slow: bool) -> Calendar:
    """Someone with no seat has not chosen to play now, so their night holds in a live match too."""
    usual = calendar_of(chat)
    return own_calendar(person, usual if is_slow else usual._replace(quiet_weekends=False))


def seat_calendar(match: MatchRow, number: int) -> Calendar:
    seat = match.seats[number]
    return person_calendar(match, seat.person, seat.away_until)
