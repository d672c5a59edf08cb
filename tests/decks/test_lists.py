"""A list as people type it, and the deck that it makes."""

import random
from contextlib import suppress

import pytest

from engine.cafe.deck import MAX_ENTRIES, read_catalog
from locales import Words, languages
from tests.support.decks import card
from tgbot.inbound.reading.command_text import command_text
from tgbot.pictures.artwork import _COLOURS
from tgbot.runtime.files import read_deck
from tgbot.screens.games.cafe.cards import looks_of
from tgbot.screens.games.cafe.lists.decks import apply_list, write_list
from tgbot.screens.games.cafe.lists.faults import BadList, Flaw
from tgbot.screens.games.cafe.lists.names import NEW_ID

USUAL = read_deck()
OWN = "Quindim 17 14\nCocada 12 11\nSuco 30 2 coringa"
FROM_A_FILE = (
    card("a", "sweet", 10, 12, "Bolo"),
    card("b", "sweet", -5, 12, "bolo"),
    card("c", "sweet", 7, 12, "🍰"),
    card("total", "sweet", 7, 12),
    card("pudim", "sweet", 7, 12, 'Pudim; "da vó" 2'),
    card("none", "dunk", 7, 0, "Wild Berry"),
    card("trap", "reflect", 3, 2, "Rasteira"),
    card("gift", "rotten", 15, 2, "Presente"),
)


def applied(text, deck=USUAL, built_in=USUAL):
    return apply_list(command_text({"text": f"/baralho\n{text}"}).lines(), deck, built_in)


def named(deck, *kinds):
    return {one["name"]: (one["value"], one["copies"]) for one in deck if not kinds or one["kind"] in kinds}


def faults(text, deck=USUAL):
    with pytest.raises(BadList) as refusal:
        applied(text, deck)
    return [(fault.flaw, fault.line) for fault in refusal.value.faults]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Pé de Moleque{gap}17{gap}14"
            for gap in (" ", "   ", ",", ", ", ";", " ; ", "\t", " - ", "-", " | ", "\xa0")
        ),
        "Pé de Moleque: 17 pontos, 14 cartas",
        "Pé de Moleque: 14 cartas de 17 pontos",
        "Pé de Moleque 14 CÓPIAS, 17pts.",
        "Pé de Moleque (17 points, 14 copies)",
        "Pé de Moleque valor: 17 cópias: 14",
        "Pé de Moleque quantidade 14 valor 17",
        "Pé de Moleque vale 17, 14 cartas",
        "Pé de Moleque 17 pontos 14",
        "Pé de Moleque 17 x14",
        "Pé de Moleque 14x 17",
        "Pé de Moleque 17,14",
        "14x Pé de Moleque 17",
        "🥜 Pé de Moleque 17 14",
        "Pé de Moleque👩🏽‍🍳 17 14 ❤️",
        "• Pé de Moleque, 17, 14, doce",
        "**Pé de Moleque** 17 14",
        "1. Pé de Moleque 17 14",
        "1️⃣ Pé de Moleque 17 14",
        "1\tPé de Moleque\t17\t14\t\t",
        '"Pé de Moleque","17","14"',
        "Pé de Moleque;17,00;14,00;",
        "Pé de Moleque,17.0,14.0",
        "Pe\u0301 de Moleque １７ １４",
        "\ufeffNome;Valor;Cópias\r\n\r\n;;\r\nPé de Moleque;17;14\r\n",
        "Baralho da família 2027\nname value copies\nPé de Moleque 17 14\nTotal 17 14",
        "nome cópias pontos\nPé de Moleque 14 17",
        "Nº de cópias\tCarta\tValor (pontos)\tObs\n14\tPé de Moleque\t17\tda vó, 2 vezes",
        "| Doce | Pontos | Cartas |\n|---|---|---|\n| Pé de Moleque | 17 | 14 |",
        "Nome,Valor,Cópias,Coringa\nPé de Moleque,17,14,não",
    ],
)
def test_a_line_is_read_as_people_type_it(text):
    assert named(applied(text), "sweet") == {"Pé de Moleque": (17, 14)}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Arroz Doce 17 14", "Arroz Doce"),
        ("Doce 17 14", "Doce"),
        ("Super Carta 17 14", "Super Carta"),
        ("Bolo 3 Leites 17 14", "Bolo 3 Leites"),
        ("3 Leites 17 14", "3 Leites"),
        ("Doce 2, 17, 14", "Doce 2"),
        ("Doce 2,17,14", "Doce 2"),
        ("B52 17 14", "B52"),
        ("Bolo X 17 14", "Bolo X"),
        ("Romeu, Julieta, 17, 14", "Romeu, Julieta"),
        ("Cuca (da vó) 17 14", "Cuca (da vó)"),
        ("Wild Berry, 17, 14, sweet", "Wild Berry"),
        ("<b>A &amp; { $x }\t17\t14", "<b>A &amp; { $x }"),
        ("\u202eبقلاوة ١٧ ١٤", "بقلاوة"),
    ],
)
def test_a_name_is_kept_whole(text, name):
    assert named(applied(text), "sweet") == {name: (17, 14)}


@pytest.mark.parametrize(
    "text",
    [
        *("Suco 30 2 coringa", "Suco (Curinga) 30 2", "Suco, wild, 30, 2", "Coringa: Suco 30 2", "Suco 30 2 bebida"),
        *("Nome;Tipo;Valor;Qtd\nSuco;coringa;30;2", "Nome;Valor;Qtd;Coringa?\nSuco;30;2;sim"),
    ],
)
def test_a_new_wild_joins_the_deck_and_replaces_nothing(text):
    deck = applied(text)
    assert named(deck) == named(USUAL) | {"Suco": (30, 2)}
    assert "Suco" in named(deck, "drink")


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("pudim 30 6", {"Pudim": (30, 6)}),
        ("🍮 FLAN 30 6", {"Pudim": (30, 6)}),
        ("pao de queijo 25 pontos", {"Pão de Queijo": (25, 2)}),
        ("We're closed 5", {"Estamos Fechados": (0, 5)}),
        ("Café 60 1 coringa", {"Café": (60, 1)}),
        ("Bolo Podre −50 2", {"Bolo Podre": (-50, 2)}),
        ("Bolo Podre 50 2", {"Bolo Podre": (-50, 2)}),
        ("Bolo Podre -30 0", {"Bolo Podre": (-30, 0)}),
        ("Sonho 15 0\nQuindim 5 0", {"Sonho": None}),
    ],
)
def test_a_built_in_name_changes_only_that_card(text, change):
    assert named(applied(text)) == {name: terms for name, terms in (named(USUAL) | change).items() if terms}


def test_a_new_sweet_replaces_the_plain_sweets_that_the_list_does_not_name():
    deck = applied("Cuca 9 20\nPudim 20 8", applied(OWN))
    assert named(deck, "sweet") == {"Pudim": (20, 8), "Cuca": (9, 20)}
    assert named(deck, "dunk") == named(USUAL, "dunk")
    assert "Suco" in named(deck, "drink")


def test_a_sweet_that_the_deck_has_already_is_changed_alone():
    assert named(applied("Quindim 20 9", applied(OWN))) == named(applied(OWN)) | {"Quindim": (20, 9)}


def test_a_line_deleted_from_the_whole_list_takes_a_new_card_out():
    kept = [line for line in write_list(Words("en"), applied(OWN), USUAL) if "Cocada" not in line]
    assert named(applied("\n".join(kept), applied(OWN)), "sweet") == {"Quindim": (17, 14)}


@pytest.mark.parametrize(
    ("line", "flaw"),
    [
        ("Cuca dezessete", Flaw.NO_NUMBERS),
        ("Cuca, dez pontos, oito cartas", Flaw.NO_NUMBERS),
        ("Cuca 10 8 gostosa", Flaw.NO_NUMBERS),
        ("Cuca;n/a;8", Flaw.NO_NUMBERS),
        ("Cuca 10", Flaw.ONE_NUMBER),
        ("Cuca 10 pontos", Flaw.ONE_NUMBER),
        ("Pudim 0", Flaw.ONE_NUMBER),
        ("Cuca 2 10 8", Flaw.MANY_NUMBERS),
        ("Cuca;10;8;80", Flaw.MANY_NUMBERS),
        ("Cuca\tboa\t10\t8", Flaw.MANY_NUMBERS),
        ("Cuca 10 8 Jiló 5 5", Flaw.MANY_NUMBERS),
        ("Cuca 10 x 8", Flaw.WHICH_NUMBER),
        ("Cuca 10 cópias 8", Flaw.WHICH_NUMBER),
        ("Cuca 10 pontos 8 pontos", Flaw.WHICH_NUMBER),
        ("Cuca 1,5 10", Flaw.FRACTION),
        ("Cuca 1,5 pontos, 10 cartas", Flaw.FRACTION),
        ("Cuca;1.000;10", Flaw.FRACTION),
        ("🍰 10 8", Flaw.NO_NAME),
        ("C" * 33 + " 10 8", Flaw.LONG_NAME),
        ("Wild Berry 10 8", Flaw.MAYBE_WILD),
        ("QUINDIM 1 1", Flaw.REPEATED),
        ("Pudim 20 8 coringa", Flaw.OTHER_KIND),
        ("Cuca 1000 8", Flaw.BAD_VALUE),
        ("Cuca -5 8", Flaw.BAD_VALUE),
        ("Cadeirada 2 0", Flaw.HAS_NO_VALUE),
        ("Cuca 10 -8", Flaw.BAD_COPIES),
        ("Cuca 10 " + "9" * 4000, Flaw.BAD_COPIES),
    ],
    ids=lambda value: value[:30],
)
def test_a_line_that_is_wrong_or_ambiguous_is_named_with_its_flaw(line, flaw):
    assert faults(f"Quindim 17 14\n{line}") == [(flaw, line)]


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("Nome Valor Cópias", Flaw.EMPTY),
        ("Pudim 20 400", Flaw.MANY_CARDS),
        ("\n".join(f"Doce {n}, 5, 2" for n in range(MAX_ENTRIES)), Flaw.MANY_ENTRIES),
        ("Cuca 5 1\nCafé 0 cartas\nChá 0 cartas", Flaw.FEW_CARDS),
        ("\n".join(f"{name} 0 0" for name in named(USUAL, "sweet")), Flaw.NO_SWEET),
        ("\n".join(f"{'𠮷' * 29} {n}, 5, 2" for n in range(48)), Flaw.LONG_LIST),
    ],
    ids=lambda value: value[:20],
)
def test_a_deck_past_the_limits_is_refused(text, flaw):
    assert faults(text) == [(flaw, "")]


def test_our_cards_are_known_to_a_bot_with_a_deck_file():
    deck = applied("Chair Smash 4\nPepper Jam 2\nCoffee 50 3", FROM_A_FILE, FROM_A_FILE)
    assert named(deck, "reflect", "jam", "drink") == {"Rasteira": (3, 4), "Geleia de Pimenta": (0, 2), "Café": (50, 3)}


def test_a_name_that_two_cards_of_a_deck_file_share_is_ambiguous():
    with pytest.raises(BadList, match=Flaw.SHARED_NAME):
        applied("Bolo 5 5", FROM_A_FILE, FROM_A_FILE)


def test_a_deck_outlives_the_deck_file_that_it_was_made_from():
    deck = applied("Rasteira 1", FROM_A_FILE, FROM_A_FILE)
    assert named(applied("\n".join(write_list(Words("en"), deck, USUAL)), deck)) == named(deck)


@pytest.mark.parametrize(("form", "is_taken"), [("pre", True), ("code", True), ("blockquote", False)])
def test_a_list_pasted_as_code_is_taken_but_a_quoted_one_is_not(form, is_taken):
    text = "/deck\nFlan, 30, 8"
    assert (
        bool(command_text({"text": text, "entities": [{"type": form, "offset": 0, "length": len(text)}]})) == is_taken
    )


def test_new_cards_are_told_apart_by_their_short_names():
    names = ("Bolo de Fubá", "Bolo de Chocolate Branco", "Doce da casa 1", "Doce da casa 2", "Café Gelado", "寿司")
    looks = looks_of(Words("pt-BR"), read_catalog(applied("\n".join(f"{name}, 5, 8" for name in names))))
    new = [look for card_id, look in looks.items() if card_id.startswith(NEW_ID)]
    assert [look.short for look in new] == ["Fubá", "Chocolate", "Doce 1", "Doce 2", "Gelado", "#6"]
    assert new[-1].face.title in new[-1].name


PIECES = (
    *("Bolo", "doce", "Pé", "de", "coringa", "wild", "Total", "x", "carta", "valor", "Pudim", "Tea", "2", "1.", "10x"),
    *("寿司", "שלום", "<b>", "&amp;", "{ $a }", "/sair", "a.com", "e\u0301"),
    *'"”,;|:-().🍰\u200d',
)


def some_line(rng, built_in):
    name = "".join(rng.choice(PIECES) + rng.choice(("", " ", " ")) for _ in range(rng.randint(1, 4)))
    name = rng.choice((name, name, f'"{name}"', rng.choice(built_in)["name"]))
    ending = rng.choice(([], [], [], ["coringa"], ["sweet"]))
    return rng.choice((" ", ", ", ";", "\t")).join([name, *(str(rng.choice((0, 3, 17))) for _ in "vc"), *ending])


def some_deck(rng, built_in):
    deck = built_in
    for _ in range(8):
        with suppress(BadList):
            deck = applied("\n".join(some_line(rng, built_in) for _ in range(rng.randint(1, 3))), deck, built_in)
    return deck


@pytest.mark.parametrize("built_in", [USUAL, FROM_A_FILE], ids=["usual", "from a file"])
@pytest.mark.parametrize("seed", range(4))
def test_the_list_that_is_shown_reads_back_to_the_same_deck_in_any_chat(seed, built_in):
    rng, other = random.Random(seed), built_in
    for _ in range(5):
        deck = some_deck(rng, built_in)
        read_catalog(deck)
        for language in languages():
            shown = "\n".join(write_list(Words(language), deck, built_in))
            assert [applied(shown, there, built_in) for there in (deck, built_in, other)] == [deck] * 3, shown
        other = deck


@pytest.mark.parametrize("name", ["brigadero", "Brigadeiros", "Birgadeiro", "Brigadeira", "Chair Smesh", "Quindin"])
def test_a_name_one_slip_from_a_known_one_is_asked_about_unless_the_line_insists(name):
    assert faults(f"{name} 10 8", applied(OWN)) == [(Flaw.NEAR_NAME, f"{name} 10 8")]
    deck = applied(f"{name} 10 8 novo", applied(OWN))
    assert named(deck, "sweet") == {name: (10, 8)}
    assert applied("\n".join(write_list(Words("en"), deck, USUAL)), applied(OWN)) == deck


@pytest.mark.parametrize("name", ["Doce 2", "Rolo", "Bolo Novo"])
def test_another_number_or_another_short_name_is_no_slip(name):
    assert named(applied(f"{name}, 10, 8", applied("Doce 1, 5, 9\nBolo, 5, 9")), "sweet") == {name: (10, 8)}


def test_new_sweets_differ_in_shape_while_any_is_free():
    names = ("Cocada", "Pé de moleque", "Bolo de fubá", "Bolo de milho", "Cuca")
    looks = looks_of(Words("pt-BR"), read_catalog(applied("\n".join(f"{name}, 5, 8" for name in names))))
    shapes = {look.face.variant // len(_COLOURS) for card_id, look in looks.items() if card_id.startswith(NEW_ID)}
    assert len(shapes) == len(names)
