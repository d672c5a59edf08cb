"""Every picture is as large as a phone has room for, and can be read there."""

from io import BytesIO
from itertools import combinations
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops

from engine.cafe import rules as cafe
from engine.cafe.deck import read_catalog
from engine.trio import rules as trio
from locales import Words, languages
from tests.pictures.matches import CUSTOM, DECK, cafe_states, nameplates, size_of, trio_states
from tests.support.decks import largest
from tgbot.pictures import cafe_seat, panels, runs, tiles
from tgbot.pictures.canvas import SCALE, Box, Canvas, _run
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Act, Face, Ladder, Nameplate, Place, Podium, Rung, Tone
from tgbot.screens.games.cafe import picture as cafe_picture
from tgbot.screens.games.trio import picture as trio_picture

PRIVATE, GROUP, LOWEST = 286, 234, 125
PLAYERS = [2, 3, 4, 5, 6]
SWEETS = (Face("sweet", "brigadeiro", "Brigadeiro", "120"),) * 3
NUMBERS = tuple(Face("number", "", number) for number in ("12", "7", "3"))
RANKS = [[], [1], [1, 2], [1, 1, 3], [1, 2, 2, 2, 5, 5], [1] * 6, [1] * 10, [1] + [2] * 9, list(range(1, 11))]


def cafe_tables(players, seat, deck=DECK):
    states = cafe_states(players, 1, deck, rounds=3)
    for at, state in enumerate([*states[::37], *states[-3:]]):
        yield cafe_picture.table_picture(Words(languages()[at % 2]), cafe.view(state, seat), nameplates(players, seat))


def trio_tables(players, seat):
    notes = {(end, one): note for one in range(players) for end, note in (("low", "≥10"), ("high", "≤11"))}
    for mode in ("simple", "spicy"):
        states = trio_states(players, 1, mode)
        for at, state in enumerate([*states[:: len(states) // 5], *states[-3:]]):
            words, view = Words(languages()[at % 2]), trio.view(state, seat)
            yield trio_picture.table_picture(words, view, nameplates(players, seat), notes if at % 3 else {})


def podiums(ranks, in_a_group):
    plates = [*nameplates(6, reader=1), *nameplates(4)]
    for cards in ((), SWEETS, NUMBERS):
        places = tuple(Place(rank, plates[at], "1240", "12 vitórias", cards) for at, rank in enumerate(ranks))
        yield Podium("Ranking de Café da Tarde em outubro de 2026", places, in_a_group, celebrates=cards != NUMBERS)


def hands():
    words = Words("pt-BR")
    yield cafe_picture.hand_picture(words, cafe.view(cafe_states(3, 1)[0], 0))
    yield cafe_picture.hand_picture(words, cafe.view(cafe_states(3, 1)[-1], 0))
    for players in PLAYERS:
        yield trio_picture.hand_picture(words, trio.view(trio_states(players, 1, "spicy")[0], 0))


def ordinary_pictures(players):
    tables = [one for seat in (None, 1) for one in (*cafe_tables(players, seat), *trio_tables(players, seat))]
    return [*tables, *(one._replace(in_a_group=True) for one in tables[::3])]


class Written(NamedTuple):
    canvas: Canvas
    text: str
    capitals: Box


class Lettering(NamedTuple):
    written: list
    sizes: set
    cut: set


@pytest.fixture
def lettering(monkeypatch):
    """Notes all that is written, on the cards too."""
    seen = Lettering([], set(), set())
    write, font, shortened = Canvas.write, runs._font, runs._shortened

    def noting_write(canvas, text, x, middle, *arguments, **options):
        width = write(canvas, text, x, middle, *arguments, **options)
        left = x - width * {"left": 0, "center": 0.5, "right": 1}[options.get("align", "left")]
        if text:
            seen.written.append(Written(canvas, text, Box(left, middle - 4, width, 8)))
        return width

    def noting_font(size, light):
        seen.sizes.add(size / SCALE)
        return font(size, light)

    def noting_cut(text, size, room, light):
        if (short := shortened(text, size, room, light)) != text:
            seen.cut.add(text)
        return short

    monkeypatch.setattr(Canvas, "write", noting_write)
    monkeypatch.setattr(runs, "_font", noting_font)
    monkeypatch.setattr(runs, "_shortened", noting_cut)
    for cached in (runs.run, _run, tiles._tile, panels._tag, cafe_seat._set_tile):
        cached.cache_clear()
    return seen


def check_the_lettering(drawings, lettering):
    for drawing in drawings:
        lettering.written.clear()
        draw(drawing)
        for canvas, text, box in lettering.written:
            assert 0 <= box.x < box.right <= canvas.image.width / SCALE, text
            assert 0 <= box.y < box.bottom <= canvas.image.height / SCALE, text
        for one, other in combinations(lettering.written, 2):
            a, b = one.capitals, other.capitals
            are_apart = min(a.right, b.right) <= max(a.x, b.x) or min(a.bottom, b.bottom) <= max(a.y, b.y)
            assert are_apart or one.canvas is not other.canvas, (one.text, other.text)
    assert min(lettering.sizes) >= 10


@pytest.mark.parametrize("players", PLAYERS)
def test_a_table_is_legible_and_nothing_on_it_is_cut(players, lettering):
    check_the_lettering(ordinary_pictures(players), lettering)
    assert lettering.cut == set()


@pytest.mark.parametrize("players", [2, 6])
def test_a_deck_with_long_names_and_large_values_is_legible(players, lettering):
    check_the_lettering([*cafe_tables(players, None, CUSTOM), *cafe_tables(players, 1, CUSTOM)], lettering)


@pytest.mark.parametrize("in_a_group", [False, True])
@pytest.mark.parametrize("kinds", [1, 15, 21, 30, 45, 60])
def test_a_whole_deck_is_legible_and_fits_a_phone(kinds, in_a_group, lettering):
    sheet = cafe_picture.deck_picture(Words("en"), read_catalog(largest(DECK)[-kinds:]), in_a_group=in_a_group)
    check_the_lettering([sheet], lettering)
    width, height = size_of(sheet)
    assert width == (GROUP if in_a_group else PRIVATE)
    assert LOWEST <= height <= 330


def test_podiums_and_hands_are_legible_and_nothing_on_them_is_cut(lettering):
    narrow = [one for ranks in RANKS for one in podiums(ranks, in_a_group=True)]
    check_the_lettering([*hands(), *(one._replace(in_a_group=True) for one in hands()), *narrow], lettering)
    assert lettering.cut == set()


@pytest.mark.parametrize("ranks", RANKS[1:])
def test_a_podium_names_everyone_with_their_figure_and_note(ranks, lettering):
    places = tuple(Place(rank, Nameplate(f"Ana {at}", ""), f"{at} pts", f"+{at}") for at, rank in enumerate(ranks))
    draw(Podium("Fim", places, in_a_group=True))
    texts = {one.text for one in lettering.written}
    assert all({place.nameplate.name, place.figure, place.note, str(place.rank)} <= texts for place in places)


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("seat", [None, 1])
@pytest.mark.parametrize("game", ["cafe", "trio"])
def test_every_seat_shows_its_last_act(game, players, seat, lettering):
    plates = [plate._replace(act=Act(f"act {at}")) for at, plate in enumerate(nameplates(players, seat))]
    if game == "cafe":
        draw(cafe_picture.table_picture(Words("en"), cafe.view(cafe_states(players, 1)[0], seat), plates))
    else:
        draw(trio_picture.table_picture(Words("en"), trio.view(trio_states(players, 1)[0], seat), plates))
    assert {plate.act.text for plate in plates} <= {one.text for one in lettering.written}


def test_a_loss_and_a_gain_differ_without_their_colours():
    view = cafe.view(cafe_states(3, 1)[0], None)

    def in_grey(tone):
        plates = [plate._replace(act=Act("70", tone)) for plate in nameplates(3)]
        return Image.open(BytesIO(draw(cafe_picture.table_picture(Words("en"), view, plates)))).convert("L")

    assert all(ImageChops.difference(*pair).getextrema()[1] > 100 for pair in combinations(map(in_grey, Tone), 2))


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize(
    ("tables", "seat", "width", "tallest"),
    [
        (cafe_tables, 1, PRIVATE, {2: 220, 3: 220, 4: 295, 5: 305, 6: 305}),
        (cafe_tables, None, GROUP, dict.fromkeys(PLAYERS, 290)),
        (trio_tables, 1, PRIVATE, {2: 262, 3: 262, 4: 262, 5: 220, 6: 220}),
        (trio_tables, None, GROUP, {2: 255, 3: 255, 4: 255, 5: 216, 6: 174}),
    ],
)
def test_a_table_keeps_one_size_that_leaves_room_for_the_buttons(tables, players, seat, width, tallest):
    (size,) = set(map(size_of, tables(players, seat)))
    assert size[0] == width
    assert LOWEST <= size[1] <= tallest[players]


@pytest.mark.parametrize("ranks", RANKS)
def test_a_podium_fits_a_phone(ranks):
    in_a_group = len(ranks) != 6
    for width, height in map(size_of, podiums(ranks, in_a_group)):
        assert width == (GROUP if in_a_group else PRIVATE)
        assert LOWEST <= height <= 330


def test_android_crops_no_hand():
    assert {size_of(hand) for hand in hands()} == {(PRIVATE, LOWEST)}
    assert {size_of(hand._replace(in_a_group=True)) for hand in hands()} == {(GROUP, LOWEST)}


@pytest.mark.parametrize("people", [3, 12, 13, 36])
def test_a_tournaments_standings_name_everyone_and_fit_a_phone(people, lettering):
    rungs = tuple(
        Rung(str(at), Nameplate(f"Maria {at}", ""), str(1000 - at), "na mesa 6", goes_on=at < 5, is_out=at == 6)
        for at in range(1, people + 1)
    )
    ladder = Ladder("Classificação", rungs, "indo para a final, por enquanto")
    check_the_lettering([ladder], lettering)
    assert lettering.cut == set()
    assert {part for one in rungs for part in (one.nameplate.name, one.points)} <= {
        one.text for one in lettering.written
    }
    assert LOWEST <= size_of(ladder)[1] <= 330
