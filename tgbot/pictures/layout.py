"""Where each card goes. Geometry only."""

from dataclasses import dataclass
from math import ceil

from tgbot.pictures.cards import ASPECT, FULL_WIDTH
from tgbot.pictures.spec import Picture

WIDTH = 840
HEADING_HEIGHT = 110
_HAND_HEIGHT = 700
_LARGEST_HAND = 9
_GAP = 15
# A chat shrinks a picture much taller than this, so more rows would not make the cards larger.
_TALLEST = 1300
_FAN_STEP = 0.06  # of a card's width, for each card underneath
_WIDEST_FAN = 0.3


@dataclass(frozen=True, slots=True)
class Layout:
    height: int
    card_width: int
    piles: tuple[tuple[tuple[int, int], ...], ...]  # the top left corner of each card of each pile


def lay_out(picture: Picture) -> Layout:
    sizes = [len(pile) for pile in picture.piles]
    if not sizes:
        return Layout(_HAND_HEIGHT, FULL_WIDTH, ())
    deepest = max(sizes)
    # A hand keeps one size, so that its message does not jump when it is edited.
    is_hand = not picture.heading and deepest <= 1 and len(sizes) <= _LARGEST_HAND
    top = HEADING_HEIGHT if picture.heading else 0

    fan = min(_WIDEST_FAN, _FAN_STEP * max(deepest - 1, 0))
    rows, card_width = _grid(len(sizes), ASPECT + fan, (_HAND_HEIGHT if is_hand else _TALLEST) - top)
    fan_height = round(card_width * fan)
    row_height = round(card_width * ASPECT) + fan_height + _GAP
    used = rows * row_height - _GAP
    height = _HAND_HEIGHT if is_hand else top + used + 2 * _GAP
    first_y = (top + height - used) // 2 + fan_height

    places = [
        ((WIDTH + _GAP - count * (card_width + _GAP)) // 2 + column * (card_width + _GAP), first_y + row * row_height)
        for row, count in enumerate(_share(len(sizes), rows))
        for column in range(count)
    ]
    piles = tuple(_fan(place, size, card_width, fan_height) for place, size in zip(places, sizes, strict=True))
    return Layout(height, card_width, piles)


def _grid(piles: int, aspect: float, height: int) -> tuple[int, int]:
    """The fewest rows that give the widest cards, and that width."""

    def card_width(rows: int) -> int:
        across = (WIDTH - _GAP) / ceil(piles / rows) - _GAP
        down = ((height - _GAP) / rows - _GAP) / aspect
        return max(1, int(min(FULL_WIDTH, across, down)))

    rows = max(range(1, piles + 1), key=card_width)
    return rows, card_width(rows)


def _share(piles: int, rows: int) -> list[int]:
    each, spare = divmod(piles, rows)
    return [each + (row < spare) for row in range(rows)]


def _fan(place: tuple[int, int], size: int, card_width: int, room: int) -> tuple[tuple[int, int], ...]:
    """The top card sits at `place`, and the others peek out above it."""
    x, y = place
    step = min(card_width * _FAN_STEP, room / max(size - 1, 1))
    return tuple((x, y - round(depth * step)) for depth in reversed(range(size)))
