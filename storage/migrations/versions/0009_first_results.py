"""Gives the matches that ended under release 1.0 their results, so that their months count them.

That release kept only the ratings. Its matches are replayed and rated again by its own rule, which gives the places
and the changes of rating that it worked out then.
"""

from collections import Counter, deque
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op
from openskill.models import PlackettLuce, PlackettLuceRating

from engine.record import Record

revision = "0009"
down_revision = "0008"

_MODEL = PlackettLuce()
_UNLISTED = sa.text(
    "SELECT matches.id, chat_id, game, ended_at, timezone, head FROM matches"
    " JOIN chats ON chats.id = chat_id JOIN deals ON deals.match_id = matches.id"
    " WHERE status = 'finished' AND venue = 'group'"
    " AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = matches.id)"
    " ORDER BY chat_id, game, ended_at"
).columns(head=sa.JSON())
_MOVES = sa.text("SELECT seat, text FROM moves WHERE match_id = :id ORDER BY number")
_PEOPLE = sa.text("SELECT number, user_id, presence FROM seats WHERE match_id = :id AND user_id IS NOT NULL")
_RATED_WITHOUT_A_RESULT = sa.text(
    "SELECT user_id, matches - (SELECT count(*) FROM results"
    " WHERE results.chat_id = :chat AND results.game = :game AND results.user_id = ratings.user_id) AS missing"
    " FROM ratings WHERE chat_id = :chat AND game = :game"
)
_INSERT = sa.text(
    "INSERT INTO results (match_id, user_id, chat_id, game, month, ended_at, has_won, people_ahead, rating_change)"
    " VALUES (:id, :user_id, :chat_id, :game, :month, :ended_at, :has_won, :people_ahead, :rating_change)"
)


def upgrade() -> None:
    connection = op.get_bind()
    unlisted = connection.execute(_UNLISTED).all()
    for (chat_id, game), matches in groupby(unlisted, key=lambda match: (match.chat_id, match.game)):
        ratings: dict[int, PlackettLuceRating] = {}
        results = [result for match in matches for result in _results(match, ratings)]
        # A rating counts only the matches since its person last erased their data, and the rest must stay erased.
        counted = connection.execute(_RATED_WITHOUT_A_RESULT, {"chat": chat_id, "game": game})
        missing = Counter({row.user_id: row.missing for row in counted})
        for result in reversed(results):
            if missing[result["user_id"]] > 0:
                missing[result["user_id"]] -= 1
                connection.execute(_INSERT, result)


def _results(match: sa.Row[Any], ratings: dict[int, PlackettLuceRating]) -> Iterator[dict[str, Any]]:
    connection, key = op.get_bind(), {"id": match.id}
    moves = [list(move) for move in connection.execute(_MOVES, key)]
    try:
        view = deque(Record.from_json({**match.head, "moves": moves}).positions(), 1).pop().view(None)
    except ValueError:
        return  # One record that does not replay must not stop the upgrade.
    merits = {
        user_id: (presence in ("here", "quiet"), seat in view.winners, view.scores[seat])
        for seat, user_id, presence in connection.execute(_PEOPLE, key)
    }
    ahead = [sum(other > merit for other in merits.values()) for merit in merits.values()]
    before = [[ratings.get(user_id) or _MODEL.rating()] for user_id in merits]
    points = [_points(rating) for [rating] in before]
    after = _MODEL.rate(before, ranks=list(map(float, ahead))) if len(merits) > 1 else before
    month = f"{datetime.fromtimestamp(match.ended_at, ZoneInfo(match.timezone)):%Y-%m}"
    for user_id, place, old, [new] in zip(merits, ahead, points, after, strict=True):
        has_stayed, has_won, _ = merits[user_id]
        ratings[user_id] = new
        yield {
            **match._asdict(),
            "user_id": user_id,
            "month": month,
            "has_won": has_stayed and has_won,
            "people_ahead": place,
            "rating_change": _points(new) - old,
        }


def _points(rating: PlackettLuceRating) -> int:
    return round(20 * rating.ordinal())
