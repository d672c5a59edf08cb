import tomllib
from pathlib import Path

import pytest
from PIL import ImageChops

from tgbot.pictures.canvas import SCALE, Box, Canvas
from tgbot.pictures.colours import CLOTH
from tgbot.pictures.spec import Face
from tgbot.pictures.tiles import put_card

ROOT = Path(__file__).parents[2]
DECK = tomllib.loads((ROOT / "engine/cafe/deck.toml").read_text(encoding="utf-8"))["card"]
KINDS = sorted({entry["kind"] for entry in DECK})
CARD = Box(0, 0, 58, 74)
ART, FRAME, BAND = Box(2, 14, 54, 36), Box(0.5, 30, 0.5, 1), Box(0, 60, 58, 14)


def card(face, part=CARD):
    canvas = Canvas.blank(CARD.width, CARD.height, CLOTH)
    put_card(canvas, face, CARD)
    return canvas.image.crop([SCALE * edge for edge in (part.x, part.y, part.x + part.width, part.bottom)])


def pixels(face, part=CARD):
    return card(face, part).tobytes()


def test_the_drawings_are_those_of_the_deck():
    assert {path.stem for path in (ROOT / "tgbot/pictures/art").glob("*.svg")} == {entry["id"] for entry in DECK}


def test_every_card_of_the_deck_is_told_apart_by_its_drawing_alone():
    assert len({pixels(Face("sweet", entry["id"], ""), ART) for entry in DECK}) == len(DECK)


def test_the_frame_tells_the_family():
    families = {}
    for kind in KINDS:
        families.setdefault(pixels(Face(kind, "", ""), FRAME), set()).add(kind)
    assert sorted(map(sorted, families.values())) == [
        ["cheese", "drink"],
        ["close", "jam", "rotten", "split"],
        ["dodge", "reflect"],
        ["dunk"],
        ["sweet"],
    ]


def test_the_value_shows():
    assert len({pixels(Face("sweet", "pudim", "Pudim", value)) for value in ("", "20", "30", "-30")}) == 4


def test_each_kind_has_its_own_generic_drawing():
    assert len({pixels(Face(kind, "", "Quindim"), ART) for kind in KINDS}) == len(KINDS)


def test_custom_sweets_differ_by_more_than_their_names():
    titles = ["Quindim", "Cocada", "Pé de Moleque", "Cuca", "団子", "大福"]
    assert len({pixels(Face("sweet", "", title), ART) for title in titles}) == len(titles)


@pytest.mark.parametrize("art", ["quindim", "../art/pudim", "generic/mug", str(ROOT / "tgbot/pictures/art/cha"), "\0"])
def test_art_is_a_name_and_never_a_path(art):
    assert pixels(Face("sweet", art, "Quindim")) == pixels(Face("sweet", "", "Quindim"))


@pytest.mark.parametrize(
    "title",
    [
        "W" * 32,
        "Bolo de fubá com goiabada cascão",
        "i " * 16,
        "</text><rect width='99'/>",
        "&amp; ]]> \"'",
        "a\0\ud800",
    ],
)
def test_any_title_is_written_inside_its_frame(title):
    blank, titled = (card(Face("sweet", "pudim", text), BAND) for text in ("", title))
    left, _, right, _ = ImageChops.difference(blank, titled).getbbox()
    assert SCALE <= left < right <= SCALE * (CARD.width - 1)


def test_a_title_that_does_not_fit_gives_way_to_its_short_form():
    long = Face("sweet", "pudim", "Pudim de leite condensado com calda", short="Pudim")
    assert pixels(long) == pixels(Face("sweet", "pudim", "Pudim"))
    assert pixels(Face("sweet", "pudim", "Pudim de leite", short="Pudim")) != pixels(long)


def test_what_the_font_lacks_leaves_no_mark():
    assert pixels(Face("sweet", "pudim", "Pudim 🍮 プリン")) == pixels(Face("sweet", "pudim", "Pudim"))


def test_every_number_has_its_own_colour():
    assert len({pixels(Face("number", "", str(n)), Box(2, 60, 1, 1)) for n in range(1, 13)}) == 12


def test_connections_show_at_the_bottom():
    assert len({pixels(Face("number", "", "5", corners=corners), BAND) for corners in [(), ("2",), ("2", "12")]}) == 3
