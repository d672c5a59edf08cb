"""Keeps the images that were drawn last, up to a size in memory."""

from collections.abc import Callable
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from PIL import Image

P = ParamSpec("P")
_BYTES_BESIDE_THE_PIXELS = 1024


def kept(mebibytes: int) -> Callable[[Callable[P, Image.Image]], Callable[P, Image.Image]]:
    return cached(LRUCache(mebibytes * 2**20, _bytes_of), lock=Lock())


def _bytes_of(image: Image.Image) -> int:
    """Pillow stores a pixel of any colour image in four bytes."""
    return _BYTES_BESIDE_THE_PIXELS + image.width * image.height * (1 if image.mode == "L" else 4)
