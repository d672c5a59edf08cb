import pytest

from engine.trio import rules
from locales import Words
from tests.pictures.matches import nameplates, trio_states
from tgbot.pictures.draw import draw
from tgbot.pictures.runs import run
from tgbot.pictures.spec import Nameplate
from tgbot.screens.games.trio.picture import table_picture


def drawn(name, fallback="Jogador 6", computer=False):
    view = rules.view(trio_states(6, 1)[0], None)
    return draw(table_picture(Words("pt-BR"), view, [*nameplates(5), Nameplate(name, fallback, computer)]))


@pytest.mark.parametrize("name", ["محمد", "\u2068محمد\u2069 A.", "李小龙", "🌸🔥", "", "...", "\ud800"])
def test_a_name_that_the_font_lacks_gives_way_to_its_fallback(name):
    assert drawn(name) == drawn("Jogador 6", "other")


@pytest.mark.parametrize("name", ["🌸Bia🌸", "\u2068Bia\u2069", "𝓑𝓲𝓪", "Bia 李"])
def test_ornaments_are_dropped_from_a_name(name):
    assert drawn(name) == drawn("Bia")


@pytest.mark.parametrize("name", ["Дмитрий", "Σοφία", "Vovó", "007"])
def test_a_name_that_the_font_has_is_written(name):
    assert drawn(name) not in (drawn(""), drawn("", ""))


def test_a_shortened_name_keeps_its_initial():
    assert drawn("W" * 20 + " E.") != drawn("W" * 20 + " F.")


def test_a_computer_has_a_sign():
    assert drawn("Zeca", computer=True) != drawn("Zeca")


@pytest.mark.parametrize("text", ["W" * 32, "Maximiliano E.", "-123456"])
@pytest.mark.parametrize("room", [1, 30, 90])
def test_text_stays_in_its_room(text, room):
    assert run(text, 22, 18, room).width <= room
