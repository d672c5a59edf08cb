"""Cards at the small sizes of a table, with no lettering too small to read. Callers only read the images."""

from functools import lru_cache

from PIL import Image

from tgbot.pictures.artwork import PAPER, artwork
from tgbot.pictures.canvas import SCALE, SMALL, Box, Canvas, pixels, text_width
from tgbot.pictures.colours import INK, WHITE
from tgbot.pictures.frames import family_mark, frame_colour, number_colour, value_colour
from tgbot.pictures.lettering import printable
from tgbot.pictures.raster import rasterise
from tgbot.pictures.runs import NARROWEST
from tgbot.pictures.spec import Face

TITLED = 48  # the narrowest card with room for its name and value
_ABBREVIATED = 30
_WITH_CORNERS = 30  # the shortest number card with room for its connections
_LINE = 9


def put_card(canvas: Canvas, face: Face, box: Box) -> None:
    canvas.put(_tile(face, pixels(box.width), pixels(box.height)), box.x, box.y)


# Room for both games in both languages. No tile is over 71 kB, so the cache stays under 32 MB.
@lru_cache(maxsize=448)
def _tile(face: Face, width: int, height: int) -> Image.Image:
    box = Box(0, 0, width / SCALE, height / SCALE)
    return _numbered(face, box) if face.kind == "number" else _illustrated(face, box)


def _illustrated(face: Face, box: Box) -> Image.Image:
    frame, (drawing, paper) = frame_colour(face), artwork(face)
    titled = box.width >= TITLED
    lines = _title(face, box.width)
    band = len(lines) * _LINE + 3 if lines else 1.5
    window = Box(1.5, 1.5, box.width - 3, box.height - 1.5 - band)
    side = min(window.width, window.height) * 1.04
    place = f"translate({window.center - side / 2} {window.middle - side / 2}) scale({side / 200})"
    shapes = _rectangle(box, frame, 3.5) + _rectangle(window, paper, 2.2) + f'<g transform="{place}">{drawing}</g>'
    if titled:
        shapes += f'<g transform="translate({box.width - 58} -2) scale(.25)">{family_mark(frame)}</g>'
    tab = Box(0, 0, text_width(face.value, 10) + 5, 12.5)
    if titled and face.value:
        shapes += _rectangle(tab, value_colour(face.value, frame), 3.5)
    canvas = _canvas(shapes, box)
    if titled:
        canvas.write(face.value, tab.center, tab.middle, WHITE, 10, align="center")
    for row, line in enumerate(lines):
        canvas.write(line, box.center, window.bottom + 5.5 + row * _LINE, WHITE, room=box.width - 3, align="center")
    return canvas.image


def _title(face: Face, width: float) -> list[str]:
    title = printable(face.title)
    if width < TITLED:
        # Generic drawings look alike, so a custom card keeps as much of its name as fits.
        return [title] if title and not face.art and width >= _ABBREVIATED else []
    return wrapped(title, width - 3)


@lru_cache(maxsize=256)
def wrapped(text: str, room: float) -> list[str]:
    """One line of small text, or else the most even two."""
    breaks = [[text[:at], text[at + 1 :]] for at, char in enumerate(text) if char == " "]
    if not breaks or text_width(text) * (1 + NARROWEST) / 2 <= room:
        return [text]
    return min(breaks, key=lambda lines: max(map(len, lines)))


def _numbered(face: Face, box: Box) -> Image.Image:
    colour = number_colour(face.title)
    corners = face.corners if box.height >= _WITH_CORNERS else ()
    shapes = _rectangle(box, PAPER, 3) + _rectangle(box.grown(-1), colour, 2.2)
    band = 10 if corners else 0
    if corners:
        shapes += _rectangle(Box(0, box.height - band - 1, box.width, band + 1), PAPER, 3)
    canvas = _canvas(shapes, box)
    size = max(SMALL, int(min((box.height - band) * 0.78, box.width * 0.85)))
    ink = INK if face.title == "7" else WHITE
    canvas.write(face.title, box.center, (box.height - band) / 2, ink, size, room=box.width - 3, align="center")
    canvas.write(" · ".join(corners), box.center, box.height - 5.5, INK, room=box.width - 2, align="center")
    return canvas.image


def _rectangle(box: Box, colour: str, radius: float) -> str:
    return f'<rect x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}" rx="{radius}" fill="{colour}"/>'


def _canvas(shapes: str, box: Box) -> Canvas:
    return Canvas(rasterise(f'<g transform="scale({SCALE})">{shapes}</g>', pixels(box.width), pixels(box.height)))
