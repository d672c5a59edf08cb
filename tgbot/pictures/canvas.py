"""Pastes cached shapes and text. Lengths are in dp, as an Android phone 360 dp wide shows the picture."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from tgbot.pictures.kept import kept
from tgbot.pictures.lettering import printable
from tgbot.pictures.raster import rasterise
from tgbot.pictures.runs import NARROWEST, length, run

PRIVATE_WIDTH, GROUP_WIDTH = 286, 234
LEAST_HEIGHT = 125  # Android crops the sides of a lower picture.
SMALL = 10  # Nothing is written smaller, whatever size is asked for.
SCALE = 2  # More pixels in a dp would be sharper, but every move uploads three pictures.
GAP = 3

Align = Literal["left", "center", "right"]
_SHIFTS = {"left": 0, "center": 0.5, "right": 1}
_OVERSAMPLING = 8
_SMALL_BOX_PIXELS = 3000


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

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)


def pixels(dp: float) -> int:
    return floor(dp * SCALE + 0.5)


def picture_width(in_a_group: bool) -> int:
    return GROUP_WIDTH if in_a_group else PRIVATE_WIDTH


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self._pen = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, width: float, height: float, colour: str) -> "Canvas":
        return cls(Image.new("RGB", (pixels(width), pixels(height)), colour))

    @classmethod
    def of_shapes(cls, shapes: str, width: float, height: float) -> "Canvas":
        """The shapes are SVG, with lengths in dp."""
        return cls(rasterise(f'<g transform="scale({SCALE})">{shapes}</g>', pixels(width), pixels(height)))

    def put(self, tile: Image.Image, x: float, y: float) -> None:
        self.image.paste(tile, (pixels(x), pixels(y)), tile)

    def cover(self, tile: Image.Image, x: float, y: float) -> None:
        """This is quicker than `put`, but nothing shows through the tile."""
        self.image.paste(tile, (pixels(x), pixels(y)))

    def fill(self, box: Box, colour: str, radius: float = 4) -> None:
        """Of a large box only the corners are blended, which is many times quicker than a mask of it all."""
        left, top, right, bottom = pixels(box.x), pixels(box.y), pixels(box.right), pixels(box.bottom)
        corner = min(pixels(radius), (right - left - 1) // 2, (bottom - top - 1) // 2)
        if corner < 1:
            return
        if (right - left) * (bottom - top) <= _SMALL_BOX_PIXELS:
            self._pen.bitmap((left, top), _rounded(right - left, bottom - top, corner), colour)
            return
        self._pen.rectangle((left, top + corner, right - 1, bottom - corner - 1), colour)
        for y in (top, bottom - corner):
            self._pen.rectangle((left + corner, y, right - corner - 1, y + corner - 1), colour)
        places = [(x, y) for y in (top, bottom - corner) for x in (left, right - corner)]
        for place, mask in zip(places, _corners(corner), strict=True):
            self._pen.bitmap(place, mask, colour)

    def round_corners(self, radius: float) -> None:
        self.image.putalpha(_rounded(*self.image.size, pixels(radius)))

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
        room: float = PRIVATE_WIDTH,
        align: Align = "left",
        light: bool = False,
    ) -> float:
        """Returns the width that the text took."""
        if not text:
            return 0
        mask = _run(text, size, room, light)
        left = pixels(x) - int(mask.width * _SHIFTS[align])
        self._pen.bitmap((left, pixels(middle) - mask.height // 2), mask, colour)
        return mask.width / SCALE


@lru_cache(maxsize=2048)
def text_width(text: str, size: float = SMALL) -> float:
    return length(printable(text), pixels(max(size, SMALL))) / SCALE


def fits(text: str, room: float, size: float = SMALL) -> bool:
    """A text fits if it needs to be narrowed only a little."""
    return text_width(text, size) * (1 + NARROWEST) / 2 <= room


@lru_cache(maxsize=256)
def wrapped(text: str, room: float, size: float = SMALL) -> tuple[str, ...]:
    """Returns one line if the text fits, or else the two most even."""
    breaks = [(text[:at], text[at + 1 :]) for at, char in enumerate(text) if char == " "]
    if not breaks or fits(text, room, size):
        return (text,)
    return min(breaks, key=lambda lines: max(map(len, lines)))


def grid(rows: Sequence[int], area: Box, widest: float = PRIVATE_WIDTH) -> list[Box]:
    """Shares the area among rows that hold so many boxes each. A row that does not fill it is centred."""
    height = (area.height + GAP) / len(rows)
    boxes = []
    for row, count in enumerate(rows):
        width = min(widest + GAP, (area.width + GAP) / max(1, count))
        left = area.center - (count * width - GAP) / 2
        boxes += [Box(left + at * width, area.y + row * height, width - GAP, height - GAP) for at in range(count)]
    return boxes


def in_rows(count: int, most: int) -> list[int]:
    """Spreads things evenly over the fewest rows that hold them, with the longer rows first."""
    rows = max(1, ceil(count / most))
    return [count // rows + (row < count % rows) for row in range(rows)]


@lru_cache(maxsize=256)  # The commonest labels are spared the slower cache that counts bytes.
def _run(text: str, size: float, room: float, light: bool) -> Image.Image:
    # Most text fits, and then one cached run serves every room.
    sizes = pixels(max(size, SMALL)), pixels(SMALL)
    whole = run(text, *sizes, pixels(PRIVATE_WIDTH), light)
    return whole if whole.width <= pixels(room) else run(text, *sizes, pixels(room), light)


@kept(mebibytes=1)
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
