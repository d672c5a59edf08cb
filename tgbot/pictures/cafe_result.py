"""Café's result: each seat's rounds, and every set that it ended with above its worth."""

from PIL import Image

from tgbot.pictures.canvas import GAP, WIDTH, Box, Canvas, text_width
from tgbot.pictures.colours import CLOTH, GOLD, INK, PALE, WHITE
from tgbot.pictures.frames import frame_colour
from tgbot.pictures.players import put_panel, put_player
from tgbot.pictures.signs import CROWN, put_sign
from tgbot.pictures.spec import CafeResult, CafeScore, CafeSet
from tgbot.pictures.tiles import put_card

_TALLEST = 341
_HEADING = 16
_HEADER = 15
_WORTH = 11  # the line under a card
_MARGIN = 7
_TOTAL = 40
_SIDES = (40, 34, 28, 24, 22, 20, 16, 13, 0)  # of a card; with hundreds of sets only their worths fit
_PEEK = 0.55  # how much of a wild shows beside the top card
_COUNTED = 20  # the smallest card with room for the size of its set

Row = list[tuple[float, CafeSet]]


def paint_cafe_result(result: CafeResult) -> Image.Image:
    for side in _SIDES:
        rows = [_rows(score.sets, side) for score in result.scores]
        heights = [_HEADER + 2 + len(own) * (side + _WORTH) for own in rows]
        height = _HEADING + sum(heights) + 2 * len(heights) + 1
        if height <= _TALLEST:
            break
    canvas = Canvas.blank(height, CLOTH)
    columns = _columns(len(result.round_labels))
    canvas.write(result.heading, _MARGIN, _HEADING / 2, PALE, room=_names_end(columns) - _MARGIN)
    canvas.write(result.total_label, WIDTH - _MARGIN, _HEADING / 2, GOLD, align="right")
    for label, column in zip(result.round_labels, columns, strict=True):
        canvas.write(label, column.right, _HEADING / 2, PALE, room=column.width - 2, align="right")
    top: float = _HEADING
    for score, own, tall in zip(result.scores, rows, heights, strict=True):
        _put_header(canvas, score, Box(GAP, top, WIDTH - 2 * GAP, tall), columns)
        for index, row in enumerate(own):
            for x, cards in row:
                _put_set(canvas, cards, x, top + _HEADER + 1.5 + index * (side + _WORTH), side)
        top += tall + 2
    return canvas.image


def _columns(rounds: int) -> list[Box]:
    width = min(36, 180 / max(1, rounds))
    return [Box(WIDTH - _MARGIN - _TOTAL - (rounds - index) * width, 0, width, 0) for index in range(rounds)]


def _names_end(columns: list[Box]) -> float:
    return columns[0].x if columns else WIDTH - _MARGIN - _TOTAL


def _put_header(canvas: Canvas, score: CafeScore, box: Box, columns: list[Box]) -> None:
    header = box._replace(height=_HEADER)
    inks = put_panel(canvas, score.player, box, header)
    used = put_player(canvas, score.player, _MARGIN, header.middle, inks.name, room=_names_end(columns) - _MARGIN - 16)
    if score.player.highlighted:
        put_sign(canvas, CROWN, _MARGIN + used + 4, header.middle, 12, INK)
    for points, column in zip(score.rounds, columns, strict=False):
        canvas.write(str(points), column.right, header.middle, inks.name, 10, room=column.width - 2, align="right")
    canvas.write(str(score.score), WIDTH - _MARGIN, header.middle, inks.score, 13, room=_TOTAL - 3, align="right")


def _rows(sets: tuple[CafeSet, ...], side: int) -> list[Row]:
    rows: list[Row] = []
    x: float = WIDTH
    for cards in sets:
        width = _width(cards, side)
        if x + width > WIDTH - _MARGIN:
            rows.append([])
            x = _MARGIN
        rows[-1].append((x, cards))
        x += width + (4 if side else 1)
    return rows


def _fan(cards: CafeSet, side: int) -> float:
    return side * (1 + _PEEK * min(len(cards.wilds), 4))


def _width(cards: CafeSet, side: int) -> float:
    return max(_fan(cards, side), text_width(str(cards.worth)) + 2)


def _put_set(canvas: Canvas, cards: CafeSet, x: float, y: float, side: int) -> None:
    width, fan = _width(cards, side), _fan(cards, side)
    left = x + (width - fan) / 2
    if side:
        for index, face in enumerate((*cards.wilds, cards.top)):
            put_card(canvas, face, Box(left + index * (fan - side) / max(1, len(cards.wilds)), y, side, side))
    else:
        canvas.fill(Box(x, y, width, _WORTH - 1), frame_colour((*cards.wilds, cards.top)[0]), 2)
    if side >= _COUNTED and cards.size > 1:
        badge_width = text_width(str(cards.size)) + 3
        badge = Box(left + fan + 1 - badge_width, y - 0.5, badge_width, 9.5)
        canvas.fill(badge, GOLD, 3)
        canvas.write(str(cards.size), badge.center, badge.middle, INK, align="center")
    canvas.write(str(cards.worth), x + width / 2, y + side + 5, WHITE, align="center")
