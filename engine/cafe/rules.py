"""Café da Tarde behind the protocol that every game shares."""

from collections.abc import Mapping
from typing import Any

from engine.cafe import disputes, moves, rounds, turns
from engine.cafe.deck import read_catalog
from engine.cafe.draft import Draft
from engine.cafe.state import HAND_SIZE, Attack, Challenge, Options, State
from engine.cafe.view import CafeView
from engine.core import BadInput, Event, IllegalMove, Move, Seat, Setup

MAX_ROUNDS = 9


def start(setup: Setup) -> State:
    catalog, options = read_catalog(setup.deck), _read_options(setup.options)
    cards, needed = len(rounds.whole_deck(catalog, options)), HAND_SIZE * setup.players
    if cards < needed:
        raise BadInput(f"the deck has {cards} cards; {setup.players} hands take {needed}")
    draft = Draft(State(setup, catalog, options, banked=(0,) * setup.players))
    rounds.deal(draft)
    return draft.state


def waiting(state: State) -> Seat | None:
    return state.dispute.asked if state.dispute else state.on_turn


def legal(state: State, seat: Seat) -> tuple[Move, ...]:
    if not 0 <= seat < state.setup.players:
        return ()
    hand = state.hands[seat]
    if state.dispute:
        asked = seat == state.dispute.asked
        return tuple(moves.answers(state.catalog, state.dispute, hand, state.tableaus)) if asked else ()
    refill = (moves.REFILL,) if state.options.forgetful and state.is_short(seat) else ()
    if seat != state.on_turn:
        return refill
    return (*refill, *moves.turn_moves(state.catalog, state.options, seat, hand, state.pile, state.tableaus))


def apply(state: State, seat: Seat, move: Move) -> tuple[State, list[Event]]:
    if move not in legal(state, seat):
        raise IllegalMove(f"seat {seat} cannot make that move now")
    draft = Draft(state)
    if isinstance(state.dispute, Challenge):
        disputes.answer_challenge(draft, state.dispute, move)
    elif isinstance(state.dispute, Attack):
        disputes.answer_attack(draft, state.dispute, move)
    elif move == moves.REFILL:
        turns.refill(draft, seat)
    else:
        turns.play_turn(draft, seat, move)
    return draft.state, draft.events


def view(state: State, seat: Seat | None) -> CafeView:
    scores = state.scores()
    over = state.on_turn is None
    return CafeView(
        seat=seat,
        waiting=waiting(state),
        turn=state.turn,
        answering=state.dispute is not None,
        legal=() if seat is None else legal(state, seat),
        hand=() if seat is None else tuple(sorted(state.hands[seat])),
        scores=scores,
        winners=tuple(winner for winner, score in enumerate(scores) if over and score == max(scores)),
        catalog=state.catalog,
        options=state.options,
        round=state.round,
        on_turn=state.on_turn,
        deck_size=len(state.deck),
        hand_sizes=tuple(map(len, state.hands)),
        pile=state.pile,
        gone=state.gone,
        tableaus=state.tableaus,
        dispute=state.dispute,
        rotten_holder=state.rotten_holder,
        earlier_rounds=state.earlier_rounds,
        hand_as_drawn=() if seat is None else state.hands[seat],
    )


def _read_options(given: Mapping[str, Any]) -> Options:
    options = Options(**{key: given[key] for key in Options.__dataclass_fields__ if key in given})
    if type(options.rounds) is not int or not 1 <= options.rounds <= MAX_ROUNDS:
        raise BadInput(f"option rounds must be a whole number from 1 to {MAX_ROUNDS}")
    if type(options.safe_first) is not bool or type(options.forgetful) is not bool:
        raise BadInput("options safe_first and forgetful must be true or false")
    return options
