"""Trio's table: the hands' backs and the trios, then the centre, then the reader's own cards."""

from string import ascii_uppercase

from PIL import Image

from tgbot.pictures.canvas import GAP, WIDTH, Box, Canvas, grid
from tgbot.pictures.colours import ALARM, BACK, BACK_EDGE, CLOTH, CREAM, FADED_INK, GOLD, INK, OUTLINE, PALE, WHITE
from tgbot.pictures.players import put_panel, put_player
from tgbot.pictures.signs import EYE, put_sign
from tgbot.pictures.spec import TrioCard, TrioSeat, TrioTable
from tgbot.pictures.tiles import put_card

_HEADER = 14
_TRIOS = 15
_HAND = 40
_LABEL = 34  # the column that names the centre and the hand
_PENCIL = "#fff3b8"


def paint_trio_table(table: TrioTable) -> Image.Image:
    height, seat_height, hand_height = (173, 60, 0) if table.hand is None else (192, 54, _HAND)
    canvas = Canvas.blank(height, CLOTH)
    boxes = grid(len(table.seats), 3 if len(table.seats) > 4 else 2, seat_height)
    for seat, box in zip(table.seats, boxes, strict=True):
        _put_seat(canvas, seat, box)
    top = boxes[-1].bottom + GAP + 0.5
    _put_center(canvas, table, top, height - hand_height - top - GAP - 0.5)
    if table.hand is not None:
        _put_hand(canvas, table.hand, table.hand_label, height - _HAND)
    return canvas.image


def _put_seat(canvas: Canvas, seat: TrioSeat, box: Box) -> None:
    header = box._replace(height=_HEADER)
    inks = put_panel(canvas, seat.player, box, header)
    put_player(canvas, seat.player, box.x + 3, header.middle, inks.name, room=box.width - 6)
    _put_backs(
        canvas, seat.cards, Box(box.x + 3.5, header.bottom + 1.5, box.width - 6, box.height - _HEADER - _TRIOS - 3)
    )
    y = box.bottom - _TRIOS / 2 - 0.5
    x = box.x + 3.5
    if not seat.needs:
        x += 2.5 + canvas.write(seat.trios_label, x, y, inks.label)
    width = min(17, (box.right - 2 - x) // max(1, len(seat.trios)))
    for index, face in enumerate(seat.trios):
        put_card(canvas, face, Box(x + index * width, y - 6.5, width - 1, 13))
    if seat.needs:
        left = x + len(seat.trios) * width + 1
        canvas.fill(Box(left, y - 6, box.right - 2.5 - left, 12), ALARM, 3)
        canvas.write(seat.needs, (left + box.right - 2.5) / 2, y, WHITE, room=box.right - 5 - left, align="center")


def _put_backs(canvas: Canvas, cards: tuple[TrioCard, ...], row: Box) -> None:
    """Cards that say something keep their width, and the blank ones share what is left."""
    step = 22 if row.width > 100 else 18.5
    telling = [bool(card.face or card.note) for card in cards]
    blank_step = min(step, (row.width - step * sum(telling)) / max(1, telling.count(False)))
    x = row.x
    for card, tells in zip(cards, telling, strict=True):
        box = Box(x, row.y, (step if tells else blank_step) - 1, row.height)
        if card.face:
            canvas.fill(box.grown(1), GOLD)
            put_card(canvas, card.face, box)
        else:
            canvas.frame(box, BACK, BACK_EDGE, 0.5, 2.5)
            _put_note(canvas, card.note, box, box.middle - 1, 10)
        x = box.right + 1


def _put_note(canvas: Canvas, note: str, card: Box, middle: float, size: float) -> None:
    """Slanted and underlined on the card's back, so that nobody takes it for a face."""
    if note:
        width = canvas.write(note, card.center, middle, _PENCIL, size, room=card.width - 1, align="center", italic=True)
        canvas.fill(Box(card.center - width / 2, middle + size / 2, width, 1.5), BACK_EDGE, 0.5)


def _places(count: int, top: float, height: float) -> list[Box]:
    step = min(38, (WIDTH - _LABEL - 1) // max(1, count))
    left = max(_LABEL + 1, (WIDTH + GAP - count * step) / 2)
    return [Box(left + index * step, top, step - GAP, height) for index in range(count)]


def _put_center(canvas: Canvas, table: TrioTable, top: float, height: float) -> None:
    places = _places(len(table.center), top, height)
    canvas.write(table.center_label, places[0].x - 4, top + height / 2, PALE, room=_LABEL - 5, align="right")
    for letter, card, box in zip(ascii_uppercase, table.center, places, strict=False):
        if card is None:
            canvas.frame(box, CLOTH, OUTLINE, 0.5)
        elif card.face:
            canvas.fill(box.grown(1.5), GOLD)
            canvas.write(letter, box.center, box.y + 4, INK, align="center")
            put_card(canvas, card.face, Box(box.x, box.y + 9, box.width, box.height - 9))
        else:
            canvas.frame(box, BACK, BACK_EDGE)
            middle, size = (box.y + height * 0.26, 11) if card.note else (box.middle, 15)
            canvas.write(letter, box.center, middle, WHITE, size, align="center")
            _put_note(canvas, card.note, box, box.y + height * 0.64, 12)


def _put_hand(canvas: Canvas, hand: tuple[TrioCard, ...], label: str, top: float) -> None:
    canvas.fill(Box(0, top, WIDTH, _HAND + 10), CREAM, 6)
    places = _places(len(hand), top + GAP, _HAND - 2 * GAP)
    if not places:
        canvas.write(label, WIDTH / 2, top + _HAND / 2, FADED_INK, 12, align="center")
        return
    for row, word in enumerate(label.split(maxsplit=1)):
        canvas.write(word, places[0].x - 5, top + 15 + row * 10, FADED_INK, room=_LABEL - 5, align="right")
    for card, box in zip(hand, places, strict=True):
        if card.face_up:
            canvas.frame(box.grown(2), GOLD, INK, 0.5)
        if card.face:
            put_card(canvas, card.face, box)
        if card.face_up:
            canvas.frame(Box(box.x - 2, box.y - 3, 15, 10), GOLD, INK, 0.5)
            put_sign(canvas, EYE, box.x, box.y + 2, 11, INK)
