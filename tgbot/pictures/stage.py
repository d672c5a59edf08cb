"""Draws what lies behind a podium."""

from cmath import rect
from math import radians
from random import Random

from PIL import Image

from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.colours import CLOTH, GOLD
from tgbot.pictures.kept import kept

_CONFETTI = (GOLD, "#ff6b8b", "#5cc8ff", "#8fe08a", "#ffab66", "#c9a2ff")
_PIECES = 60


def stage(width: float, height: float, air: Box, x: float, y: float, celebrates: bool) -> Canvas:
    """A light shines at (x, y). A celebration adds rays, and confetti in the air."""
    return Canvas(_backdrop(width, height, air, x, y, celebrates).copy())


# Every player of a match gets the same one, and it takes longer to draw than all that stands before it.
@kept(mebibytes=2)
def _backdrop(width: float, height: float, air: Box, x: float, y: float, celebrates: bool) -> Image.Image:
    shapes = (
        f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{width * 0.62}">'
        f'<stop stop-color="{GOLD}" stop-opacity=".3"/><stop offset="1" stop-color="{GOLD}" stop-opacity="0"/>'
        f'</radialGradient><rect width="{width}" height="{height}" fill="{CLOTH}"/>'
    )
    shapes += f'<rect width="{width}" height="{height}" fill="url(#light)" fill-opacity=".4"/>'
    if celebrates:
        rays = "".join(f"M{x} {y}l{_ray(angle)}z" for angle in range(0, 360, 24))
        shapes += f'<path d="{rays}" fill="url(#light)"/>' + _confetti(air)
    return Canvas.of_shapes(shapes, width, height).image.convert("RGB")


def _ray(angle: int) -> str:
    first, second = (rect(400, radians(angle + turn)) for turn in (0, 12))
    return f"{first.real:.1f} {first.imag:.1f} {(second - first).real:.1f} {(second - first).imag:.1f}"


def _confetti(air: Box) -> str:
    chance = Random(7)  # The seed is fixed, because equal drawings must give equal bytes.
    pieces = []
    for index in range(_PIECES):
        x, y = (
            air.x + air.width * (index + chance.random()) / _PIECES,
            air.y + air.height * chance.random() ** 1.5,
        )
        place = f"translate({x:.1f} {y:.1f}) rotate({chance.random() * 180:.0f})"
        size = 'width="5" height="2.4" rx=".5"' if index % 3 else 'width="3" height="3" rx="1.5"'
        pieces.append(f'<rect {size} transform="{place}" fill="{_CONFETTI[index % len(_CONFETTI)]}"/>')
    return "".join(pieces)
