"""The stretches of a match in which a computer had a person's seat, read from the journal."""

from dataclasses import dataclass

from tgbot.matches import journal
from tgbot.matches.journal import Entry, Journal
from tgbot.matches.pace import DAY

WAITED_FOR_AT_MOST = 10 * DAY  # Clocks wait this long for one person's trips in a year, and also in any one match.
# Moves made during a person's trips are excused only if the trips add up to this or less in the match.
SHORT_TRIPS = 10 * DAY


@dataclass(frozen=True, slots=True)
class Absence:
    began: Entry
    ended: Entry

    @property
    def moves(self) -> range:
        return range(self.began.before_move, self.ended.before_move)


def absences(entries: Journal, user_id: int | None) -> list[Absence]:
    """Returns the absences that are over, oldest first. One that began as a trip counts as a trip throughout."""
    found, began = [], None
    for entry in entries.entries:
        fact = entry.fact
        if isinstance(fact, journal.Dealt):
            began = None  # Leaving the lobby is not an absence.
        elif fact.user_id != user_id:
            continue
        elif isinstance(fact, journal.Left | journal.LostSeat) or (
            isinstance(fact, journal.WentAway) and not fact.waits
        ):
            began = began or entry
        elif began and isinstance(fact, journal.CameBack | journal.WentAway):
            found.append(Absence(began, entry))
            began = None
    return found


def excused_moves(entries: Journal, user_id: int | None) -> set[int]:
    """Returns the numbers of the moves made during the person's trips, if those trips were short."""
    trips = _trips(entries, user_id)
    # The extra day allows for a trip being lengthened to the end of its last night.
    if sum(trip.ended.written_at - trip.began.written_at for trip in trips) > SHORT_TRIPS + DAY:
        return set()
    return trip_moves(entries, user_id)


def trip_moves(entries: Journal, user_id: int | None) -> set[int]:
    """Returns the numbers of the moves made during the person's trips that are over, however long those were."""
    return {number for trip in _trips(entries, user_id) for number in trip.moves}


def moves_of_the_current_trip(entries: Journal, user_id: int | None, length: int) -> range:
    """Returns the numbers of the moves made during a trip that is not over, in a record of this length."""
    began = None
    for entry in (one for one in entries.entries if one.fact.user_id == user_id):
        if isinstance(entry.fact, journal.WentAway) and not entry.fact.waits:
            began = began or entry
        elif isinstance(entry.fact, journal.CameBack | journal.WentAway | journal.Left):
            began = None
    return range(began.before_move if began else length, length)


def _trips(entries: Journal, user_id: int | None) -> list[Absence]:
    return [absence for absence in absences(entries, user_id) if isinstance(absence.began.fact, journal.WentAway)]
