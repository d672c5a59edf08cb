"""The calendar of the deal of the day. Everyone's day is the day in Brasília, wherever they are."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tgbot.matches.slow.calendar import Calendar

CALENDAR = Calendar("America/Sao_Paulo")


def day_of(moment: float) -> str:
    return CALENDAR.local(moment).date().isoformat()


def end_of(day: str) -> float:
    return datetime.combine(
        date.fromisoformat(day) + timedelta(days=1), time(), ZoneInfo(CALENDAR.timezone)
    ).timestamp()


def day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(days=1)).isoformat()


def streak(played: Collection[str], day: str) -> int:
    """Counts the days played in a row, up to `day`. The streak is not broken if `day` itself is still unplayed."""
    count, day = 0, day if day in played else day_before(day)
    while day in played:
        count, day = count + 1, day_before(day)
    return count
