import pytest

from tgbot.pictures.canvas import wrapped
from tgbot.pictures.lettering import printable


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Paçoca", "Paçoca"),
        ("Cafe\u0301", "Café"),
        ("Пирог", "Пирог"),
        ("Chá ☕\ufe0f quente", "Chá quente"),
        ("団子", ""),
        (" Bolo\n\tPodre\x07\u202e", "Bolo Podre"),
    ],
)
def test_only_what_the_font_can_draw_is_kept(text, shown):
    assert printable(text) == shown


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", [""]),
        ("Brigadeiro", ["Brigadeiro"]),
        ("Bolo de Cenoura", ["Bolo de", "Cenoura"]),
    ],
)
def test_a_title_breaks_evenly_and_only_when_it_does_not_fit(text, lines):
    assert wrapped(text, 55) == tuple(lines)
