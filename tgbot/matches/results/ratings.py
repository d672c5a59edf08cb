"""Ratings and records, for each chat and game. Computers have none."""

from dataclasses import dataclass

from openskill.models import PlackettLuce

from storage.states import VenueKind
from storage.tables import FeatRow, PersonRow, RatingRow
from storage.transaction import Transaction
from tgbot.matches.results.standings import Standing
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.venues import kind_of_ranking

_MODEL = PlackettLuce()
_NEWCOMER, _POINTS_A_SKILL_UNIT = 1000, 20


@dataclass(frozen=True, slots=True)
class Rating:
    game: str
    label: str  # This is the chat's title.
    venue: VenueKind
    points: int
    wins: int
    matches: int


@dataclass(frozen=True, slots=True)
class RatingChange:
    points: int
    by: int
    has_won: bool
    people_ahead: int


def rate(tx: Transaction, match: MatchSnapshot, now: float) -> dict[int, RatingChange]:
    if not match.purpose.is_rated:
        return {}
    rated = [
        (standing, _row_for(tx, match, person.id))
        for standing in match.standings
        if (person := tx.get(PersonRow, match.players[standing.seat].user_id or 0)) and not person.erased
    ]
    before = [_points(row) for _, row in rated]
    ranks = [sum(_order(other) < _order(standing) for other, _ in rated) for standing, _ in rated]
    for standing, row in rated:
        row.matches += 1
        row.wins += _is_a_win(match, standing)
        for feat, move in () if match.hints_taken else standing.feats:
            key = row.model_dump(include={"chat_id", "game", "user_id"})
            tx.ratings.note_feat(FeatRow(**key, kind=feat.kind, size=feat.size, done_at=now, move=move))
    if len(rated) > 1:
        teams = _MODEL.rate([[_MODEL.rating(row.mu, row.sigma)] for _, row in rated], ranks=list(map(float, ranks)))
        for (_, row), [updated] in zip(rated, teams, strict=True):
            row.mu, row.sigma = updated.mu, updated.sigma
    for _, row in rated:
        row.points = _points(row)
    return {
        row.user_id: RatingChange(_points(row), _points(row) - old, _is_a_win(match, standing), ahead)
        for (standing, row), old, ahead in zip(rated, before, ranks, strict=True)
    }


def of_person(tx: Transaction, user_id: int, chat_id: int | None = None) -> list[Rating]:
    return [_rating(row, title) for row, title in tx.ratings.of_person(user_id) if chat_id in (None, row.chat_id)]


def _is_a_win(match: MatchSnapshot, standing: Standing) -> bool:
    """A win does not count if it was a stand-in's, or if hints were taken."""
    return standing.has_won and not standing.is_forfeit and not match.hints_taken


def _order(standing: Standing) -> tuple[bool, int]:
    """Whoever forfeits comes last, however well the computer did in their place."""
    return standing.is_forfeit, 0 if standing.is_forfeit else standing.place


def _row_for(tx: Transaction, match: MatchSnapshot, user_id: int) -> RatingRow:
    chat_id, game = match.venue.ranking_of(user_id), match.game.id
    known = tx.get(RatingRow, (chat_id, game, user_id))
    return known or tx.add(RatingRow(chat_id=chat_id, game=game, user_id=user_id, mu=_MODEL.mu, sigma=_MODEL.sigma))


def _points(row: RatingRow) -> int:
    return round(_NEWCOMER + _POINTS_A_SKILL_UNIT * _MODEL.rating(row.mu, row.sigma).ordinal())


def _rating(row: RatingRow, label: str) -> Rating:
    venue = kind_of_ranking(row.chat_id, row.user_id)
    return Rating(row.game, label, venue, _points(row), row.wins, row.matches)
