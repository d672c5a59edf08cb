"""Ratings and records, for each chat and game. Computers have none."""

from dataclasses import dataclass

from openskill.models import PlackettLuce

from storage.states import VenueKind
from storage.tables import PersonRow, RatingRow
from storage.transaction import Transaction
from tgbot.matches.results.standings import Standing
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.venues import kind_of_ranking

_MODEL = PlackettLuce()
_NEWCOMER, _POINTS_A_SKILL_UNIT = 1000, 20


@dataclass(frozen=True, slots=True)
class Rating:
    game: str
    label: str  # This is the person's name in a group's ranking, and the chat's title in a person's own list.
    venue: VenueKind
    points: int
    wins: int
    matches: int
    feats: dict[str, int]
    feats_order: dict[str, list[float]]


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
            if feat.size > row.feats.get(feat.kind, 0):
                row.feats = row.feats | {feat.kind: feat.size}
                row.feats_order = row.feats_order | {feat.kind: [now, move]}
    if len(rated) > 1:
        teams = _MODEL.rate([[_MODEL.rating(row.mu, row.sigma)] for _, row in rated], ranks=list(map(float, ranks)))
        for (_, row), [updated] in zip(rated, teams, strict=True):
            row.mu, row.sigma = updated.mu, updated.sigma
    return {
        row.user_id: RatingChange(_points(row), _points(row) - old, _is_a_win(match, standing), ahead)
        for (standing, row), old, ahead in zip(rated, before, ranks, strict=True)
    }


def of_chat(tx: Transaction, chat_id: int) -> list[Rating]:
    ratings = [_rating(row, name) for row, name in tx.ratings.in_chat(chat_id)]
    return sorted(ratings, key=lambda rating: (-rating.points, -rating.wins))


def of_person(tx: Transaction, user_id: int, chat_id: int | None = None) -> list[Rating]:
    return [_rating(row, title) for row, title in tx.ratings.of_person(user_id) if chat_id in (None, row.chat_id)]


def record_holder(ratings: list[Rating], kind: str) -> Rating:
    """Of two equal feats, the earlier one holds the record."""
    holders = (rating for rating in ratings if kind in rating.feats)
    return min(holders, key=lambda rating: (-rating.feats[kind], rating.feats_order[kind]))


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
    return Rating(row.game, label, venue, _points(row), row.wins, row.matches, row.feats, row.feats_order)
