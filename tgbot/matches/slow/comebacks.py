"""What a person who has just taken a seat back has missed."""

from collections.abc import Sequence
from typing import NamedTuple

from storage.tables import PersonRow
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.pace import DAY
from tgbot.matches.slow import trips
from tgbot.matches.slow.absences import absences
from tgbot.matches.snapshot import MatchSnapshot

WORTH_TELLING_FOR = 30 * DAY  # A recap is the only word of what happened, so it outlasts any delay in sending it.


class Recap(NamedTuple):
    snapshot: MatchSnapshot
    turns: Sequence[int]  # A computer played these turns for the person. The oldest comes first.
    scores_before: Sequence[int]


def finished_during_the_trip(ctx: Context, person: PersonRow) -> list[MatchSnapshot]:
    """Call it before the trip is ended. The latest match comes first."""
    ids = ctx.tx.matches.finished_during_a_trip(person.id, trips.began_at(person)) if person.away_until else ()
    return [match.snapshot(person.id) for match in map(ctx.find_match, ids) if match and match.is_dealt]


def after_a_trip(ctx: Context, user_id: int) -> list[Recap]:
    matches = (match for match in ctx.matches_of(user_id) if match.venue.has_company)
    return [_recap(match, user_id) for match in matches if match.absences.came_back(user_id)]


def after_an_absence(ctx: Context, user_id: int) -> list[Recap]:
    """Leaves out the matches in which nothing was played for them."""
    recaps = (_recap(match, user_id) for match in ctx.opened_matches() if match.absences.came_back(user_id))
    return [recap for recap in recaps if recap.turns]


def _recap(match: Match, user_id: int) -> Recap:
    snapshot, steps, seat = match.snapshot(user_id), match.position.steps, match.seats.of(user_id).number
    agents, past = snapshot.journal.agents(), absences(snapshot.journal, user_id)
    is_just_over = past and past[-1].ended in match.new_entries()
    moves = past[-1].moves if is_just_over else range(len(steps), len(steps))
    made = (steps[number] for number in moves if number in agents)
    turns = {step.turn for step in made if step.seat == seat and step.move not in match.game.free_moves}
    return Recap(snapshot, sorted(turns), match.moves.scores_after(moves.start))
