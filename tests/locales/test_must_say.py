"""What must be said, however it is worded."""

import itertools

import pytest

from locales import Words, languages


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("game", "credit"), [("cafe", "R. Menegari Jogos"), ("trio", "Kaya Miyano")])
def test_the_last_page_of_the_rules_says_whose_game_it_is(language, game, credit):
    words = Words(language)
    *_, last = itertools.takewhile(words.has, (f"{game}-rules-{page}" for page in itertools.count(1)))
    assert credit in words.plain(last)


def test_erasing_says_that_standing_orders_go_too():
    assert "respostas automáticas" in Words("pt-BR").plain("erase-confirm")
