import pytest

from tgbot.pictures.lettering import fit, printable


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
        ("W" * 32, ["W" * 16, "W" * 16]),
    ],
)
def test_text_breaks_evenly_and_only_when_that_makes_it_larger(text, lines):
    assert fit(text, width=214, height=68, size=40)[0] == lines
