"""How a match moves a rating: by the mean of a duel with each other person. OpenSkill rates the duels.

OpenSkill's own rating of a whole table can give joint winners less than it gives the third place.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_NEWCOMER, _POINTS_A_SKILL_UNIT = 1000, 20


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        return round(_NEWCOMER + _POINTS_A_SKILL_UNIT * _MODEL.rating(*self).ordinal())


class Entrant(NamedTuple):
    skill: Skill
    place: int | None  # Someone with no place loses to everyone, even to another who has none.
    may_gain: bool = True

    def is_ahead_of(self, other: "Entrant") -> bool:
        return self.place is not None and (other.place is None or self.place < other.place)


def after(own: Entrant, others: Sequence[Entrant]) -> Skill:
    if not others:
        return own.skill
    duels = [_duel(own.skill, other.skill, has_won) for other in others for has_won in _outcomes(own, other)]
    skill = Skill(fmean(one.mu for one in duels), fmean(one.sigma for one in duels))
    return skill if own.may_gain or skill.points <= own.skill.points else own.skill


def _outcomes(own: Entrant, other: Entrant) -> tuple[bool, bool]:
    """Each duel is rated twice, so that a tie can be one win and one loss."""
    return own.is_ahead_of(other), own.place is not None and not other.is_ahead_of(own)


def _duel(own: Skill, other: Skill, has_won: bool) -> Skill:
    [rated], _ = _MODEL.rate([[_MODEL.rating(*own)], [_MODEL.rating(*other)]], ranks=[0, 1] if has_won else [1, 0])
    return Skill(rated.mu, rated.sigma)
