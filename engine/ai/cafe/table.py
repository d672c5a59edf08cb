"""What anyone can read off the table at a glance."""

from engine.cafe.cards import Kind, Set
from engine.cafe.view import CafeView
from engine.core import Seat


def own_seat(view: CafeView) -> Seat:
    assert view.seat is not None, "a bystander makes no moves"
    return view.seat


def rivals(view: CafeView) -> list[Seat]:
    return [seat for seat in range(len(view.tableaus)) if seat != view.seat]


def top_set(view: CafeView, seat: Seat) -> Set:
    stack = view.tableaus[seat].stack
    return stack[-1] if stack else ()


def split_share(view: CafeView, cards: Set, place: int = 0) -> int:
    """Returns the points that Dividir a Conta deals to the seat `place` seats after the attacker."""
    return sum(view.catalog.worth((card,)) for card in cards[::-1][place :: len(view.tableaus)])


def rotten_penalty(view: CafeView) -> int:
    rotten = view.catalog.special(Kind.ROTTEN)
    return -view.catalog[rotten].value if rotten else 0


def typical_sweet(view: CafeView) -> float:
    """Returns the mean value of a sweet. Measuring in that unit lets one set of weights serve any deck."""
    sweets = [card for card in view.catalog.cards if card.kind is Kind.SWEET]
    points, copies = sum(abs(card.value) * card.copies for card in sweets), sum(card.copies for card in sweets)
    return points / copies if points else 1.0


def turns_left(view: CafeView) -> float:
    """Estimates how many more turns this seat has before the deck runs out, at two cards drawn a turn."""
    return view.deck_size / (2 * len(view.tableaus))
