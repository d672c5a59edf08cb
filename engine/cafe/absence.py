"""Decisions that a seat makes ahead of time: standing orders, and a move left ready."""

from collections.abc import Mapping

from engine.cafe.cards import Kind
from engine.cafe.moves import YIELD, turn_moves
from engine.cafe.state import HAND_SIZE, Challenge
from engine.cafe.view import CafeView
from engine.core import Move

ASK = "ask"
ORDERS = {
    "defend": (ASK, "sweets", "anything", "never"),
    "press": (ASK, "sweets", "anything", "never"),
    "dodge": (ASK, "always", "never"),
    "reflect": (ASK, "always", "never"),
}


def obey(view: CafeView, orders: Mapping[str, str]) -> Move | None:
    """The answer that the orders give, if they give one."""
    if view.dispute is None:
        return None
    if isinstance(view.dispute, Challenge):
        return _in_challenge(view, orders.get("defend" if view.seat == view.dispute.defender else "press", ASK))
    held = {move: orders.get(move, ASK) for move in (Kind.REFLECT.value, Kind.DODGE.value) if move in view.legal}
    ordered = next((move for move, order in held.items() if order == "always"), None)
    return ordered or (None if ASK in held.values() else YIELD)


def order_for(view: CafeView, answer: Move) -> tuple[str, str] | None:
    """The order, and its choice, that would give this answer. None if there was no choice to make."""
    if view.dispute is None or view.legal == (YIELD,):
        return None
    if isinstance(view.dispute, Challenge):
        choice = "anything" if answer.removeprefix("play ") in view.catalog.wilds else "sweets"
        return "defend" if view.seat == view.dispute.defender else "press", "never" if answer == YIELD else choice
    if answer != YIELD:
        return answer, "always"
    return next(move for move in view.legal if move in ORDERS), "never"


def _in_challenge(view: CafeView, order: str) -> Move | None:
    if order == ASK:
        return None
    catalog = view.catalog
    allowed = {"sweets": catalog.sweets, "anything": catalog.sweets | catalog.wilds}.get(order, frozenset())
    cards = [card for card in view.hand if card in allowed and f"play {card}" in view.legal]
    if not cards:
        return YIELD
    return f"play {min(cards, key=lambda card: (card in catalog.wilds, catalog[card].value))}"


def plans(view: CafeView) -> dict[Move, str]:
    """The moves that this seat would have on its turn, each with the cards that it aims at."""
    would_forget = view.options.forgetful and view.deck_size and len(view.hand) < HAND_SIZE
    if view.seat is None or would_forget:
        return {}
    moves = turn_moves(view.catalog, view.options, view.seat, view.hand, view.pile, view.tableaus)
    return {move: " ".join((str(view.round), *_target(view, view.seat, move))) for move in moves}


def _target(view: CafeView, seat: int, move: Move) -> tuple[str, ...]:
    match move.split():
        case ["take", _]:
            return view.pile[-1:]
        case ["steal" | "split" | "jam", rival, *_]:
            return view.tableaus[int(rival)].stack[-1]
        case ["close"]:
            return view.tableaus[seat].stack[-1]
    return ()
