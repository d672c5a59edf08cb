"""Draws a hand, alone or below Café's table."""

from PIL import Image

from tgbot.pictures.canvas import GAP, LEAST_HEIGHT, Box, Canvas, grid, in_rows, picture_width
from tgbot.pictures.colours import CLOTH, CREAM, FADED_INK
from tgbot.pictures.spec import HandStrip
from tgbot.pictures.tiles import put_card_on

_WIDEST_CARD, _TALLEST_SHAPE = 54, 1.5
_MOST_IN_A_ROW = 10
_ENDS = 16


def paint_hand_strip(hand: HandStrip) -> Image.Image:
    width = picture_width(hand.in_a_group)
    canvas = Canvas.blank(width, LEAST_HEIGHT, CLOTH)
    put_hand(canvas, hand, Box(0, 6, width, LEAST_HEIGHT - 6), heading=24)
    return canvas.image


def put_hand(canvas: Canvas, hand: HandStrip, tray: Box, heading: float) -> None:
    """The tray runs off the bottom of the picture, towards the reader."""
    canvas.fill(tray._replace(height=tray.height + 10), CREAM, 7)
    room = tray.width - 2 * GAP
    if not hand.cards:
        canvas.write(hand.empty, tray.center, tray.middle, FADED_INK, 13, room=room, align="center")
        return
    top = tray.y + GAP
    if hand.heading:
        top = tray.y + heading
        canvas.write(hand.heading, tray.center, tray.y + heading / 2, FADED_INK, heading / 2, room=room, align="center")
    has_ends = any(hand.ends) and len(hand.cards) > 1
    rows = in_rows(len(hand.cards), _MOST_IN_A_ROW)
    area = Box(GAP, top, room, tray.bottom - GAP - top - _ENDS * has_ends)
    widest = min(_WIDEST_CARD, area.height / len(rows) * 0.9, (room + GAP) / rows[0] - GAP)
    places = grid(rows, area, widest)
    height = min(places[0].height, widest * _TALLEST_SHAPE)
    boxes = [Box(place.x, place.middle - height / 2, place.width, height) for place in places]
    for face, box in zip(hand.cards, boxes, strict=True):
        put_card_on(CREAM, canvas, face, box)
    if has_ends:
        y = boxes[-1].bottom + _ENDS / 2
        canvas.write(hand.ends[0], boxes[0].x + 1, y, FADED_INK, 11, light=True)
        canvas.write(hand.ends[1], boxes[-1].right - 1, y, FADED_INK, 11, align="right", light=True)
