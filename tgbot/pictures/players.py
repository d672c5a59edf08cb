"""A seat's mark and name, and the panel that they head."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.colours import CLOTH, CREAM, FADED_INK, GOLD, INK, PALE, PANEL, WHITE
from tgbot.pictures.lettering import legible
from tgbot.pictures.signs import MARKS, ROBOT, put_sign
from tgbot.pictures.spec import Player

_EDGE = 0.5  # by which a highlight reaches beyond its panel


class Inks(NamedTuple):
    name: str
    score: str
    text: str
    label: str


def put_player(
    canvas: Canvas, player: Player, x: float, middle: float, colour: str, *, room: float, size: float = 11
) -> float:
    """Gives the width that it took."""
    put_sign(canvas, MARKS[player.seat % len(MARKS)], x, middle, size)
    robot = size if player.nameplate.computer else 0
    name, used = legible(player.nameplate.name, player.nameplate.fallback), size + 2
    used += canvas.write(name, x + used, middle, colour, size, room=room - used - robot)
    if robot:
        put_sign(canvas, ROBOT, x + used + 1, middle - 0.5, size - 1, colour)
    return used + robot


def put_panel(canvas: Canvas, player: Player, box: Box, header: Box) -> Inks:
    """The reader's panel is cream, like their hand. A highlighted one has a gold edge and header."""
    header = header._replace(x=header.x - box.x, y=header.y - box.y)
    panel = _panel(box._replace(x=0, y=0), header, CREAM if player.you else PANEL, player.highlighted)
    canvas.cover(panel, box.x - _EDGE, box.y - _EDGE)
    inks = Inks(INK, INK, INK, FADED_INK) if player.you else Inks(WHITE, GOLD, WHITE, PALE)
    return inks._replace(name=INK, score=INK) if player.highlighted else inks


@lru_cache(maxsize=64)
def _panel(box: Box, header: Box, paper: str, highlighted: bool) -> Image.Image:
    canvas = Canvas.blank(box.height + 2 * _EDGE, CLOTH, box.width + 2 * _EDGE)
    box, header = (one._replace(x=one.x + _EDGE, y=one.y + _EDGE) for one in (box, header))
    if highlighted:
        canvas.frame(box.grown(_EDGE), paper, GOLD, 2, 5)
        canvas.fill(header, GOLD)
    else:
        canvas.fill(box, paper, 5)
    return canvas.image
