"""A game written for 1.0 gets what later releases can give it unasked, and is not offered the rest."""

from unittest.mock import ANY

from tests.bot.third_game.test_third_game import evening  # noqa: F401
from tests.support.alone import play_alone
from tests.support.buttons import offers
from tests.support.wording import says
from tgbot.screens.kit.page_commands import Learn, ShowHistory, ShowReview


async def test_it_has_a_deal_of_the_day_and_a_history_but_no_tutorial_or_review(evening):  # noqa: F811
    ana = await evening.person("Ana")
    table = await play_alone(ana, "/dodia alta")
    assert says(table.result, "daily-par")

    await evening.advance(days=1)
    await ana.say("/historico")
    await ana.tap(ShowHistory(ANY), ana.last)
    assert not offers(ana.last, ShowReview)
    await ana.tap(ShowHistory(ANY, 1))
    assert says(ana.last, "alta-showed")

    await ana.say("/tutorial")
    assert offers(ana.last, Learn("cafe"))
    assert not offers(ana.last, Learn("alta"))
