"""Ratings and records, for each chat and game. Computers have none."""

from dataclasses import dataclass

from storage.states import VenueKind
from storage.tables import FeatRow, PersonRow, RatingRow
from storage.transaction import Transaction
from tgbot.matches.results import counting, skill
from tgbot.matches.results.counting import Counts
from tgbot.matches.results.skill import Entrant, Skill
from tgbot.matches.results.standings import Standing
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.venues import kind_of_ranking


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
    may_gain: bool


def rate(tx: Transaction, match: MatchSnapshot, now: float) -> dict[int, RatingChange]:
    """Updates the figures of each person for whom the match counts. Nothing is stored for anybody else."""
    counts = counting.of_match(match)
    people = [(one, match.players[one.seat].user_id or 0) for one in match.standings if one.seat in counts]
    entrants = {one.seat: _entrant(tx, match, one, user_id, counts[one.seat]) for one, user_id in people}
    changes = {}
    for standing, user_id in people:
        person = tx.get(PersonRow, user_id)
        if not counts[standing.seat].is_stored or not person or person.erased:
            continue
        own, rivals = entrants[standing.seat], [entrants[one] for one in counting.rated_against(counts, standing.seat)]
        row, new = _row_for(tx, match, user_id), skill.after(own, rivals)
        has_won = standing.has_won and own.may_gain and not standing.is_forfeit and not match.hints_taken
        row.mu, row.sigma, row.points = new.mu, new.sigma, new.points
        row.matches, row.wins = row.matches + 1, row.wins + has_won
        for feat, move in () if match.hints_taken or match.has_own_deck else standing.feats:
            key = row.model_dump(include={"chat_id", "game", "user_id"})
            tx.ratings.note_feat(FeatRow(**key, kind=feat.kind, size=feat.size, done_at=now, move=move))
        ahead = sum(rival.is_ahead_of(own) for rival in rivals)
        changes[user_id] = RatingChange(new.points, new.points - own.skill.points, has_won, ahead, own.may_gain)
    return changes


def of_person(tx: Transaction, user_id: int, chat_id: int | None = None) -> list[Rating]:
    """Wins with hints are stored by level alone, and are added here to the figures against computers."""
    tallies = tx.learning.tallies(user_id)

    def rating(row: RatingRow, label: str) -> Rating:
        venue = kind_of_ranking(row.chat_id, row.user_id)
        hinted = sum(one.hinted_wins for one in tallies if one.game == row.game and venue is VenueKind.SOLO)
        return Rating(row.game, label, venue, Skill(row.mu, row.sigma).points, row.wins + hinted, row.matches)

    return [rating(row, title) for row, title in tx.ratings.of_person(user_id) if chat_id in (None, row.chat_id)]


def _entrant(tx: Transaction, match: MatchSnapshot, standing: Standing, user_id: int, counts: Counts) -> Entrant:
    row = tx.get(RatingRow, (match.venue.ranking_of(user_id), match.game.id, user_id))
    place = None if counts.is_last else standing.place
    return Entrant(Skill(row.mu, row.sigma) if row else Skill(), place, may_gain=counts.may_gain)


def _row_for(tx: Transaction, match: MatchSnapshot, user_id: int) -> RatingRow:
    chat_id, game, new = match.venue.ranking_of(user_id), match.game.id, Skill()
    known = tx.get(RatingRow, (chat_id, game, user_id))
    return known or tx.add(RatingRow(chat_id=chat_id, game=game, user_id=user_id, mu=new.mu, sigma=new.sigma))
