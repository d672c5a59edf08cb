"""What a seat does on its turn."""

from engine.cafe import events
from engine.cafe.cards import SPECIALS, CardId, Kind
from engine.cafe.disputes import open_attack, open_challenge
from engine.cafe.draft import Draft
from engine.cafe.rounds import end_turn, pass_turn, turn_up
from engine.core import Move, Seat


def play_turn(draft: Draft, seat: Seat, move: Move) -> None:
    _punish_forgetting(draft, seat)
    match move.split():
        case ["steal", defender, card]:
            return open_challenge(draft, seat, int(defender), card)
        case ["split" | "jam" as kind, target]:
            return open_attack(draft, seat, int(target), Kind(kind))
        case ["pair", sweet, card]:
            draft.give_up(seat, sweet, card)
            _lay_pair(draft, seat, sweet, card, taken=None)
        case ["take", card]:
            _take(draft, seat, card)
        case ["discard", card]:
            _discard(draft, seat, card)
        case ["close"]:
            draft.tell(events.Closed(seat, draft.spend(seat, Kind.CLOSE), draft.lock_stack(seat)))
        case ["rotten", target]:
            card = draft.give_up_special(seat, Kind.ROTTEN)
            draft.lock_away(int(target), (card,))
            draft.tell(events.Spoiled(seat, int(target), card))
    return end_turn(draft)


def refill(draft: Draft, seat: Seat) -> None:
    draft.draw(seat)
    state = draft.state
    if state.on_turn is not None and not state.deck and not state.hands[state.on_turn]:
        pass_turn(draft)


def _punish_forgetting(draft: Draft, seat: Seat) -> None:
    rotten = draft.catalog.special(Kind.ROTTEN)
    if draft.state.options.forgetful and rotten and draft.state.is_short(seat):
        draft.tell(events.Forgot(seat, rotten, draft.state.rotten_holder))
        draft.change(rotten_holder=seat)


def _lay_pair(draft: Draft, seat: Seat, one: CardId, other: CardId, taken: CardId | None) -> None:
    cards = draft.catalog.grown((), (one, other))
    draft.tell(events.Laid(seat, cards, taken, draft.lay(seat, cards)))


def _take(draft: Draft, seat: Seat, card: CardId) -> None:
    pile = draft.state.pile
    draft.give_up(seat, card)
    draft.change(pile=pile[:-1])
    _lay_pair(draft, seat, pile[-1], card, taken=pile[-1])
    turn_up(draft)


def _discard(draft: Draft, seat: Seat, card: CardId) -> None:
    draft.give_up(seat, card)
    if draft.catalog[card].kind in SPECIALS:
        draft.remove_from_game(card)
    else:
        draft.change(pile=(*draft.state.pile, card))
    draft.tell(events.Discarded(seat, card))
