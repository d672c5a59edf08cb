"""What a hint and a review of Café say beside the table and its buttons."""

from engine.ai.par import reply
from engine.coach import Mistake, Reason, Review
from engine.coach.cafe.why import WhyNot
from engine.record import Record
from tests.support.alone import deal_alone, until_asked
from tests.support.buttons import buttons_for
from tests.support.wording import find, says
from tgbot.matches.coaching import reviews
from tgbot.matches.commands import PlayMove, TakeHint
from tgbot.screens.games.cafe.labels import Labels
from tgbot.screens.kit.page_commands import ShowReview

OBJECTIONS = [f"cafe-why-not-{kind}" for kind in WhyNot]


async def test_a_hint_that_passes_up_the_first_button_names_it(evening, monkeypatch):
    monkeypatch.setattr(Labels, "in_full", Labels.label)  # The hint can then be compared with a shortened button.
    ana = await evening.person("Ana")
    table, named = await deal_alone(ana, "/cafe curto"), 0
    while table.position.waiting is not None:
        first = buttons_for(table.hand(ana), PlayMove)[0]["text"]
        nothing_scores = says(table.hand(ana), "cafe-nothing-scores", "cafe-question-no-choice")
        await ana.tap(TakeHint, table.hand(ana))
        objections, advised = find(table.hand(ana), *OBJECTIONS), reply(table.position, "hard")
        assert [objection["move"] for objection in objections] in ([], [first])
        if advised.startswith("discard "):
            assert bool(objections) != nothing_scores
        named += len(objections)
        await table.move(advised)
        await until_asked(table)
    assert named


async def test_a_review_of_a_challenge_gives_the_tables_stake_and_no_other_number(evening, monkeypatch):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/cafe")
    await table.finish()
    views = (position.view(0) for position in Record.of(table.position).positions())
    number, view = next(it for it in enumerate(views) if any(move.startswith("play ") for move in it[1].legal))
    stake, better = view.catalog.worth(view.at_stake), min(view.legal)
    # Release 1.1 stored the stake with the card that was yet to be played.
    reason = Reason("defends", card=view.at_stake[-1], seat=1, points=stake + 25, count=1)
    found = Review(50, 1, (Mistake(number, "yield", better, 40.0, reason, view),))
    monkeypatch.setattr(reviews, "review", lambda *_: found)

    await ana.tap(ShowReview)
    assert says(ana.last, "cafe-past-defends", points=stake)
    assert not says(ana.last, "cafe-cost")
