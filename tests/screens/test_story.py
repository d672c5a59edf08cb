"""The turns are one list in time order, and each says what decided it."""

from locales import Html, strip_markup
from tests.screens.phone import in_view
from tgbot.pictures.spec import HandStrip
from tgbot.screens.layout import Page, beside, in_words
from tgbot.screens.story import Story

PICTURE = HandStrip((), "")


def page(count, urgent):
    told = [Html(f"turn-{number}.") for number in range(count)]
    story = Story(told, told, urgent, pending=Html("challenge."))
    return Page(
        title=[Html("title.")], story=story, table=[Html("table.")], details=[Html("seal.")], question=[Html("?")]
    )


def test_turns_are_in_order_before_the_table_and_the_challenge_is_by_the_question():
    for count in (3, 40):
        turns = [f"turn-{number}." for number in range(count)]
        text = strip_markup(beside(PICTURE, page(count, {1: 0})).text)
        assert text.split() == ["title.", *turns, "table.", "seal.", "challenge.", "?"]
        told = strip_markup(in_words(page(count, {1: 0})).text).split()
        assert told[1 : count + 1] == turns


def test_a_loss_that_would_be_out_of_sight_goes_on_top_and_is_told_once():
    told = strip_markup(beside(PICTURE, page(40, {38: 0})).text).split()
    assert told[1:3] == ["turn-38.", "turn-0."]
    assert told.count("turn-38.") == 1


async def test_a_lost_duel_names_the_card_that_decided_it(pudim):
    table = await pudim.deal("/cafe")
    for move in ("pair pudim pudim", "steal 0 pudim", "play pudim", "yield"):
        await table.move(move)

    assert "Você tentou roubar 🍮 Pudim, mas Ana defendeu com 🍮" in in_view(table.hand(table.people[1]))
