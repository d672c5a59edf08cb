"""What a place at a table is worth, and the order in which the entrants stand."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from storage.tables import EntrantRow, SittingRow

FOR_A_WIN = 120  # It divides into whole points at every size of table, ties included.
AVERAGE = FOR_A_WIN // 2


class Score(NamedTuple):
    """Scores compare in the order of the tie-break."""

    points: int
    wins: int
    rivals: float  # These are the mean points of the people whom they have met, which is fair to a smaller table.
    lot: int


def points_for(place: int, places: Collection[int]) -> int:
    """Returns the share of the other seats that this one beat, with a tie as half. So every table has the same mean."""
    beaten, tied = sum(other > place for other in places), sum(other == place for other in places) - 1
    return AVERAGE * (2 * beaten + tied) // (len(places) - 1)


def scores(entrants: Sequence[EntrantRow], sittings: Sequence[SittingRow]) -> dict[int, Score]:
    """Returns each entrant's score by their id, best first."""
    played = [sitting for sitting in sittings if sitting.points is not None]
    theirs = {one.user_id: [sitting for sitting in played if sitting.user_id == one.user_id] for one in entrants}
    points = {user_id: sum(sitting.points or 0 for sitting in own) for user_id, own in theirs.items()}

    def score(entrant: EntrantRow) -> Score:
        own = theirs[entrant.user_id]
        tables = {sitting.match_id for sitting in own}
        met = [points[one.user_id] for one in played if one.match_id in tables and one.user_id != entrant.user_id]
        wins = sum(sitting.place == 1 for sitting in own)
        return Score(points[entrant.user_id], wins, sum(met) / max(1, len(met)), entrant.lot)

    found = {entrant.user_id: score(entrant) for entrant in entrants}
    return dict(sorted(found.items(), key=lambda one: one[1], reverse=True))
