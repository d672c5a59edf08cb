"""Trio behind the protocol that every game shares."""

from dataclasses import replace

from engine.core import BadInput, Event, IllegalMove, Move, Seat, Setup, replaced, shuffled
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.state import COPIES, HAND_SIZES, FaceUp, State, numbers_in_play, wins
from engine.trio.view import TrioView


def start(setup: Setup) -> State:
    mode = setup.options.get("mode", "simple")
    if mode not in ("simple", "spicy"):
        raise BadInput("option mode must be simple or spicy")
    cards = shuffled([number for number in numbers_in_play(setup.players) for _ in range(COPIES)], setup.seed, 0)
    size = HAND_SIZES[setup.players]
    return State(
        spicy=mode == "spicy",
        hands=tuple(tuple(sorted(cards[seat * size : (seat + 1) * size])) for seat in range(setup.players)),
        center=cards[setup.players * size :],
        trios=((),) * setup.players,
        on_turn=setup.first,
    )


def waiting(state: State) -> Seat | None:
    return state.on_turn


def legal(state: State, seat: Seat) -> tuple[Move, ...]:
    if seat != state.on_turn:
        return ()
    ends = (f"{end} {holder}" for holder, hand in enumerate(state.hands) if hand for end in ("low", "high"))
    return (*ends, *(f"center {place}" for place, card in enumerate(state.center) if card))


def apply(state: State, seat: Seat, move: Move) -> tuple[State, list[Event]]:
    if move not in legal(state, seat):
        raise IllegalMove(f"seat {seat} cannot make that move now")
    source, where = move.split()
    state = _reveal(state, source, int(where))
    first, last = state.face_up[0], state.face_up[-1]
    revealed = Revealed(seat, last)
    if last.number != first.number:
        return _end_turn(_put_back(state), seat), [revealed, Missed(seat)]
    if len(state.face_up) < COPIES:
        return state, [revealed]
    state = replace(state, trios=replaced(state.trios, seat, (*state.trios[seat], last.number)))
    return _end_turn(state, seat), [revealed, Collected(seat, last.number)]


def view(state: State, seat: Seat | None) -> TrioView:
    over = state.on_turn is None
    return TrioView(
        seat=seat,
        waiting=state.on_turn,
        turn=state.turn,
        answering=False,
        legal=() if seat is None else legal(state, seat),
        hand=() if seat is None else state.hands[seat],
        scores=tuple(map(len, state.trios)),
        winners=tuple(winner for winner, trios in enumerate(state.trios) if over and wins(trios, state.spicy)),
        spicy=state.spicy,
        hand_sizes=tuple(map(len, state.hands)),
        face_down=tuple(card is not None for card in state.center),
        face_up=state.face_up,
        trios=state.trios,
    )


def _reveal(state: State, source: str, where: int) -> State:
    if source == "center":
        number = state.center[where]
        assert number is not None
        state = replace(state, center=replaced(state.center, where, None))
    else:
        hand = state.hands[where]
        number, rest = (hand[0], hand[1:]) if source == "low" else (hand[-1], hand[:-1])
        state = replace(state, hands=replaced(state.hands, where, rest))
    return replace(state, face_up=(*state.face_up, FaceUp(source, where, number)))


def _put_back(state: State) -> State:
    hands, center = state.hands, state.center
    for card in state.face_up:
        if card.source == "center":
            center = replaced(center, card.where, card.number)
        else:
            hands = replaced(hands, card.where, tuple(sorted((*hands[card.where], card.number))))
    return replace(state, hands=hands, center=center)


def _end_turn(state: State, seat: Seat) -> State:
    following = None if wins(state.trios[seat], state.spicy) else (seat + 1) % len(state.hands)
    return replace(state, face_up=(), on_turn=following, turn=state.turn + 1)
