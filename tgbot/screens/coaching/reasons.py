"""Why a move is good, as a sentence."""

from engine.coach import Reason
from engine.core import View
from locales import Html
from tgbot.screens.phrases import Phrases


def tell_reason(game_id: str, phrases: Phrases[View], reason: Reason) -> Html:
    return phrases.words(
        f"{game_id}-why-{reason.kind}",
        card="" if reason.card is None else phrases.card(reason.card),
        name="" if reason.seat is None else phrases.names.full[reason.seat],
        points=reason.points or 0,
        count=reason.count or 0,
        chance=reason.chance or 0,
    )
