"""Counts the cards that have been seen, and deals the rest into hands that the rivals may hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.ai.cafe.table import rivals
from engine.cafe import events
from engine.cafe.cards import CardId
from engine.cafe.rounds import whole_deck
from engine.cafe.state import HAND_SIZE, Challenge
from engine.cafe.view import CafeView
from engine.core import Event, Seat
from engine.steps import Step

SAMPLES = 48
RECENT_STEPS = 60  # Older steps say nothing, since those hands have been played out.
WILD_KEPT = 0.35  # This is the chance that a seat lets a turn go by with a wild in hand.
# A card that contradicts a clue is drawn at most this often. It may stay, since a seat can yield with the card in hand.
REDRAWS = 4

Hands = list[list[CardId]]  # It holds one rival's hand in each sample.


@dataclass(slots=True)
class _Clues:
    kept: int = 0  # This many cards have been in the hand since before the seat's last turn.
    kept_since_yield: int = 0  # This many cards have been in the hand since the seat yielded a challenge.
    yielded: CardId = ""  # That challenge was for this sweet.


def unseen_cards(view: CafeView) -> Counter[CardId]:
    """Returns the cards that are in the deck or in a rival's hand."""
    laid = (card for tableau in view.tableaus for cards in (*tableau.stack, *tableau.vault) for card in cards)
    played = view.dispute.played if isinstance(view.dispute, Challenge) else ()
    seen = Counter((*view.hand, *view.pile, *view.gone, *played, *laid))
    return Counter(whole_deck(view.catalog, view.options)) - seen


def sample_hands(view: CafeView, steps: Sequence[Step], rng: Random) -> dict[Seat, Hands]:
    pool, clues = list(unseen_cards(view).elements()), _read_clues(view, steps)
    samples: dict[Seat, Hands] = {rival: [] for rival in rivals(view)}
    for _ in range(SAMPLES):
        left = pool.copy()
        for rival, hands in samples.items():
            hands.append([_draw(view, left, clues[rival], place, rng) for place in range(view.hand_sizes[rival])])
    return samples


def _draw(view: CafeView, left: list[CardId], clues: _Clues, place: int, rng: Random) -> CardId:
    """Draws a card for one place in a hand, in which the oldest cards come first."""
    for _ in range(REDRAWS):
        index = int(rng.random() * len(left))
        card = left[index]
        would_have_answered = place < clues.kept_since_yield and view.catalog.matches(card, clues.yielded)
        would_have_spent = place < clues.kept and card in view.catalog.wilds and rng.random() > WILD_KEPT
        if not would_have_answered and not would_have_spent:
            break
    return left.pop(index)


def _read_clues(view: CafeView, steps: Sequence[Step]) -> list[_Clues]:
    clues = [_Clues() for _ in view.tableaus]
    for step in steps[-RECENT_STEPS:]:
        mover = clues[step.seat]
        for event in step.events:
            if isinstance(event, _TURN_MOVES):
                mover.kept = HAND_SIZE
            spent = _cards_spent(event)
            mover.kept, mover.kept_since_yield = mover.kept - spent, mover.kept_since_yield - spent
            if isinstance(event, events.Settled) and event.loser == step.seat:
                mover.kept_since_yield, mover.yielded = HAND_SIZE - event.played // 2, event.cards[-1]
            elif isinstance(event, events.RoundEnded):
                clues = [_Clues() for _ in clues]
    return clues


_TURN_MOVES = (events.Laid, events.Discarded, events.Challenged, events.Attacked, events.Closed, events.Spoiled)
_ANSWERS = (events.Countered, events.Dodged, events.Reflected)


def _cards_spent(event: Event) -> int:
    if isinstance(event, events.Laid) and event.taken is None:
        return len(event.cards)
    return int(isinstance(event, (*_TURN_MOVES, *_ANSWERS)))
