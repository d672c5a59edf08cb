"""Ratings and records, for each chat and game. Computers have none."""

from collections.abc import Iterable
from dataclasses import dataclass

from openskill.models import PlackettLuce

from engine.core import Feat, Game
from engine.position import Step
from storage.tables import RatingRow, SeatRow
from tgbot.matches.context import Context
from tgbot.matches.match import Match, has_stayed
from tgbot.matches.snapshot import is_private

_MODEL = PlackettLuce()
_NEWCOMER, _POINTS_A_SKILL_UNIT = 1000, 20


@dataclass(frozen=True, slots=True)
class Standing:
    game: str
    label: str  # the person's name in a group's ranking; the chat's title in a person's record
    is_solo: bool
    rating: int
    wins: int
    matches: int
    feats: dict[str, int]


def feats_of(game: Game, steps: Iterable[Step]) -> list[Feat]:
    return [feat for step in steps for event in step.events for feat in game.feats(event)]


def record(ctx: Context, match: Match) -> None:
    view, feats = match.position.view(None), feats_of(match.game, match.position.steps)
    rated = [
        (seat, _rating(ctx, match, person.id))
        for seat in match.seats
        if (person := match.person_at(seat)) and not person.erased
    ]

    def merit(seat: SeatRow) -> tuple[bool, bool, int]:
        """Whoever walked out comes last, however well the computer did in their place."""
        return has_stayed(seat), seat.number in view.winners, view.scores[seat.number]

    for seat, rating in rated:
        stayed, won, _ = merit(seat)
        rating.matches += 1
        rating.wins += stayed and won
        for feat in feats:
            if feat.seat == seat.number and feat.size > rating.feats.get(feat.kind, 0):
                rating.feats = {**rating.feats, feat.kind: feat.size}
    if len(rated) > 1:
        ranks = [float(sum(merit(other) > merit(seat) for other, _ in rated)) for seat, _ in rated]
        teams = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for _, rating in rated], ranks=ranks)
        for (_, rating), [updated] in zip(rated, teams, strict=True):
            rating.mu, rating.sigma = updated.mu, updated.sigma


def of_chat(ctx: Context, chat_id: int) -> list[Standing]:
    standings = [_standing(rating, name) for rating, name in ctx.tx.ratings.in_chat(chat_id)]
    return sorted(standings, key=lambda standing: (-standing.rating, -standing.wins))


def of_person(ctx: Context, user_id: int, chat_id: int | None = None) -> list[Standing]:
    ratings = ctx.tx.ratings.of_person(user_id)
    return [_standing(rating, title) for rating, title in ratings if chat_id in (None, rating.chat_id)]


def _rating(ctx: Context, match: Match, user_id: int) -> RatingRow:
    chat_id, game = match.row.chat_id, match.game.id
    known = ctx.tx.get(RatingRow, (chat_id, game, user_id))
    return known or ctx.tx.add(RatingRow(chat_id=chat_id, game=game, user_id=user_id, mu=_MODEL.mu, sigma=_MODEL.sigma))


def _standing(row: RatingRow, label: str) -> Standing:
    rating = round(_NEWCOMER + _POINTS_A_SKILL_UNIT * _MODEL.rating(row.mu, row.sigma).ordinal())
    return Standing(row.game, label, is_private(row.chat_id), rating, row.wins, row.matches, row.feats)
