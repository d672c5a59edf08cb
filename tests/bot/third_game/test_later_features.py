"""A game written for 1.0 gets what later releases can give it unasked, and is not offered the rest."""

from tests.bot.third_game.test_third_game import evening  # noqa: F401
from tests.support.alone import play_alone
from tests.support.people import labels


async def test_it_has_a_deal_of_the_day_and_a_history_but_no_tutorial_or_review(evening):  # noqa: F811
    ana = await evening.person("Ana")
    table = await play_alone(ana, "/dodia alta")
    assert "O robô difícil, no seu lugar" in table.result.text

    await evening.advance(days=1)
    await ana.say("/historico")
    await ana.tap("do dia", ana.last)
    assert not any("Análise" in label for label in labels(ana.last))
    await ana.tap("Jogada a jogada")
    assert "mostrou" in ana.last.text

    await ana.say("/tutorial")
    assert not any("Carta Alta" in label for label in labels(ana.last))
