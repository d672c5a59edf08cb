"""Carta Alta: each seat shows one of its two cards in each of two tricks, and the highest takes the trick."""

import sys
from dataclasses import dataclass, replace

from engine.core import Event, Game, IllegalMove, View, replaced, shuffled


@dataclass(frozen=True)
class State:
    hands: tuple
    tricks: tuple
    first: int
    shown: tuple = ()
    turn: int = 0


@dataclass(frozen=True, kw_only=True)
class AltaView(View):
    shown: tuple


@dataclass(frozen=True)
class Showed(Event):
    seat: int
    card: int


def start(setup):
    cards = shuffled(range(101, 121), setup.seed, 0)
    return State(
        tuple(cards[2 * seat : 2 * seat + 2] for seat in range(setup.players)), (0,) * setup.players, setup.first
    )


def waiting(state):
    return (state.first + state.turn) % len(state.hands) if any(state.hands) else None


def legal(state, seat):
    return tuple(f"show {card}" for card in state.hands[seat]) if seat == waiting(state) else ()


def apply(state, seat, move):
    if move not in legal(state, seat):
        raise IllegalMove(move)
    card = int(move.split()[1])
    hands = replaced(state.hands, seat, tuple(held for held in state.hands[seat] if held != card))
    state = replace(state, hands=hands, shown=(*state.shown, (card, seat)), turn=state.turn + 1)
    if len(state.shown) == len(hands):
        _, taker = max(state.shown)
        state = replace(state, shown=(), tricks=replaced(state.tricks, taker, state.tricks[taker] + 1))
    return state, [Showed(seat, card)]


def view(state, seat):
    over = waiting(state) is None
    return AltaView(
        seat=seat,
        waiting=waiting(state),
        turn=state.turn,
        answering=False,
        legal=legal(state, seat) if seat is not None else (),
        hand=state.hands[seat] if seat is not None else (),
        scores=state.tricks,
        winners=tuple(one for one, tricks in enumerate(state.tricks) if over and tricks == max(state.tricks)),
        shown=tuple(card for card, _ in state.shown),
    )


ALTA = Game(
    id="alta",
    rules=sys.modules[__name__],
    seats=range(2, 5),
    modes=(),
    arrange=lambda modes, deck: ({}, ()),
    typical_turns=lambda modes: 6,
)
