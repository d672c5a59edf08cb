"""Going away for a while, from all of one's slow matches at once."""

import re
from collections.abc import Sequence
from math import ceil

from locales import Words, languages
from storage.tables import PersonRow
from tgbot.matches.context import Context
from tgbot.matches.opening.options import fold, named
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.slow.absences import WAITED_FOR_AT_MOST
from tgbot.matches.slow.nights import home_calendar

SHORTEST_TRIP, LONGEST_TRIP = HOUR, 30 * DAY
YEAR = 365 * DAY
_LENGTH = re.compile(r"([0-9]{1,4}) ?([a-z]*)")
_UNITS = {"hours": HOUR, "days": DAY, "weeks": 7 * DAY}


def read(typed: Sequence[str]) -> tuple[int, bool]:
    """Reads the words after `/viagem` as a length in seconds, and whether clocks wait. A bare number means days."""
    rest = [word for word in typed if not named(word, "trip-{}-word", ["wait"])]
    units = {"": DAY} | {
        spelling: size
        for unit, size in _UNITS.items()
        for words in map(Words, languages())
        for spelling in words.plain(f"trip-unit-{unit}").split()
    }
    found = _LENGTH.fullmatch(fold(" ".join(rest)))
    if not found or found[2] not in units:
        raise Refusal(Why.BAD_TRIP, days=LONGEST_TRIP // DAY)
    return int(found[1]) * units[found[2]], len(rest) < len(typed)


def waiting_left(person: PersonRow, now: float) -> float:
    """Returns how long clocks may still wait for the person this year. The rest of a current trip is not counted."""
    return WAITED_FOR_AT_MOST - sum(ended - began for began, ended in _waits_taken(person, now))


def begin(ctx: Context, person: PersonRow, seconds: int, *, waits: bool) -> None:
    """Starts a trip, which replaces any trip that is under way."""
    if not SHORTEST_TRIP <= seconds <= LONGEST_TRIP:
        raise Refusal(Why.BAD_TRIP, days=LONGEST_TRIP // DAY)
    if waits and seconds > (left := waiting_left(person, ctx.now)):
        raise Refusal(Why.WAITING_SPENT, days=int(left // DAY), hours=int(left % DAY // HOUR))
    taken = _waits_taken(person, ctx.now)
    began = began_at(person) if person.away_until else ctx.now
    person.trips = {"waited": [*taken, [ctx.now, ctx.now + seconds]] if waits else taken, "began": began}
    # Nobody is called back in the middle of their night.
    person.away_until, person.away_waits = home_calendar(ctx, person).after(ctx.now + seconds, 0), waits
    ctx.wake_people_by(person.away_until)
    _settle_matches(ctx, person)


def end(ctx: Context, person: PersonRow) -> None:
    person.trips = {"waited": _waits_taken(person, ctx.now)}
    person.away_until, person.away_waits = None, False
    _settle_matches(ctx, person)
    for match in filter(None, map(ctx.find_match, ctx.tx.matches.cancelled_during_a_trip(person.id, ctx.now - DAY))):
        ctx.surfaces(match).show_hand(person.id)  # It offers to reopen the match.


def began_at(person: PersonRow) -> float:
    """Returns when the person left. If that was not noted, it returns the earliest that it can have been."""
    return float(person.trips.get("began", (person.away_until or 0) - LONGEST_TRIP - DAY))


def _waits_taken(person: PersonRow, now: float) -> list[list[float]]:
    """Returns the last year's waits as start and end times, cut off at `now`. A started hour counts as a whole one."""
    return [
        [began, min(ended, began + ceil((now - began) / HOUR) * HOUR)]
        for began, ended in person.trips.get("waited", ())
        if now - YEAR < began < now
    ]


def _settle_matches(ctx: Context, person: PersonRow) -> None:
    for match in ctx.matches_of(person.id):
        match.settle()
