"""Durations and deadlines in words."""

from locales import Html, Words, join
from tgbot.matches.pace import DAY, HOUR, MINUTE, Pace
from tgbot.matches.settings.timezones import city_of
from tgbot.matches.slow.calendar import Calendar

_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", 1))


def duration(words: Words, seconds: int | None) -> Html:
    if seconds is None:
        return words("no-clock")
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return words(f"duration-{unit}", count=seconds // size)


def rough_duration(words: Words, seconds: float) -> Html:
    unit, size = _unit_for(seconds)
    return words(f"duration-{unit}", count=_rounded(seconds / size))


def rough_range(words: Words, least: float, most: float) -> Html:
    """Both ends are in one unit, unless the first would come to nothing in it."""
    _, size = _unit_for(most)
    start = str(_rounded(least / size)) if 2 * least > size else rough_duration(words, least)
    return words("length-range", least=start, most=rough_duration(words, most))


def _unit_for(seconds: float) -> tuple[str, int]:
    return next(((unit, size) for unit, size in _UNITS[:2] if seconds >= 2 * size), _UNITS[2])


def _rounded(figure: float) -> int:
    count = max(1, round(figure))
    return count if count < 12 else 5 * round(count / 5)


def pace_name(words: Words, pace: Pace) -> Html:
    return words(f"pace-{pace.name or 'custom'}")


def pace_in_full(words: Words, pace: Pace, *, with_answers: bool = True) -> Html:
    name, turn = pace_name(words, pace), duration(words, pace.turn)
    if pace == Pace(None, None):
        return words("pace-without-clock", name=name)
    if not with_answers:
        return words("pace-for-each-move", name=name, turn=turn)
    return words("pace-with-clock", name=name, turn=turn, answer=duration(words, pace.answer))


def day(words: Words, when: float, calendar: Calendar, *, in_full: bool = False) -> Html:
    local = calendar.local(when)
    return words(
        "date-in-full" if in_full else "date", weekday=local.isoweekday(), day=f"{local:%d}", month=f"{local:%m}"
    )


def moment(words: Words, when: float, calendar: Calendar) -> Html:
    """The reader's app writes it, in their own time and the app's language, so it never goes inside a sentence."""
    text = join(", ", (day(words, when, calendar), f"{calendar.local(when):%H:%M}"))
    return Html(f'<tg-time unix="{int(when)}" format="wdt">{text}</tg-time>')


def time_of_day(when: float, calendar: Calendar, *, with_seconds: bool) -> Html:
    """It is no countdown, since on Android that may stand still."""
    form, last_unit = ("T", "seconds") if with_seconds else ("t", "minutes")
    text = calendar.local(when).time().isoformat(last_unit)
    return Html(f'<tg-time unix="{int(when)}" format="{form}">{text}</tg-time>')


def day_and_month(words: Words, iso_date: str) -> Html:
    _, month, day = iso_date.split("-")
    return words("short-date", day=day, month=month)


def moment_in_city(words: Words, when: float, calendar: Calendar) -> Html:
    """The same on every phone, so it names its zone."""
    time = f"{calendar.local(when):%H:%M} ({city_of(words, calendar.timezone)})"
    return join(", ", (day(words, when, calendar), time))
