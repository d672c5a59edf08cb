"""Why a move is good, as a sentence."""

from engine.coach import Reason
from engine.core import View
from locales import Html
from tgbot.screens.kit.phrases import Phrases


def tell_reason(game_id: str, phrases: Phrases[View], reason: Reason, *, is_past: bool = False) -> Html:
    """A game need not word its reasons in the past."""
    past = f"{game_id}-past-{reason.kind}"
    return phrases.words(
        past if is_past and phrases.words.has(past) else f"{game_id}-why-{reason.kind}",
        card="" if reason.card is None else phrases.card(reason.card),
        name="" if reason.seat is None else phrases.names.full[reason.seat],
        of="" if reason.seat is None else phrases.names.of[reason.seat],
        points=reason.points or 0,
        count=reason.count or 0,
        chance=reason.chance or 0,
    )
