"""What a move spends and risks, as far as the seat can tell."""

from collections import Counter

from engine.ai.cafe.counting import unseen_cards
from engine.cafe.cards import CardId
from engine.cafe.view import CafeView
from engine.core import Move, Seat


def spent(view: CafeView, move: Move) -> list[CardId]:
    verb, *words = move.split()
    if verb in ("pair", "take", "discard", "play", "steal"):
        return words[1:] if verb == "steal" else words
    return [card for card in view.hand if view.catalog[card].kind == verb][:1]


def kept(view: CafeView, move: Move, other: Move) -> list[CardId]:
    """Returns the cards that the other move spends and this one does not, the most valuable first."""
    cards = Counter(spent(view, other)) - Counter(spent(view, move))
    return sorted(cards, key=lambda card: -view.catalog[card].value)


def wild_kept(view: CafeView, move: Move, other: Move) -> CardId | None:
    """Returns a wild that the other move spends, if this one spends none."""
    wilds = view.catalog.wilds
    if wilds.isdisjoint(spent(view, move)):
        return next((card for card in kept(view, move, other) if card in wilds), None)
    return None


def matching(view: CafeView, sweet: CardId) -> int:
    return sum(view.catalog.matches(card, sweet) for card in view.hand)


def may_match(view: CafeView, rival: Seat, sweet: CardId) -> bool:
    return view.hand_sizes[rival] > 0 and any(view.catalog.matches(card, sweet) for card in unseen_cards(view))
