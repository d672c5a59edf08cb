"""A seat's mark and name, and the panel that they head."""

from typing import NamedTuple

from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.colours import CREAM, FADED_INK, GOLD, INK, PALE, PANEL, WHITE
from tgbot.pictures.lettering import legible
from tgbot.pictures.signs import MARKS, ROBOT, put_sign
from tgbot.pictures.spec import Player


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
    paper = CREAM if player.you else PANEL
    inks = Inks(INK, INK, INK, FADED_INK) if player.you else Inks(WHITE, GOLD, WHITE, PALE)
    if not player.highlighted:
        canvas.fill(box, paper, 5)
        return inks
    canvas.frame(box.grown(0.5), paper, GOLD, 2, 5)
    canvas.fill(header, GOLD)
    return inks._replace(name=INK, score=INK)
