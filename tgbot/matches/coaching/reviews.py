"""Reviews of finished matches. A person asks for one, the scheduler works it out, and it is stored."""

from dataclasses import asdict
from typing import Any

from engine.coach import Mistake, Reason, Review, has_coach, review
from engine.core import Seat
from storage.tables import ReviewRow
from tgbot.matches.context import Context
from tgbot.matches.history.replay import Replay
from tgbot.matches.journal import HintTaken
from tgbot.matches.pace import HOUR
from tgbot.matches.refusal import Refusal, Why

MOST_AN_HOUR = 12  # The limit is for one person, and counts only new reviews.


def is_offered(replay: Replay, user_id: int | None) -> bool:
    return has_coach(replay.snapshot.game.id) and replay.snapshot.player_of(user_id) is not None


def ask(ctx: Context, replay: Replay, user_id: int) -> Review | None:
    """Returns the stored review, or None if it has yet to be worked out, in which case it will be sent later."""
    if not is_offered(replay, user_id):
        raise Refusal(Why.REVIEW_NOT_YOURS)
    if row := ctx.tx.get(ReviewRow, (replay.snapshot.id, user_id)):
        return _read(replay, _seat(replay, user_id), row.findings) if row.is_done else None
    lately = ctx.tx.learning.reviews_asked(user_id, since=ctx.now - HOUR)
    if not all(row.is_done for row in lately):
        raise Refusal(Why.REVIEW_UNDER_WAY)
    if len(lately) >= MOST_AN_HOUR:
        raise Refusal(Why.REVIEWS_ENOUGH, limit=MOST_AN_HOUR)
    ctx.tx.add(ReviewRow(match_id=replay.snapshot.id, user_id=user_id, asked_at=ctx.now))
    ctx.changes.needs_analysis = True
    return None


def work_out(replay: Replay, user_id: int) -> Review:
    """Reviews the moves that the person chose without a hint. It is too slow to run on the event loop."""
    journal = replay.snapshot.journal
    hinted = {entry.before_move for entry in journal.entries if isinstance(entry.fact, HintTaken)}
    own = frozenset(range(len(replay.record.moves))) - journal.agents().keys() - hinted
    return review(replay.record, _seat(replay, user_id), own)


def keep(row: ReviewRow, found: Review) -> None:
    mistakes = [[one.number, one.made, one.better, one.cost, asdict(one.reason)] for one in found.mistakes]
    row.findings = {"accuracy": found.accuracy, "judged": found.judged, "partial": found.partial, "mistakes": mistakes}
    row.is_done = True


def _read(replay: Replay, seat: Seat, findings: dict[str, Any]) -> Review:
    mistakes = tuple(
        Mistake(number, made, better, cost, Reason(**reason), replay.position_before(number).view(seat))
        for number, made, better, cost, reason in findings["mistakes"]
    )
    return Review(findings["accuracy"], findings["judged"], mistakes, findings["partial"])


def _seat(replay: Replay, user_id: int) -> Seat:
    return next(player.seat for player in replay.snapshot.players if player.user_id == user_id)
