"""Draws a tournament's standings: a row for each person, in two columns if one would be too tall."""

from math import ceil

from PIL import Image

from tgbot.pictures.canvas import GAP, LEAST_HEIGHT, Box, Canvas, picture_width, text_width
from tgbot.pictures.colours import CLOTH, FADED_INK, GOLD, INK, PALE, PANEL, WHITE
from tgbot.pictures.panels import name_width, put_name
from tgbot.pictures.spec import Ladder, Rung

_MOST_IN_ONE_COLUMN = 12
_ROOM_FOR_ROWS = 240
_ROW, _LOWEST_ROW = 24, 15
_HEADING, _LEGEND = 28, 18
_MARGIN, _RANK = 6, 18


def paint_ladder(ladder: Ladder) -> Image.Image:
    width, columns = picture_width(ladder.in_a_group), 1 + (len(ladder.rungs) > _MOST_IN_ONE_COLUMN)
    rows = max(1, ceil(len(ladder.rungs) / columns))
    step = max(_LOWEST_ROW, min(_ROW, _ROOM_FOR_ROWS // rows))
    bottom = _HEADING + rows * step
    canvas = Canvas.blank(width, max(LEAST_HEIGHT, bottom + GAP + _LEGEND * bool(ladder.legend)), CLOTH)
    canvas.write(ladder.heading, width / 2, _HEADING / 2, GOLD, 15, room=width - 2 * _MARGIN, align="center")
    pitch = (width - 2 * _MARGIN + GAP) / columns
    for at, rung in enumerate(ladder.rungs):
        column, row = divmod(at, rows)
        box = Box(_MARGIN + column * pitch, _HEADING + row * step, pitch - GAP, step - 2)
        _put_rung(canvas, rung, box, size=12 if columns == 1 else 10.5)
    if ladder.legend:
        key = Box(_MARGIN, bottom + 4, 14, 10)
        canvas.fill(key, GOLD, 3)
        canvas.write(ladder.legend, key.right + 5, key.middle, WHITE, 11, room=width - key.right - 5 - _MARGIN)
    return canvas.image


def _put_rung(canvas: Canvas, rung: Rung, row: Box, size: float) -> None:
    """Someone who is out has no panel. A note is written only where the name leaves room for it."""
    if not rung.is_out:
        canvas.fill(row, GOLD if rung.goes_on else PANEL)
    text, figure, label = (
        (INK, INK, FADED_INK) if rung.goes_on else (PALE, PALE, PALE) if rung.is_out else (WHITE, GOLD, PALE)
    )
    canvas.write(rung.rank, row.x + _RANK / 2, row.middle, label, size, room=_RANK - 2, align="center")
    left, right = row.x + (_RANK + 1 if rung.rank else 6), row.right - 4
    canvas.write(rung.points, right, row.middle, figure, size, align="right")
    right -= text_width(max(rung.points, "000", key=len), size) + 5
    if rung.note and name_width(rung.nameplate, size) + text_width(rung.note) + 5 <= right - left:
        canvas.write(rung.note, right, row.middle, label, align="right", light=True)
    put_name(canvas, rung.nameplate, left, row.middle, text, room=right - left + 3, size=size)
