"""Café da Tarde as the registry knows it."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from engine.cafe import absence, rules
from engine.cafe.cards import PROMOS, Kind
from engine.cafe.events import Hit, RoundEnded, Settled, Spoiled
from engine.cafe.moves import REFILL, YIELD, answers_in_the_deck
from engine.cafe.state import Attack, Options
from engine.cafe.view import CafeView
from engine.core import Deck, Event, Feat, Game, Seat

TURNS_A_ROUND = 86
USUAL_CARDS = 122  # Whatever its sweets, a deck takes a little over one move a card.
ANSWERS_A_TURN = 0.45  # This assumes that half of the thieves decide ahead.

SHORTEST_DUEL_OF_NOTE = 4  # Nearly every match has one of two or three cards.


def _arrange(modes: Collection[str], deck: Deck) -> tuple[dict[str, Any], Deck]:
    options = Options(3 if "best_of_3" in modes else 1, "safe_first" in modes, "forgetful" in modes)
    if "no_promos" in modes:
        # The forgetful rule deals no Bolo Podre, but needs the entry for its value.
        left_out = PROMOS - {Kind.ROTTEN} if options.forgetful else PROMOS
        deck = tuple(card for card in deck if card["kind"] not in left_out)
    if "short" in modes:
        deck = tuple({**card, "copies": (card["copies"] + 1) // 2} for card in deck)
    return asdict(options), deck


def _typical_turns(modes: Collection[str]) -> int:
    return TURNS_A_ROUND * (3 if "best_of_3" in modes else 1) // (2 if "short" in modes else 1)


def _must_concede(view: CafeView) -> bool:
    if view.dispute is None:
        return False
    cannot_be_answered = isinstance(view.dispute, Attack) and not answers_in_the_deck(view.catalog, view.dispute)
    return cannot_be_answered or not view.hand_sizes[view.dispute.asked]


def _feats(event: Event) -> list[Feat]:
    if not isinstance(event, Settled):
        return []
    theft = [Feat("theft", event.winner, event.worth)] if event.stolen else []
    return theft + ([Feat("duel", event.winner, event.played)] if event.played >= SHORTEST_DUEL_OF_NOTE else [])


def _victim(event: Event) -> Seat | None:
    if isinstance(event, Settled) and event.stolen:
        return event.loser
    return event.target if isinstance(event, Hit | Spoiled) else None


CAFE = Game(
    id="cafe",
    rules=rules,
    seats=range(3, 7),
    for_two=True,
    modes=("best_of_3", "short", "no_promos", "forgetful", "safe_first"),
    arrange=_arrange,
    typical_turns=_typical_turns,
    deck_factor=lambda deck: sum(card["copies"] for card in deck) / USUAL_CARDS,
    free_moves=frozenset({REFILL}),
    concession=YIELD,
    must_concede=_must_concede,
    orders=absence.ORDERS,
    order_sets=absence.ORDER_SETS,
    obey=absence.obey,
    plans=absence.plans,
    next_answers=absence.next_answers,
    feats=_feats,
    victim=_victim,
    ends_a_round=lambda event: isinstance(event, RoundEnded),
    answers_a_turn=lambda modes: ANSWERS_A_TURN,
    shorter_mode="short",
)
