"""Why a move is good, or the obvious one is not, as a sentence."""

from engine.coach import Advice, Reason
from engine.core import View
from locales import Html
from tgbot.screens.kit.phrases import Phrases


def tell_reason(game_id: str, phrases: Phrases[View], reason: Reason, *, is_past: bool = False) -> Html:
    """A game need not word its reasons in the past."""
    past = f"{game_id}-past-{reason.kind}"
    return _tell(past if is_past and phrases.words.has(past) else f"{game_id}-why-{reason.kind}", phrases, reason)


def tell_passed_up(game_id: str, phrases: Phrases[View], obvious: Advice) -> Html:
    assert obvious.reason is not None
    return _tell(f"{game_id}-why-not-{obvious.reason.kind}", phrases, obvious.reason, phrases.move(obvious.move))


def _tell(key: str, phrases: Phrases[View], reason: Reason, move: str = "") -> Html:
    return phrases.words(
        key,
        move=move,
        card="" if reason.card is None else phrases.card(reason.card),
        name="" if reason.seat is None else phrases.names.full[reason.seat],
        of="" if reason.seat is None else phrases.names.of[reason.seat],
        points=phrases.points(reason),
        count=reason.count or 0,
        chance=reason.chance or 0,
    )
