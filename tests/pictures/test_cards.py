import tomllib
from pathlib import Path

import pytest
from PIL import ImageChops

from tgbot.pictures.cards import FULL_WIDTH, card
from tgbot.pictures.spec import Face

ROOT = Path(__file__).parents[2]
DECK = tomllib.loads((ROOT / "engine/cafe/deck.toml").read_text(encoding="utf-8"))["card"]
KINDS = sorted({entry["kind"] for entry in DECK})
ART = (20, 75, 240, 235)
FRAME = (8, 150)


def pixels(face: Face, box: tuple[int, int, int, int] | None = None) -> bytes:
    return card(face, FULL_WIDTH).crop(box).tobytes()


def test_the_drawings_are_those_of_the_deck():
    assert {path.stem for path in (ROOT / "tgbot/pictures/art").glob("*.svg")} == {entry["id"] for entry in DECK}


def test_every_card_of_the_deck_is_told_apart_by_its_drawing_alone():
    assert len({pixels(Face("sweet", entry["id"], ""), ART) for entry in DECK}) == len(DECK)


def test_the_frame_tells_the_family():
    families: dict[object, set[str]] = {}
    for kind in KINDS:
        families.setdefault(card(Face(kind, "", ""), FULL_WIDTH).getpixel(FRAME), set()).add(kind)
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
def test_any_title_is_written_inside_its_band(title):
    blank, titled = (card(Face("sweet", "pudim", text), FULL_WIDTH).convert("RGB") for text in ("", title))
    left, top, right, bottom = ImageChops.difference(blank, titled).getbbox()
    assert 10 <= left < right <= 250
    assert 238 <= top < bottom <= 321


def test_what_the_font_lacks_leaves_no_mark():
    assert pixels(Face("sweet", "pudim", "Pudim 🍮 プリン")) == pixels(Face("sweet", "pudim", "Pudim"))


def test_every_number_has_its_own_colour():
    assert len({card(Face("number", "", str(n)), FULL_WIDTH).getpixel((11, 220)) for n in range(1, 13)}) == 12


def test_connections_sit_in_the_bottom_corners():
    left, right = (0, 230, 130, 325), (130, 230, 260, 325)
    none, one, two = (Face("number", "", "5", corners=corners) for corners in [(), ("2",), ("2", "12")])
    assert pixels(none, left) != pixels(one, left) == pixels(two, left)
    assert pixels(none, right) == pixels(one, right) != pixels(two, right)
