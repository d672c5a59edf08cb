"""What takes the place of a picture that has stopped being true, in a message that cannot be deleted."""

from functools import cache
from io import BytesIO

from tgbot.pictures.backs import put_back
from tgbot.pictures.canvas import GROUP_WIDTH, LEAST_HEIGHT, Box, Canvas
from tgbot.pictures.colours import CLOTH


@cache
def blank_strip() -> bytes:
    """It shows a deck that was put away. One that is tall enough for a group is tall enough anywhere."""
    canvas = Canvas.blank(GROUP_WIDTH, LEAST_HEIGHT, CLOTH)
    card = Box(GROUP_WIDTH / 2 - 22, LEAST_HEIGHT / 2 - 30, 44, 60)
    for shift in (3, 0, -3):
        put_back(canvas, card.moved(shift, shift))
    canvas.image.save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()
