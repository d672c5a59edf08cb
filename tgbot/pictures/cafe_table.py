"""Café's table: the seats, then the deck, the pile and what is going on, then the reader's hand."""

from PIL import Image

from tgbot.pictures.cafe_seat import SeatShape, put_seat
from tgbot.pictures.canvas import GAP, WIDTH, Box, Canvas, grid, text_width
from tgbot.pictures.colours import ALARM, BACK, BACK_EDGE, CLOTH, CREAM, FADED_INK, GOLD, OUTLINE, PALE, WHITE
from tgbot.pictures.players import put_player
from tgbot.pictures.spec import CafeTable, Dispute, Face
from tgbot.pictures.tiles import put_card, wrapped

# By whether there are more than four seats, and whether a hand is shown.
_SHAPES = {
    (False, False): SeatShape(2, 92, 62, 71),
    (False, True): SeatShape(2, 73, 56, 53),
    (True, False): SeatShape(2, 67, 52, 61),
    (True, True): SeatShape(3, 73, 35, 42),
}
_HEIGHT = 260
_HAND_HEIGHT = 64
_HAND_STEP = 61
_COLUMN = 39


def paint_cafe_table(table: CafeTable) -> Image.Image:
    shape = _SHAPES[len(table.seats) > 4, table.hand is not None]
    boxes = grid(len(table.seats), shape.columns, shape.height)
    top = boxes[-1].bottom + GAP
    hand_height = 0 if table.hand is None else _HAND_HEIGHT
    middle = Box(GAP, top, WIDTH - 2 * GAP, min(48, _HEIGHT - top - GAP - hand_height))
    canvas = Canvas.blank(middle.bottom + GAP + hand_height, CLOTH)
    for seat, box in zip(table.seats, boxes, strict=True):
        put_seat(canvas, seat, box, shape)
    _put_middle(canvas, table, middle)
    if table.hand is not None:
        _put_hand(canvas, table.hand, table.empty_hand, middle.bottom + GAP)
    return canvas.image


def _put_middle(canvas: Canvas, table: CafeTable, box: Box) -> None:
    def column(index: int, label: str) -> Box:
        center, height = box.x + (index + 0.5) * _COLUMN - 1, box.height - 10
        canvas.write(label, center, box.y + 4, PALE, room=_COLUMN - 2, align="center")
        return Box(center - height * 0.46, box.y + 10, height * 0.92, height)

    first = 0
    if table.round:
        place, first = column(0, table.round[0]), 1
        canvas.write(table.round[1], place.center, place.middle, WHITE, 15, align="center")
    deck, pile = column(first, table.deck.label), column(first + 1, table.pile_label)
    canvas.frame(deck, *((BACK, BACK_EDGE) if table.deck.number else (CLOTH, OUTLINE)))
    canvas.write(str(table.deck.number), deck.center, deck.middle, WHITE, 14, room=deck.width - 4, align="center")
    if table.pile:
        put_card(canvas, table.pile, pile)
    else:
        canvas.frame(pile, CLOTH, OUTLINE)

    left = box.x + (first + 2) * _COLUMN + 1
    if table.dispute:
        _put_dispute(canvas, table.dispute, Box(left, box.y, box.right - left, box.height))
        return
    if table.pile:
        lines = [*wrapped(table.pile.title, 70), table.pile.value]
        for row, line in enumerate(lines):
            y = pile.middle + (row - (len(lines) - 1) / 2) * 9.5
            canvas.write(line, pile.right + 4, y, WHITE if row < len(lines) - 1 else GOLD, room=74)
    for seat in table.seats:
        if seat.player.highlighted:
            x = box.right - 100
            canvas.write(table.turn_label, x, box.middle - 8, PALE, 10)
            put_player(canvas, seat.player, x, box.middle + 6, GOLD, room=100, size=13)


def _put_dispute(canvas: Canvas, dispute: Dispute, box: Box) -> None:
    canvas.fill(box, ALARM, 5)
    x, y = box.x + 4, box.y + 7.5
    room = (box.width - 16 - text_width(dispute.verb, 10)) / 2
    x += put_player(canvas, dispute.attacker, x, y, WHITE, room=room, size=10) + 4
    x += canvas.write(dispute.verb, x, y, GOLD, 10) + 4
    put_player(canvas, dispute.target, x, y, WHITE, room=box.right - 4 - x, size=10)

    side = box.height - 17
    y = box.y + 14.5 + side / 2
    right = box.right - 5
    right -= canvas.write(str(dispute.stake.number), right, y, GOLD, 15, align="right") + 3
    right -= canvas.write(dispute.stake.label, right, y + 1, WHITE, 10, align="right") + 4
    step = min(side + 2, (right - box.x - 4 - side) / max(1, len(dispute.cards) - 1))
    for index, face in enumerate(dispute.cards):
        put_card(canvas, face, Box(box.x + 4 + index * step, y - side / 2, side, side))


def _put_hand(canvas: Canvas, hand: tuple[Face, ...], empty: str, top: float) -> None:
    canvas.fill(Box(0, top, WIDTH, _HAND_HEIGHT + 10), CREAM, 6)
    if not hand:
        canvas.write(empty, WIDTH / 2, top + _HAND_HEIGHT / 2, FADED_INK, 12, align="center")
    left = (WIDTH + 2 - len(hand) * _HAND_STEP) / 2
    for index, face in enumerate(hand):
        put_card(canvas, face, Box(left + index * _HAND_STEP, top + 2.5, _HAND_STEP - 2, _HAND_HEIGHT - 5))
