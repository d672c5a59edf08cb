"""Which drawing a card gets: its own, or a generic one for its kind, in a colour."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path

from tgbot.pictures.spec import Face

PAPER = "#fff8e8"
STAR = "m0-15 4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z"

_FOLDER = Path(__file__).parent / "art"
_GENERIC = {
    "sweet": (
        *("cupcake", "bar", "candy", "tart", "heart", "macaron"),
        *("bowl", "star", "cake", "lollipop", "ice_cream", "ice_pop"),
    ),
    "dunk": ("doughnut",),
    "drink": ("mug", "glass", "bottle"),
    "cheese": ("cheese",),
}
# A renamed action still does the same thing, so it keeps the drawing that players know.
_ACTIONS = {
    "split": "dividir_conta",
    "close": "fechados",
    "jam": "geleia",
    "rotten": "bolo_podre",
    "dodge": "fininho",
    "reflect": "cadeirada",
}
# Each colour has a paler one for the paper. Those that differ most come first.
_COLOURS = (
    ("#ffc81f", "#fff3bd"),
    ("#2f7fe0", "#d3e6ff"),
    ("#e2352c", "#ffd6d0"),
    ("#3fae3c", "#d6f3c9"),
    ("#9a55e0", "#e9d9ff"),
    ("#7a4220", "#ead7c0"),
    ("#ff8fc4", "#ffe6f2"),
    ("#19c4c0", "#cdf5f1"),
    ("#ff8a1c", "#ffe2bf"),
    ("#3b4252", "#dadde4"),
    ("#b9dc2a", "#f1f9c8"),
    ("#ffffff", "#b9c8d8"),
)


def artwork(face: Face) -> tuple[str, str]:
    """Returns a 200 × 200 drawing in SVG, and the colour of the paper behind it."""
    if face.art in own_drawings():
        return read_drawing(face.art), PAPER
    if face.kind in _ACTIONS:
        return read_drawing(_ACTIONS[face.kind]), PAPER
    shapes, (shape, colour) = shapes_of(face.kind), divmod(face.variant, len(_COLOURS))
    drawing, (ink, paper) = read_drawing(f"generic/{shapes[shape % len(shapes)]}"), _COLOURS[colour]
    return f'<g color="{ink}">{drawing}</g>', paper


def shapes_of(kind: str) -> tuple[str, ...]:
    return _GENERIC.get(kind, _GENERIC["sweet"])


def variants(wishes: Sequence[str | None], kind: str) -> list[int]:
    """Gives cards of one kind the shapes that they wish for, and shares out the least used shapes and colours.

    No two get the same shape while another is free, and the same goes for a shape in one colour.
    """
    shapes, chosen = shapes_of(kind), dict[int, tuple[int, int]]()
    used_pairs, used_shapes, used_colours = Counter[tuple[int, int]](), Counter[int](), Counter[int]()

    def cost(wish: str | None, pair: tuple[int, int]) -> tuple[int, ...]:
        shape, colour = pair
        return used_pairs[pair], used_shapes[shape] > 0, shapes[shape] != wish, used_shapes[shape], used_colours[colour]

    for at in sorted(range(len(wishes)), key=lambda at: wishes[at] is None or wishes[at] in wishes[:at]):
        shape, colour = min(product(range(len(shapes)), range(len(_COLOURS))), key=partial(cost, wishes[at]))
        chosen[at] = shape, colour
        used_pairs[shape, colour] += 1
        used_shapes[shape] += 1
        used_colours[colour] += 1
    return [shape * len(_COLOURS) + colour for _, (shape, colour) in sorted(chosen.items())]


@cache
def own_drawings() -> frozenset[str]:
    # Names are checked against this listing, so none can lead outside the folder.
    return frozenset(path.stem for path in _FOLDER.glob("*.svg"))


def read_drawing(name: str) -> str:
    return (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
