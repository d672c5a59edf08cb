"""Positions for tests of the rules and of the players: dealt at random, or laid out by hand."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from engine.cafe.state import Tableau
from engine.core import Setup
from engine.position import Position
from engine.registry import GAMES
from tgbot.runtime.files import read_deck

DECK = read_deck()


def dealt(game, players=3, modes=(), seed="ab", first=0, deck=DECK) -> Position:
    return Position.start(Setup(game, players, first, seed, *GAMES[game].arrange(modes, deck)))


def random_match(position: Position, rng: Random) -> Iterator[Position]:
    """Every position of a match in which any seat that has a move may make any."""
    yield position
    while position.waiting is not None:
        seats = range(position.setup.players)
        options = [(seat, move) for seat in seats for move in position.game.rules.legal(position.state, seat)]
        position = position.play(*rng.choice(options))
        yield position


def cafe(*hands, stacks=None, pile="", deck="biscoito " * 9, modes=(), seats=3, **fields) -> Position:
    """Seat 0 on turn. Cards are ids with spaces between them; a stack is its sets from the bottom up, with commas."""
    hands = (*hands, *["pamonha"] * (seats - len(hands)))
    position = dealt("cafe", len(hands), modes)
    tableaus = [Tableau()] * len(hands)
    for seat, text in (stacks or {}).items():
        sets = tuple(tuple(cards.split()) for cards in text.split(","))
        tableaus[seat] = Tableau(sets, (), True, sum(map(position.state.catalog.worth, sets)))
    cards = {"hands": tuple(tuple(hand.split()) for hand in hands), "pile": tuple(pile.split())}
    state = replace(position.state, **cards, deck=tuple(deck.split()), tableaus=tuple(tableaus), **fields)
    return replace(position, state=state, _views={})


def trio(*hands, center, modes=(), **fields) -> Position:
    position = dealt("trio", len(hands), modes)
    state = replace(position.state, hands=tuple(map(tuple, hands)), center=tuple(center), **fields)
    return replace(position, state=state, _views={})


def after(position: Position, *moves: str) -> Position:
    """Each move is made by the seat that is waited on."""
    for move in moves:
        position = position.play(position.waiting, move)
    return position


def rearranged(position: Position, seat: int | None, rng: Random) -> Position:
    """Another seed, and the cards that this seat cannot see shuffled among their places."""
    state = {"cafe": _rearrange_cafe, "trio": _rearrange_trio}[position.game.id](position.state, seat, rng)
    return replace(position, setup=replace(position.setup, seed="another"), state=state, _views={})


def _rearrange_cafe(state, seat, rng):
    hands, deck = _shuffle_hidden(state.hands, state.deck, seat, rng)
    return replace(state, hands=hands, deck=deck, setup=replace(state.setup, seed="another"))


def _rearrange_trio(state, seat, rng):
    hands, rest = _shuffle_hidden(state.hands, [card for card in state.center if card], seat, rng)
    face_down = iter(rest)
    center = tuple(card and next(face_down) for card in state.center)
    return replace(state, hands=tuple(tuple(sorted(hand)) for hand in hands), center=center)


def _shuffle_hidden(hands, rest, seat, rng):
    hidden = [*rest, *(card for holder, hand in enumerate(hands) if holder != seat for card in hand)]
    rng.shuffle(hidden)
    hands = tuple(hand if holder == seat else tuple(hidden.pop() for _ in hand) for holder, hand in enumerate(hands))
    return hands, tuple(hidden)
