"""Durations and deadlines in words."""

from locales import Html, Words, join
from tgbot.matches.calendar import Calendar
from tgbot.matches.pace import DAY, HOUR, MINUTE, Pace

_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", 1))


def duration(words: Words, seconds: int | None) -> Html:
    if seconds is None:
        return words("no-clock")
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return words(f"duration-{unit}", count=seconds // size)


def rough_duration(words: Words, seconds: float) -> Html:
    unit, size = next(((unit, size) for unit, size in _UNITS[:2] if seconds >= 2 * size), _UNITS[2])
    count = max(1, round(seconds / size))
    return words(f"duration-{unit}", count=count if count < 12 else 5 * round(count / 5))


def pace_name(words: Words, pace: Pace) -> Html:
    return words(f"pace-{pace.name or 'custom'}")


def pace_in_full(words: Words, pace: Pace) -> Html:
    if pace == Pace(None, None):
        return words("pace-without-clock", name=pace_name(words, pace))
    turn, answer = duration(words, pace.turn), duration(words, pace.answer)
    return words("pace-with-clock", name=pace_name(words, pace), turn=turn, answer=answer)


def deadline(words: Words, moment: float, calendar: Calendar, *, slow: bool) -> Html:
    """The reader's app shows it in their own time; an older app shows our text, in the group's."""
    local = calendar.local(moment)
    if slow:
        day = words("date", weekday=local.isoweekday(), day=f"{local:%d}", month=f"{local:%m}")
        text = join(", ", (day, f"{local:%H:%M}"))
    else:
        text = words("at-time", time=f"{local:%H:%M:%S}")
    return words(
        "deadline", when=Html(f'<tg-time unix="{int(moment)}" format="{"wdt" if slow else "r"}">{text}</tg-time>')
    )
