"""Draws one seat of Café's table: its score, its top set, its other points and its last act."""

from PIL import Image

from tgbot.pictures import signs
from tgbot.pictures.artwork import PAPER
from tgbot.pictures.backs import put_vacancy
from tgbot.pictures.canvas import SMALL, Box, Canvas, text_width, wrapped
from tgbot.pictures.colours import ALARM, WHITE
from tgbot.pictures.frames import frame_colour
from tgbot.pictures.kept import kept
from tgbot.pictures.panels import ON_DARK, Inks, header_inks, put_panel, put_player, put_tag
from tgbot.pictures.signs import put_sign
from tgbot.pictures.spec import CafeSeat, CafeSet, Face, Part, Where
from tgbot.pictures.tiles import put_card, put_value

_HEADER, _TAG = 15, 13
_NARROW = 100
_WILD = 17
_EDGE = 2
# When a narrow seat lacks room for every label, signs replace them in this order.
_SIGNS = {
    Where.LOCKED: signs.PADLOCK,
    Where.ROTTEN: signs.CAKE,
    Where.BENEATH: signs.LAYERS,
    Where.EARLIER: signs.CLOCK,
}


def put_seat(canvas: Canvas, seat: CafeSeat, box: Box, no_set: str) -> None:
    inks = put_panel(canvas, seat.player, box, _HEADER)
    is_narrow = box.width < _NARROW
    _put_header(canvas, seat, Box(box.x + 3.5, box.y, box.width - 7, _HEADER), is_narrow)
    tag = Box(box.x + 1.5, box.bottom - _TAG - 1.5, box.width - 3, _TAG)
    put_tag(canvas, seat.player.nameplate.act, tag, inks)

    card = Box(box.x + 2.5, box.y + _HEADER + 1.5, 54 if box.width > 130 else 47, tag.y - box.y - _HEADER - 3)
    if seat.top and seat.top.is_disputed:
        canvas.fill(Box(tag.x, card.y - 1, tag.width, card.height + 2), ALARM, 3.5)
        inks = ON_DARK._replace(label=WHITE, paper=ALARM)
    if seat.top:
        _put_set(canvas, seat.top, card, inks.paper)
    else:
        put_vacancy(canvas, card, inks.outline)
        for row, word in enumerate(wrapped(no_set, card.width - 5)):
            y = card.middle - 5.5 + 11 * row
            canvas.write(word, card.center, y, inks.label, room=card.width - 5, align="center", light=True)
    left = card.right + (3.5 if is_narrow else 5)
    column = Box(left, card.y, box.right - 2 - left, card.height)
    (_put_parts_in_two_lines if is_narrow else _put_parts_in_one_line)(canvas, seat, column, inks)


def _put_header(canvas: Canvas, seat: CafeSeat, line: Box, is_narrow: bool) -> None:
    ink, right = header_inks(seat.player).figure, line.right
    if not is_narrow:
        right -= canvas.write(seat.score.label, right, line.middle + 1, ink, align="right", light=True) + 1.5
    right -= canvas.write(seat.score.number, right, line.middle, ink, 13, room=28, align="right") + 2.5
    put_player(canvas, seat.player, line._replace(width=right - line.x))


def _put_set(canvas: Canvas, cards: CafeSet, place: Box, paper: str) -> None:
    """Its wilds explain its worth."""
    card = place._replace(height=place.height - _EDGE)
    canvas.cover(_set_tile(cards.top._replace(value=""), card.width, card.height, paper), card.x, card.y)
    step = min(_WILD - 3, (card.height - 12 - _WILD) / max(1, len(cards.wilds) - 1))
    for index, wild in enumerate(cards.wilds):
        put_card(canvas, wild, Box(card.right + 2 - _WILD, card.y - 0.5 + index * step, _WILD, _WILD))
    put_value(canvas, cards.top, card)


@kept(mebibytes=3)
def _set_tile(top: Face, width: float, height: float, paper: str) -> Image.Image:
    """The edge of a second card shows that this is a set. The tile has no worth on it, so that it serves for any."""
    card, canvas = Box(0, 0, width, height), Canvas.blank(width + 1.5, height + _EDGE, paper)
    canvas.frame(card.moved(1.5, _EDGE), PAPER, frame_colour(top), 0.5)
    put_card(canvas, top, card)
    return canvas.image


def _put_parts_in_one_line(canvas: Canvas, seat: CafeSeat, column: Box, inks: Inks) -> None:
    lines = len(seat.parts) + bool(seat.held)
    wilds = seat.top.wilds_label if seat.top and (lines + 1) * (SMALL + 1) <= column.height else ""
    pitch = min(13, column.height / max(1, lines + bool(wilds)))
    canvas.write(wilds, column.x, column.y + pitch / 2, inks.text, room=column.width, light=True)
    for row, part in enumerate(seat.parts, bool(wilds)):
        y, number = column.y + (row + 0.5) * pitch, _signed(part)
        # A long line is narrowed evenly, so that its label is not the one to be cut.
        share = text_width(number) / text_width(f"{number} {part.label}")
        used = canvas.write(number, column.x, y, inks.text, room=column.width * share) + 2
        canvas.write(part.label, column.x + used, y, inks.label, room=column.width - used, light=True)
    canvas.write(seat.held, column.x, column.bottom - pitch / 2, inks.label, room=column.width, light=True)


def _put_parts_in_two_lines(canvas: Canvas, seat: CafeSeat, column: Box, inks: Inks) -> None:
    lines = 2 * len(seat.parts) + bool(seat.held)
    present = [where for where in _SIGNS if any(part.where is where for part in seat.parts)]
    as_signs = present[: max(0, lines - int(column.height // (SMALL + 1)))]
    gap = min(4, (column.height - SMALL * (lines - len(as_signs))) / max(1, len(seat.parts)))
    y = column.y + SMALL / 2 + gap / 2
    for part in seat.parts:
        if part.where in as_signs:
            put_sign(canvas, _SIGNS[part.where], column.x, y - 0.5, 8.5, inks.label)
            canvas.write(_signed(part), column.x + 10, y, inks.text, room=column.width - 10)
        else:
            canvas.write(_signed(part), column.x, y, inks.text, 11, room=column.width)
            y += SMALL
            canvas.write(part.label, column.x, y - 0.5, inks.label, room=column.width, light=True)
        y += SMALL + gap
    canvas.write(seat.held, column.x, column.bottom - SMALL / 2, inks.label, room=column.width, light=True)


def _signed(part: Part) -> str:
    return f"{part.points:+}".replace("-", "−")
