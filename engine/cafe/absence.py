"""Decisions that a seat makes ahead of time: standing orders, and a move or an answer left ready."""

from collections.abc import Mapping

from engine.cafe.moves import YIELD, answers, answers_in_the_deck, turn_moves
from engine.cafe.state import HAND_SIZE, Challenge
from engine.cafe.view import CafeView
from engine.core import Move, Seat

ASK = "ask"
ORDERS = {
    "defend": (ASK, "sweets", "anything", "never"),
    "press": (ASK, "sweets", "anything", "never"),
    "dodge": (ASK, "always", "never"),
    "reflect": (ASK, "always", "never"),
}
ORDER_SETS = {
    choice: {"defend": choice, "press": choice, "dodge": "always", "reflect": "always"}
    for choice in ("sweets", "anything")
}


def obey(view: CafeView, orders: Mapping[str, str]) -> Move | None:
    """Returns the answer that the orders give. Whether they give one never depends on the hand, or it would show."""
    if view.dispute is None:
        return None
    if isinstance(view.dispute, Challenge):
        return _in_challenge(view, _order_in(view.dispute, view.seat, orders))
    given = {move: orders.get(move, ASK) for move in answers_in_the_deck(view.catalog, view.dispute)}
    if ASK in given.values():
        return None
    return next((move for move, order in given.items() if order == "always" and move in view.legal), YIELD)


def next_answers(view: CafeView, orders: Mapping[str, str]) -> tuple[Move, ...]:
    """Returns what this seat could answer if its opponent in the challenge plays on, unless it will not be asked."""
    challenge = view.dispute
    if not isinstance(challenge, Challenge) or view.seat != challenge.opponent_of(challenge.asked):
        return ()
    if not view.hand or _order_in(challenge, view.seat, orders) != ASK:
        return ()
    return tuple(answers(view.catalog, challenge, view.hand, view.tableaus))


def _order_in(challenge: Challenge, seat: Seat | None, orders: Mapping[str, str]) -> str:
    return orders.get("defend" if seat == challenge.defender else "press", ASK)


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
    """Returns the moves that this seat would have on its turn, each with the cards that it aims at."""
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
