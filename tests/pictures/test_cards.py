import tomllib
from pathlib import Path

import pytest
from PIL import ImageChops

from engine.cafe.cards import Card, Catalog, Kind
from engine.cafe.deck import MAX_ENTRIES
from locales import Words
from tgbot.pictures.artwork import artwork
from tgbot.pictures.canvas import SCALE, Box, Canvas
from tgbot.pictures.colours import CLOTH
from tgbot.pictures.spec import Face
from tgbot.pictures.tiles import put_card
from tgbot.screens.games.cafe.cards import looks_of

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


def sweets_called(names):
    catalog = Catalog(tuple(Card(f"own_{at}", Kind.SWEET, 10, 8, name) for at, name in enumerate(names)))
    return [look.face for look in looks_of(Words("en"), catalog).values()]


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
    faces = sweets_called(f"Doce {number}" for number in range(MAX_ENTRIES))
    assert len({pixels(face, ART) for face in faces}) == len(faces)


def test_a_dozen_custom_sweets_share_neither_a_shape_nor_a_colour():
    drawings, papers = zip(*map(artwork, sweets_called(["Bolo de Fubá", *"ABCDEFGHIJ", "Sorvete"])), strict=True)
    assert len(set(papers)) == len({drawing.partition(">")[2] for drawing in drawings}) == 12


def test_a_name_chooses_its_drawing_and_a_second_cake_gets_another_shape():
    plain, *cakes = map(artwork, sweets_called(["Jiló", "Bolo de Fubá", "Lemon CAKE"]))
    cake = (ROOT / "tgbot/pictures/art/generic/cake.svg").read_text(encoding="utf-8")
    assert [cake in drawing for drawing, _ in (plain, *cakes)] == [False, True, False]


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
