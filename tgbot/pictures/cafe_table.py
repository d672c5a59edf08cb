"""Draws Café's table: the seats, then the deck and the pile or what is in dispute, then the hand."""

from PIL import Image

from tgbot.pictures.backs import CUP, put_back, put_vacancy
from tgbot.pictures.cafe_seat import put_seat
from tgbot.pictures.canvas import GAP, Box, Canvas, fits, grid, in_rows, picture_width, text_width
from tgbot.pictures.colours import ALARM, CLOTH, GOLD, OUTLINE, PALE, WHITE
from tgbot.pictures.hand_strip import put_hand
from tgbot.pictures.spec import CafeTable, Dispute, Figure
from tgbot.pictures.tiles import put_card

_SEAT_HEIGHTS = {1: 98, 2: 93, 3: 80}  # The key is the number of rows.
_SAVED_BY_A_WIDE_SEAT = 7
_MIDDLE = 35
_HAND = 72
_CARD = 27
_STAKE = 40


def paint_cafe_table(table: CafeTable) -> Image.Image:
    width = picture_width(table.in_a_group)
    rows = in_rows(len(table.seats), 2 if table.in_a_group else 3)
    seat_height = _SEAT_HEIGHTS[len(rows)] - _SAVED_BY_A_WIDE_SEAT * (rows == [2, 2])
    seats = Box(GAP, GAP, width - 2 * GAP, len(rows) * (seat_height + GAP) - GAP)
    middle = Box(GAP, seats.bottom + GAP, seats.width, _MIDDLE)
    tray = Box(0, middle.bottom + GAP, width, _HAND if table.hand else 0)
    canvas = Canvas.blank(width, tray.bottom, CLOTH)
    for seat, box in zip(table.seats, grid(rows, seats, widest=(seats.width - GAP) / 2), strict=True):
        put_seat(canvas, seat, box, table.no_set)
    if table.dispute:
        _put_dispute(canvas, table.dispute, middle)
    else:
        _put_middle(canvas, table, middle)
    if table.hand:
        put_hand(canvas, table.hand, tray, heading=14)
    return canvas.image


def _put_middle(canvas: Canvas, table: CafeTable, box: Box) -> None:
    right = box.right - 2
    if table.round:
        _put_figure(canvas, table.round, right - 34, box.middle, 34)
        right -= 39
    deck = Box(box.x + (2 if table.round else box.width * 0.08), box.y + 1, _CARD - 2, box.height - 2)
    if table.deck.number == "0":
        put_vacancy(canvas, deck, OUTLINE)
    else:
        put_back(canvas, deck.moved(1.5, 1), CUP)
        put_back(canvas, deck.moved(0, -0.5), CUP)
    _put_figure(canvas, table.deck, deck.right + 5, box.middle, 40)

    pile = Box(deck.right + (47 if table.round and table.in_a_group else 60), box.y, _CARD + 3, box.height)
    room, name = right - pile.right - 4, "–"
    if table.pile:
        put_card(canvas, table.pile, pile)
        name = table.pile.title if fits(table.pile.title, room, 11) else table.pile.short or table.pile.title
    else:
        put_vacancy(canvas, pile, OUTLINE)
    _put_figure(canvas, Figure(name, table.pile_label), pile.right + 4, box.middle, room, size=11)


def _put_figure(canvas: Canvas, figure: Figure, x: float, middle: float, room: float, size: float = 13) -> None:
    canvas.write(figure.label, x, middle - 7, PALE, room=room, light=True)
    canvas.write(figure.number, x, middle + 6, WHITE, size, room=room)


def _put_dispute(canvas: Canvas, dispute: Dispute, box: Box) -> None:
    canvas.fill(box, ALARM, 5)
    center = box.right - 2 - _STAKE / 2
    canvas.write(dispute.stake.label, center, box.y + 9, WHITE, room=_STAKE - 2, align="center", light=True)
    canvas.write(dispute.stake.number, center, box.y + 23, GOLD, 17, room=_STAKE - 2, align="center")

    left, right = box.x + 5, box.right - _STAKE - 3
    words = min(max(text_width(line, 11.5) for line in dispute.lines), (right - left) * 0.68)
    step = min(_CARD + 1, (right - left - words - 4 - _CARD) / max(1, len(dispute.cards) - 1))
    first = right - _CARD - step * (len(dispute.cards) - 1)
    for index, face in enumerate(dispute.cards):
        put_card(canvas, face, Box(first + index * step, box.y + 2, _CARD, box.height - 4))
    for row, line in enumerate(dispute.lines):
        canvas.write(line, left, box.middle - 6.5 + 13 * row, WHITE, 11.5, room=first - 4 - left)
