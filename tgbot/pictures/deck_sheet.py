"""Draws every card of a deck once, with its number of copies."""

from math import ceil

from PIL import Image

from tgbot.pictures.canvas import GAP, LEAST_HEIGHT, Box, Canvas, picture_width
from tgbot.pictures.colours import CLOTH, WHITE
from tgbot.pictures.spec import DeckSheet
from tgbot.pictures.tiles import put_card

_COPIES = 13  # This is the height of the line under each card.
_TALLEST = 330  # A taller picture would leave a phone no room for its words and buttons.
# These are a card's least width and its height, from the largest. Only the first two have room for a name.
_SIZES = ((43, 66), (43, 46), (34, 36), (29, 30), (25, 24))


def paint_deck_sheet(sheet: DeckSheet) -> Image.Image:
    width = picture_width(sheet.in_a_group)
    for least_width, card_height in _SIZES:
        columns = (width - GAP) // (least_width + GAP)
        rows, step = ceil(len(sheet.cards) / columns), card_height + _COPIES + 1
        if GAP + rows * step <= _TALLEST:
            break
    height = max(LEAST_HEIGHT, GAP + rows * step)
    canvas = Canvas.blank(width, height, CLOTH)
    pitch, top = (width - GAP) / columns, (height - rows * step + GAP) / 2
    left = GAP + max(0, columns - len(sheet.cards)) * pitch / 2
    for at, (face, copies) in enumerate(sheet.cards):
        row, column = divmod(at, columns)
        box = Box(left + column * pitch, top + row * step, pitch - GAP, card_height)
        put_card(canvas, face, box)
        canvas.write(copies, box.center, box.bottom + _COPIES / 2, WHITE, room=pitch, align="center")
    return canvas.image
