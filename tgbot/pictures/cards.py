"""Cards as pixels, cached. The images are shared between threads, so callers only read them."""

from functools import lru_cache

from PIL import Image

from tgbot.pictures.cafe_face import cafe_face
from tgbot.pictures.number_face import number_face
from tgbot.pictures.raster import rasterise
from tgbot.pictures.spec import Face

_SVG_WIDTH, _SVG_HEIGHT = 240, 300
FULL_WIDTH = 260
ASPECT = _SVG_HEIGHT / _SVG_WIDTH


def card(face: Face, width: int) -> Image.Image:
    return _full_size(face) if width == FULL_WIDTH else _scaled(face, width)


# Together the two caches stay under 21 MB.
@lru_cache(maxsize=48)
def _full_size(face: Face) -> Image.Image:
    shapes = number_face(face) if face.kind == "number" else cafe_face(face)
    return rasterise(shapes, _SVG_WIDTH, _SVG_HEIGHT, zoom=FULL_WIDTH / _SVG_WIDTH)


@lru_cache(maxsize=12)
def _scaled(face: Face, width: int) -> Image.Image:
    return _full_size(face).resize((width, round(width * ASPECT)), Image.Resampling.LANCZOS)
