"""Hints: who may have one, and the one being shown."""

from dataclasses import asdict
from typing import Any

from engine.ai.par import reply_rng
from engine.coach import Advice, Reason, has_coach, hint
from tgbot.matches.journal import HintTaken
from tgbot.matches.match import Match
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.snapshot import MatchSnapshot


def are_offered(match: MatchSnapshot) -> bool:
    """Hints are for a person who plays alone. Another person who has left still counts, since they may come back."""
    is_alone = sum(player.person is not None for player in match.players) == 1
    return is_alone and match.purpose.offers_hints and has_coach(match.game.id)


def current(match: MatchSnapshot) -> Advice | None:
    """Returns the hint that was taken for the pending decision, if there is one."""
    facts = match.journal.since(len(match.cards.steps)).facts(HintTaken) if match.cards else ()
    return next((_read(fact.move, fact.reason, fact.passed_up) for fact in facts), None)


def take(match: Match, user_id: int, decision: int) -> None:
    snapshot = match.snapshot(user_id)
    if not are_offered(snapshot):
        raise Refusal(Why.NO_HINTS)
    question = snapshot.question
    if question is None or (question.person.id, question.decision) != (user_id, decision):
        raise Refusal(Why.TOO_LATE)
    if current(snapshot):
        raise Refusal(Why.HINT_SHOWN)
    position = match.position
    rng = reply_rng(position.setup.seed, position.steps)
    advice = hint(match.game.id, position.view(question.player.seat), position.steps, rng)
    match.note(HintTaken(user_id, **asdict(advice)), private=True)


def _read(move: str, reason: dict[str, Any] | None, passed_up: dict[str, Any] | None) -> Advice:
    return Advice(move, Reason(**reason) if reason else None, _read(**passed_up) if passed_up else None)
