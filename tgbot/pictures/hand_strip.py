"""A hand alone, in one row."""

from PIL import Image

from tgbot.pictures.canvas import GAP, WIDTH, Box, Canvas
from tgbot.pictures.colours import CLOTH, PALE
from tgbot.pictures.spec import HandStrip
from tgbot.pictures.tiles import put_card

_HEIGHT = 82
_WIDEST_CARD, _TALLER_BY = 58, 1.28


def paint_hand_strip(hand: HandStrip) -> Image.Image:
    canvas = Canvas.blank(_HEIGHT, CLOTH)
    if not hand.cards:
        canvas.write(hand.empty, WIDTH / 2, _HEIGHT / 2, PALE, 12, align="center")
        return canvas.image
    step = min(_WIDEST_CARD + GAP, (WIDTH - GAP) / len(hand.cards))
    width, left = step - GAP, (WIDTH + GAP - step * len(hand.cards)) / 2
    for index, face in enumerate(hand.cards):
        put_card(canvas, face, Box(left + index * step, (_HEIGHT - width * _TALLER_BY) / 2, width, width * _TALLER_BY))
    return canvas.image
