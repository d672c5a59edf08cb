"""Pastes cached shapes and text. Lengths are in points: the pixels of the picture as a phone shows it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from tgbot.pictures.runs import run

WIDTH = 310
SCALE = 2  # pixels in a point; more would be sharper, but every move uploads three pictures
SMALL = 9  # the smallest lettering that can be read
GAP = 3

Align = Literal["left", "center", "right"]
_SHIFTS = {"left": 0, "center": 0.5, "right": 1}
_OVERSAMPLING = 8
_SMALL_BOX = 3000  # pixels


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def pixels(points: float) -> int:
    return int(points * SCALE + 0.5)


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self._pen = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, height: float, colour: str, width: float = WIDTH) -> "Canvas":
        return cls(Image.new("RGB", (pixels(width), pixels(height)), colour))

    def put(self, tile: Image.Image, x: float, y: float) -> None:
        self.image.paste(tile, (pixels(x), pixels(y)), tile)

    def cover(self, tile: Image.Image, x: float, y: float) -> None:
        """For a tile with nothing to see through."""
        self.image.paste(tile, (pixels(x), pixels(y)))

    def fill(self, box: Box, colour: str, radius: float = 4) -> None:
        """Of a large box only the corners are blended, which is many times quicker than a mask of it all."""
        left, top, right, bottom = pixels(box.x), pixels(box.y), pixels(box.right), pixels(box.bottom)
        corner = min(pixels(radius), (right - left - 1) // 2, (bottom - top - 1) // 2)
        if corner < 1:
            return
        if (right - left) * (bottom - top) <= _SMALL_BOX:
            self._pen.bitmap((left, top), _rounded(right - left, bottom - top, corner), colour)
            return
        self._pen.rectangle((left, top + corner, right - 1, bottom - corner - 1), colour)
        for y in (top, bottom - corner):
            self._pen.rectangle((left + corner, y, right - corner - 1, y + corner - 1), colour)
        places = [(x, y) for y in (top, bottom - corner) for x in (left, right - corner)]
        for place, mask in zip(places, _corners(corner), strict=True):
            self._pen.bitmap(place, mask, colour)

    def frame(self, box: Box, colour: str, edge: str, thickness: float = 1, radius: float = 4) -> None:
        self.fill(box, edge, radius)
        self.fill(box.grown(-thickness), colour, max(1, radius - thickness))

    def write(
        self,
        text: str,
        x: float,
        middle: float,
        colour: str,
        size: float = SMALL,
        *,
        room: float = WIDTH,
        align: Align = "left",
        italic: bool = False,
    ) -> float:
        """Gives the width that the text took."""
        mask = _run(text, size, room, italic)
        left = pixels(x) - int(mask.width * _SHIFTS[align])
        self._pen.bitmap((left, pixels(middle) - mask.height // 2), mask, colour)
        return mask.width / SCALE


def text_width(text: str, size: float = SMALL) -> float:
    return _run(text, size, WIDTH, False).width / SCALE


def grid(count: int, columns: int, height: float) -> list[Box]:
    """Boxes in reading order from the top of the picture, with a short last row centred."""
    width = (WIDTH - GAP) / columns
    boxes = []
    for index in range(count):
        row, column = divmod(index, columns)
        missing = max(0, (row + 1) * columns - count)
        boxes.append(Box(GAP + (column + missing / 2) * width, GAP + row * (height + GAP), width - GAP, height))
    return boxes


def _run(text: str, size: float, room: float, italic: bool) -> Image.Image:
    # Most text fits, and then one cached run serves every room.
    whole = run(text, pixels(size), pixels(SMALL), pixels(WIDTH), italic)
    return whole if whole.width <= pixels(room) else run(text, pixels(size), pixels(SMALL), pixels(room), italic)


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    places = [(x, y) for y in (0, height - radius) for x in (0, width - radius)]
    for place, corner in zip(places, _corners(radius), strict=True):
        mask.paste(corner, place)
    return mask


@lru_cache(maxsize=32)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    side = 2 * radius * _OVERSAMPLING
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), 255)
    disc = large.reduce(_OVERSAMPLING)
    return tuple(disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))
