"""One seat of Café's table: its top set, and its score above the parts that add up to it."""

from typing import NamedTuple

from tgbot.pictures.canvas import Box, Canvas, text_width
from tgbot.pictures.colours import BACK_EDGE, CREAM, GOLD, INK, OUTLINE, PANEL
from tgbot.pictures.players import Inks, put_panel, put_player
from tgbot.pictures.signs import CARDS, PADLOCK, put_sign
from tgbot.pictures.spec import CafeSeat, Figure
from tgbot.pictures.tiles import TITLED, put_card

_HEADER = 16
_WILD = 17
_ROOMY = 70  # a column of parts this wide takes larger letters, and a word beside the padlock


class SeatShape(NamedTuple):
    columns: int
    height: float
    card_width: float
    card_height: float

    @property
    def header_beside_card(self) -> bool:
        return self.card_height + _HEADER > self.height


def put_seat(canvas: Canvas, seat: CafeSeat, box: Box, shape: SeatShape) -> None:
    indent = shape.card_width + 4.5 if shape.header_beside_card else 0
    header = Box(box.x + indent, box.y, box.width - indent, _HEADER)
    inks = put_panel(canvas, seat.player, box, header)
    score = canvas.write(str(seat.score), box.right - 3.5, header.middle, inks.score, 13, room=34, align="right")
    put_player(canvas, seat.player, header.x + 2.5, header.middle, inks.name, room=header.width - score - 10)

    card = Box(box.x + 3, box.y + 3 if indent else header.bottom + 1.5, shape.card_width, shape.card_height)
    _put_top(canvas, seat, card)
    column = Box(card.right + 3, header.bottom + 1, box.right - card.right - 6.5, box.height - _HEADER - 3)
    held_under_card = box.bottom - card.bottom > 10
    lines = len(seat.parts) + (bool(seat.held) and not held_under_card)
    pitch = min(13, column.height / max(1, lines))
    size = 10 if column.width >= _ROOMY and pitch >= 11 else 9
    for row, part in enumerate(seat.parts):
        _put_part(canvas, part, Box(column.x, column.y + row * pitch, column.width, pitch), inks, size)
    if held_under_card:
        canvas.write(seat.held, card.x, box.bottom - 7, inks.label, room=card.width + 1, italic=True)
    else:
        canvas.write(seat.held, column.x, column.bottom - pitch / 2, inks.label, size, italic=True)


def _put_top(canvas: Canvas, seat: CafeSeat, card: Box) -> None:
    if seat.top is None:
        canvas.frame(card, *((CREAM, BACK_EDGE) if seat.player.you else (PANEL, OUTLINE)))
        return
    put_card(canvas, seat.top.top, card)
    # Its wild cards peek out, or the set's worth would not follow from its size.
    y = card.y + 13 if card.width >= TITLED else card.bottom - _WILD + 2  # clear of its name
    step = min(_WILD, (card.width + 2 - _WILD) / max(1, len(seat.top.wilds) - 1))
    for index, wild in enumerate(seat.top.wilds):
        put_card(canvas, wild, Box(card.right + 2 - _WILD - index * step, y, _WILD, _WILD))
    # Two little cards and a count: "×3" would read as three times the top card's value.
    width = text_width(str(seat.top.size), 10) + 12
    badge = Box(card.right - width, card.y - 1, width, 11.5)
    canvas.fill(badge, GOLD, 3.5)
    put_sign(canvas, CARDS, badge.x + 1.5, badge.middle, 7.5, INK)
    canvas.write(str(seat.top.size), badge.x + 10, badge.middle, INK, 10)


def _put_part(canvas: Canvas, part: Figure, line: Box, inks: Inks, size: float) -> None:
    number = canvas.write(str(part.number), line.right, line.middle, inks.text, size, room=25, align="right")
    room = line.width - number - 2
    if not part.locked:
        canvas.write(part.label, line.x, line.middle, inks.label, size, room=room)
    elif line.width >= _ROOMY:
        put_sign(canvas, PADLOCK, line.x - 0.5, line.middle - 0.5, size - 0.5, inks.label)
        canvas.write(part.label, line.x + size, line.middle, inks.label, size, room=room - size)
    else:
        put_sign(canvas, PADLOCK, line.x + room - size, line.middle - 0.5, size, inks.label)
