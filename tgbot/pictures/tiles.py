"""Draws the faces of cards. A card too small for its name or value leaves them out, and never shrinks them."""

from PIL import Image

from tgbot.pictures.artwork import PAPER, STAR, artwork
from tgbot.pictures.canvas import SCALE, Box, Canvas, fits, pixels, text_width, wrapped
from tgbot.pictures.colours import INK, WHITE
from tgbot.pictures.frames import family_mark, frame_colour, number_colour, value_colour
from tgbot.pictures.kept import kept
from tgbot.pictures.lettering import printable
from tgbot.pictures.spec import Face

_WIDTH_FOR_A_VALUE = 24
_WIDTH_FOR_A_TITLE = 43
_HEIGHT_FOR_TWO_LINES = 66
_WIDTH_FOR_CORNERS, _HEIGHT_FOR_CORNERS = 20, 30
_LINE = 10


def put_card(canvas: Canvas, face: Face, box: Box) -> None:
    canvas.put(_tile(face, pixels(box.width), pixels(box.height)), box.x, box.y)


def put_card_on(paper: str, canvas: Canvas, face: Face, box: Box) -> None:
    """This is for a card with only plain paper behind it, and is several times quicker than `put_card`."""
    canvas.cover(_tile(face, pixels(box.width), pixels(box.height), paper), box.x, box.y)


def put_tilted_card(canvas: Canvas, face: Face, box: Box, degrees: float) -> None:
    upright = _tile(face, pixels(box.width), pixels(box.height))
    padded = upright.crop((-2, -2, upright.width + 2, upright.height + 2))  # The clear margin smooths the edges.
    tile = padded.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
    canvas.put(tile, box.center - tile.width / SCALE / 2, box.middle - tile.height / SCALE / 2)


def put_value(canvas: Canvas, face: Face, card: Box) -> None:
    size = 13 if card.width >= _WIDTH_FOR_A_TITLE else 10
    tab = Box(card.x, card.y, min(card.width, text_width(face.value, size) + 6), size + 2.5)
    canvas.fill(tab, value_colour(face.value, frame_colour(face)), 3.5)
    canvas.write(face.value, tab.center, tab.middle, WHITE, size, room=tab.width - 2, align="center")


def rectangle(box: Box, colour: str, radius: float, more: str = "") -> str:
    place = f'x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}"'
    return f'<rect {place} rx="{radius}" fill="{colour}" {more}/>'


@kept(mebibytes=9)  # This is room for both games in both languages.
def _tile(face: Face, width: int, height: int, paper: str = "") -> Image.Image:
    box = Box(0, 0, width / SCALE, height / SCALE)
    tile = _numbered(face, box) if face.kind == "number" else _illustrated(face, box)
    return Image.alpha_composite(Image.new("RGBA", tile.size, paper), tile) if paper else tile


def _illustrated(face: Face, box: Box) -> Image.Image:
    frame, (drawing, paper) = frame_colour(face), artwork(face)
    lines = _title(face, box)
    band = len(lines) * _LINE + 3 if lines else 1.5
    window = Box(1.5, 1.5, box.width - 3, box.height - 1.5 - band)
    side = min(window.width, window.height * 1.04)
    top = window.y + (window.height - side) * 0.7
    place = f"translate({window.center - side / 2} {top}) scale({side / 200})"
    shapes = rectangle(box, frame, 4) + rectangle(window, paper, 2.7) + f'<g transform="{place}">{drawing}</g>'
    if box.width >= _WIDTH_FOR_A_TITLE:
        shapes += f'<g transform="translate({box.width - 58} -2) scale(.25)">{family_mark(frame)}</g>'
    canvas = Canvas.of_shapes(shapes, box.width, box.height)
    if face.value and box.width >= _WIDTH_FOR_A_VALUE:
        put_value(canvas, face, box)
    for row, line in enumerate(lines):
        canvas.write(line, box.center, window.bottom + 6 + row * _LINE, WHITE, room=box.width - 4, align="center")
    return canvas.image


def _title(face: Face, box: Box) -> tuple[str, ...]:
    title, room = printable(face.title), box.width - 4
    if box.width < _WIDTH_FOR_A_TITLE or not title:
        return ()
    lines = wrapped(title, room) if box.height >= _HEIGHT_FOR_TWO_LINES else (title,)
    if face.short and not all(fits(line, room) for line in lines):
        return wrapped(face.short, room) if len(lines) > 1 else (face.short,)
    return lines


def _numbered(face: Face, box: Box) -> Image.Image:
    has_corners = face.corners and box.width >= _WIDTH_FOR_CORNERS and box.height >= _HEIGHT_FOR_CORNERS
    radius = min(4, box.width / 6)
    field = Box(1, 1, box.width - 2, box.height - (12.5 if has_corners else 2))
    shapes = rectangle(box, PAPER, radius) + rectangle(box.grown(-1), number_colour(face.title), radius - 0.8)
    if has_corners:
        shapes += rectangle(Box(2, field.bottom, box.width - 4, 9.5), PAPER, 2)
    glow = f'transform="translate({field.center} {field.middle}) scale({min(field.width, field.height) / 32})"'
    if face.title == "7":
        shapes += f'<path d="{STAR}" {glow} fill="#fff3b8"/>'
    else:
        shapes += f'<circle r="15" {glow} fill="#fff" opacity=".13"/>'
    canvas = Canvas.of_shapes(shapes, box.width, box.height)
    size = int(min(field.height * 0.8, box.width * (0.75 if len(face.title) == 1 else 0.66)))
    ink = INK if face.title == "7" else WHITE
    canvas.write(face.title, field.center, field.middle, ink, size, room=field.width - 1, align="center")
    if has_corners:
        canvas.write("·".join(face.corners), box.center, box.height - 7, INK, room=box.width - 4, align="center")
    return canvas.image
