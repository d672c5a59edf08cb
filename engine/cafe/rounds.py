"""Dealing, turning up, and passing the turn."""

from engine.cafe.cards import CardId, Catalog, Kind
from engine.cafe.draft import Draft
from engine.cafe.events import RoundEnded, TurnedUp
from engine.cafe.state import HAND_SIZE, Options, Tableau
from engine.core import Seat, shuffled


def whole_deck(catalog: Catalog, options: Options) -> tuple[CardId, ...]:
    dealt = (card for card in catalog.cards if not (options.forgetful and card.kind is Kind.ROTTEN))
    return tuple(card.id for card in dealt for _ in range(card.copies))


def deal(draft: Draft) -> None:
    state = draft.state
    players = state.setup.players
    _shuffle(draft, whole_deck(state.catalog, state.options))
    cards = draft.state.deck
    draft.change(
        hands=tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(players)),
        deck=cards[players * HAND_SIZE :],
        pile=(),
        gone=(),
        tableaus=(Tableau(),) * players,
        on_turn=(state.setup.first + state.round) % players,
        rotten_holder=None,
    )
    turn_up(draft)


def turn_up(draft: Draft) -> None:
    deck = draft.state.deck
    depth = next((depth for depth, card in enumerate(deck) if card in draft.catalog.sweets), None)
    if draft.state.pile or depth is None:
        return
    draft.change(pile=(deck[depth],), deck=deck[:depth] + deck[depth + 1 :])
    draft.tell(TurnedUp(deck[depth]))
    if depth:
        _shuffle(draft, draft.state.deck)


def end_turn(draft: Draft, named: Seat | None = None) -> None:
    if not draft.state.options.forgetful:
        for seat in (named, draft.state.on_turn):
            if seat is not None:
                draft.draw(seat)
    pass_turn(draft)


def pass_turn(draft: Draft) -> None:
    state = draft.state
    assert state.on_turn is not None
    players = state.setup.players
    clockwise = ((state.on_turn + step) % players for step in range(1, players + 1))
    following = next((seat for seat in clockwise if state.deck or state.hands[seat]), None)
    draft.change(on_turn=following, dispute=None, turn=state.turn + 1)
    if following is None and state.round + 1 < state.options.rounds:
        draft.tell(RoundEnded(state.round))
        points = tuple(score - banked for score, banked in zip(state.scores(), state.banked, strict=True))
        draft.change(banked=state.scores(), earlier_rounds=(*state.earlier_rounds, points), round=state.round + 1)
        deal(draft)


def _shuffle(draft: Draft, cards: tuple[CardId, ...]) -> None:
    state = draft.state
    draft.change(deck=shuffled(cards, state.setup.seed, state.shuffles), shuffles=state.shuffles + 1)
