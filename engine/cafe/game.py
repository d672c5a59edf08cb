"""Café da Tarde as the registry knows it."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from engine.cafe import absence, rules
from engine.cafe.cards import PROMOS, Kind
from engine.cafe.events import Hit, Settled
from engine.cafe.moves import REFILL, YIELD
from engine.cafe.state import Options
from engine.core import ALWAYS_ASK, Deck, Event, Feat, Game, Seat

TURNS_A_ROUND = 86
ANSWERS_A_TURN, ANSWERS_A_TURN_IF_ALWAYS_ASKED = 0.18, 0.6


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


def _feats(event: Event) -> list[Feat]:
    if not isinstance(event, Settled):
        return []
    theft = [Feat("theft", event.winner, event.worth)] if event.stolen else []
    return theft + ([Feat("duel", event.winner, event.played)] if event.played > 1 else [])


def _victim(event: Event) -> Seat | None:
    if isinstance(event, Settled) and event.stolen:
        return event.loser
    return event.target if isinstance(event, Hit) else None


CAFE = Game(
    id="cafe",
    rules=rules,
    seats=range(3, 7),
    modes=("best_of_3", "short", "no_promos", "forgetful", "safe_first", ALWAYS_ASK),
    arrange=_arrange,
    typical_turns=_typical_turns,
    free_moves=frozenset({REFILL}),
    concession=YIELD,
    orders=absence.ORDERS,
    obey=absence.obey,
    plans=absence.plans,
    feats=_feats,
    victim=_victim,
    order_for=absence.order_for,
    answers_a_turn=lambda modes: ANSWERS_A_TURN_IF_ALWAYS_ASKED if ALWAYS_ASK in modes else ANSWERS_A_TURN,
    shorter_mode="short",
)
