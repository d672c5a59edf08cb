"""Draws Trio's table: the hands that are held face down, then the centre, then the hand that is shown."""

from typing import NamedTuple

from PIL import Image

from tgbot.pictures.artwork import PAPER
from tgbot.pictures.backs import put_vacancy
from tgbot.pictures.canvas import GAP, Box, Canvas, grid, picture_width
from tgbot.pictures.colours import CLOTH, GOLD, INK, OUTLINE
from tgbot.pictures.spec import TrioTable
from tgbot.pictures.trio_cards import put_trio_card
from tgbot.pictures.trio_seat import put_seat

_LETTER = 12
_APART = 3  # This gap shows which card a letter beside it belongs to.
_LOW_CENTER = 40  # A lower centre has its letters beside the cards, and not below them.


class _Shape(NamedTuple):
    rows: tuple[int, ...]
    seat: float
    center: float
    open_seat: float = 0


# The key is the number of players. The heights leave room on a phone for the buttons, which grow with that number.
_WITH_A_HAND = {
    2: _Shape((1,), 62, 50, 68),
    3: _Shape((1, 1), 62, 50, 68),
    4: _Shape((3,), 90, 52, 68),
    5: _Shape((2, 2), 62, 31, 50),
    6: _Shape((3, 2), 62, 31, 50),
}
_WITHOUT_A_HAND = {
    2: _Shape((1, 1), 62, 45),
    3: _Shape((1, 1, 1), 62, 47),
    4: _Shape((2, 2), 88, 48),
    5: _Shape((3, 2), 79, 46),
    6: _Shape((3, 3), 65, 32),
}


def paint_trio_table(table: TrioTable) -> Image.Image:
    width = picture_width(table.in_a_group)
    shape = _WITH_A_HAND[len(table.seats) + 1] if table.open_seat else _WITHOUT_A_HAND[len(table.seats)]
    seats = Box(GAP, GAP, width - 2 * GAP, len(shape.rows) * (shape.seat + GAP) - GAP)
    center = Box(GAP, seats.bottom + GAP, seats.width, shape.center)
    own = Box(GAP, center.bottom + GAP, seats.width, shape.open_seat)
    canvas = Canvas.blank(width, (own if table.open_seat else center).bottom + GAP, CLOTH)
    for seat, box in zip(table.seats, grid(shape.rows, seats), strict=True):
        put_seat(canvas, seat, box, table)
    _put_center(canvas, table, center)
    if table.open_seat:
        put_seat(canvas, table.open_seat, own, table)
    return canvas.image


def _put_center(canvas: Canvas, table: TrioTable, area: Box) -> None:
    is_low = area.height < _LOW_CENTER
    widest = area.height * 0.76 + _LETTER + _APART if is_low else (area.height - _LETTER) * 0.78
    for (letter, card), place in zip(table.center, grid([len(table.center)], area, widest), strict=True):
        if is_low:
            box = Box(place.x + _LETTER, place.y, place.width - _LETTER - _APART, place.height)
            tab, x, y = Box(place.x, place.middle - 8, _LETTER + 4, 16), place.x + _LETTER / 2, place.middle
        else:
            box = Box(place.x, place.y + 1, place.width, place.height - _LETTER - 1)
            tab, x, y = Box(box.center - 8, box.bottom - 4, 16, _LETTER + 4), box.center, box.bottom + _LETTER / 2
        if card is None:
            put_vacancy(canvas, box, OUTLINE)
            continue
        canvas.fill(tab, GOLD if card.face_up else PAPER)
        put_trio_card(canvas, card, box)
        canvas.write(letter, x, y, INK, 11, align="center")
