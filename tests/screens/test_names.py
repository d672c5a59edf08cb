"""What each player is called."""

import pytest

from locales import Words
from tests.screens.phone import LONG_NAMES
from tests.support.wording import words
from tgbot.screens.kit.buttons import width
from tgbot.screens.kit.names import SHORT_ROOM, Sitter, names_of

GRANDMA, YOU = words("persona-grandma"), words("you")


def names(seats):
    """A name that starts with a colon is a computer's persona. A person's account follows from their name."""
    sitters = [
        Sitter(persona=seat[1:]) if seat.startswith(":") else Sitter(seat, user_id=sum(seat.encode())) for seat in seats
    ]
    return names_of(Words("pt-BR"), tuple(sitters))


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        (("Maximiliano Figueiredo", "Dona Cida", "Ana"), ("Maximiliano", "Dona Cida", "Ana")),
        (("Maria Aparecida dos Santos Oliveira", "Maria Auxiliadora"), ("Maria Aparecida", "Maria Auxiliadora")),
        (LONG_NAMES[1::4], ("Maria Aparecida Santos", "Maria Aparecida Anjos")),
        (("Ana", "Bia", "ana"), ("Ana 1", "Bia", "ana 2")),
        ((GRANDMA, ":grandma", "Bia"), (f"{GRANDMA} 1", GRANDMA, "Bia")),
        ((YOU, "Bia", ""), (f"{YOU} 1", "Bia", words("unnamed", number=3))),
    ],
)
def test_each_seat_has_a_name_that_its_person_knows_for_theirs(seats, expected):
    assert names(seats).full == expected


@pytest.mark.parametrize("seats", [LONG_NAMES, ("Ana", "ana", "ANA"), ("Ana", "Ana", "Ana 2")])
def test_names_differ_and_hold_when_the_seats_change(seats):
    found = names(seats)
    assert len(set(found.full)) == len(set(found.short)) == len(seats)
    assert all(width(name) <= SHORT_ROOM for name in found.short)
    if len(set(seats)) == len(seats):
        assert names(seats[::-1]).full == found.full[::-1]


def test_a_heap_of_combining_marks_is_clipped():
    [name] = names(["x" + "\N{COMBINING ACUTE ACCENT}" * 63]).full
    assert name == "x" + "\N{COMBINING ACUTE ACCENT}" * 3


def test_a_computer_takes_its_article_and_a_person_none():
    found = names([":grandma", ":uncle", "Ana"])
    assert found.of == ("da Vovó", "do Tio Zeca", "de Ana")
    assert found.whom == ("a Vovó", "o Tio Zeca", "Ana")
