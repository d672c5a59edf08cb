"""Which drawing a card gets: its own, or a generic one for its kind."""

import colorsys
import hashlib
from functools import cache
from pathlib import Path

from tgbot.pictures.spec import Face

PAPER = "#fff8e8"
STAR = "m0-15 4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z"

_FOLDER = Path(__file__).parent / "art"
_GENERIC = {
    "sweet": ("generic/cupcake", "generic/candy", "generic/lollipop"),
    "dunk": ("generic/doughnut",),
    "drink": ("generic/mug",),
    "cheese": ("generic/cheese",),
    # A renamed action still does the same thing, so it keeps the drawing that players know.
    "split": ("dividir_conta",),
    "close": ("fechados",),
    "jam": ("geleia",),
    "rotten": ("bolo_podre",),
    "dodge": ("fininho",),
    "reflect": ("cadeirada",),
}


def artwork(face: Face) -> tuple[str, str]:
    """Returns a 200 × 200 drawing in SVG, and the colour of the paper behind it."""
    if face.art in own_drawings():
        return read_drawing(face.art), PAPER
    digest = hashlib.sha256(face.title.encode(errors="replace")).digest()
    choices = _GENERIC.get(face.kind, _GENERIC["sweet"])
    drawing = read_drawing(choices[digest[0] % len(choices)])
    hue = digest[1] / 256
    return f'<g color="{_tint(hue, lightness=0.6)}">{drawing}</g>', _tint(hue, lightness=0.93)


@cache
def own_drawings() -> frozenset[str]:
    # Names are checked against this listing, so none can lead outside the folder.
    return frozenset(path.stem for path in _FOLDER.glob("*.svg"))


def read_drawing(name: str) -> str:
    return (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")


def _tint(hue: float, lightness: float) -> str:
    return "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, 0.7)).hex()
