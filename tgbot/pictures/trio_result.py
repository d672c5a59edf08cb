"""Trio's result: everyone's trios, with those that won on gold."""

from PIL import Image

from tgbot.pictures.canvas import GAP, Box, Canvas, grid
from tgbot.pictures.colours import CLOTH, GOLD, INK, PALE, PANEL, WHITE
from tgbot.pictures.players import put_player
from tgbot.pictures.signs import CROWN, put_sign
from tgbot.pictures.spec import TrioResult, TrioScore
from tgbot.pictures.tiles import put_card

_ROW = 44
_NAMES = 124
_FAN = 4


def paint_trio_result(result: TrioResult) -> Image.Image:
    boxes = grid(len(result.scores), 1, _ROW)
    canvas = Canvas.blank(boxes[-1].bottom + GAP, CLOTH)
    for score, box in zip(result.scores, boxes, strict=True):
        _put_name(canvas, score, box)
        _put_trios(canvas, score, Box(box.x + _NAMES + 6, box.y + 5, box.width - _NAMES - 6, _ROW - 10))
    return canvas.image


def _put_name(canvas: Canvas, score: TrioScore, box: Box) -> None:
    won = score.player.highlighted
    canvas.frame(box, PANEL, GOLD if won else PANEL, 2, 5)
    if won:
        canvas.fill(box._replace(width=_NAMES), GOLD, 5)
    used = put_player(canvas, score.player, box.x + 5, box.y + 15, INK if won else WHITE, room=_NAMES - 24, size=13)
    if won:
        put_sign(canvas, CROWN, box.x + used + 8, box.y + 14.5, 13, INK)
    canvas.write(score.remark, box.x + 6, box.y + 31, INK if won else PALE, 10, room=_NAMES - 10)


def _put_trios(canvas: Canvas, score: TrioScore, row: Box) -> None:
    step = min(46, row.width // max(1, len(score.trios)))
    fan = _FAN if step > 36 else 1
    for index, face in enumerate(score.trios):
        box = Box(row.x + index * step, row.y, step - 6, row.height)
        if face in score.winning:
            canvas.fill(box.grown(2), GOLD)
        for depth in range(3):
            put_card(canvas, face, box._replace(x=box.x + depth * fan, width=box.width - 2 * fan))
