import threading

import pytest

from engine.coach import review
from engine.record import Record
from tests.support.alone import deal_alone, play_alone, until_asked
from tests.support.buttons import offers
from tests.support.wording import find, says, words
from tgbot.matches.coaching import reviews
from tgbot.matches.commands import TakeHint
from tgbot.screens.kit.page_commands import ShowHistory, ShowReview


@pytest.fixture
def threads(monkeypatch):
    """On which each review ran."""
    seen = []

    def watched(*arguments):
        seen.append(threading.current_thread().name)
        return review(*arguments)

    monkeypatch.setattr(reviews, "review", watched)
    return seen


async def play_badly(person, command):
    table = await deal_alone(person, command)
    while table.position.waiting is not None:
        legal = table.position.view(0).legal
        await table.move(next((move for move in legal if move.startswith("discard")), legal[-1]))
        await until_asked(table)
    return table


@pytest.mark.parametrize("command", ["/cafe curto", "/trio"])
async def test_it_gives_the_accuracy_and_the_costliest_decisions(evening, command):
    ana = await evening.person("Ana")
    table = await play_badly(ana, command)
    await ana.tap(ShowReview)
    found = review(Record.of(table.position), 0, range(len(table.moves)))
    assert says(ana.last, "review-accuracy", accuracy=found.accuracy)
    turns = sorted({table.position.steps[mistake.number].turn + 1 for mistake in found.mistakes})
    page = ana.last
    for moment, turn in enumerate(turns):
        if moment:
            await ana.tap(ShowReview(table.id, moment), page)
        assert says(page, "review-moment", moment=moment + 1, moments=len(turns), number=turn)
        assert len(find(page, "review-better")) == len(find(page, "review-made")) == 1
    assert not offers(page, ShowReview(table.id, len(turns)))
    await ana.tap(ShowHistory(table.id, turns[-1]), page)
    assert says(ana.last, "history-turn", number=turns[-1])


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("command", ["/cafe curto", "/trio"])
async def test_a_moment_shows_the_table_and_the_hand_as_a_picture_or_else_in_words(evening, command, pictures):
    ana = await evening.person("Ana")
    await play_badly(ana, command)
    await evening.restart(pictures=pictures)
    await ana.tap(ShowReview)

    assert says(ana.last, "review-moment", moment=1)
    assert says(ana.last, "review-better")
    assert bool(ana.last.photo) == ana.last.caption_above == pictures
    assert says(ana.last, "seat-in-words", name=words("you")) == says(ana.last, "hand-cards") == (not pictures)


async def test_it_is_worked_out_once_on_a_thread_of_its_own_and_kept(evening, threads):
    ana = await evening.person("Ana")
    await play_badly(ana, "/cafe curto")
    await ana.tap(ShowReview)
    first = ana.last
    await evening.restart()
    await ana.tap(ShowReview)
    assert ana.last is not first
    assert ana.last.html == first.html
    [thread] = threads
    assert thread != "MainThread"
    assert not thread.startswith("database")


async def test_one_person_waits_for_one_at_a_time_and_a_restart_loses_none(evening, threads):
    ana = await evening.person("Ana")
    tables = [await play_alone(ana, "/trio dificil") for _ in range(3)]
    answers = [(await ana.press(ana.last, f"g:review:{table.id}")).text for table in tables]
    assert says(answers[2], "refusal-review-under-way")
    assert len(threads) == 1
    await evening.crash()
    await evening.start()
    assert len(threads) == 2
    assert sum(says(message, "review-heading") for message in ana.messages) >= 2


async def test_there_are_only_so_many_an_hour(evening, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_AN_HOUR", 1)
    ana = await evening.person("Ana")
    one, other = [await play_alone(ana, "/trio dificil") for _ in range(2)]
    await ana.press(ana.last, f"g:review:{one.id}")
    assert says(await ana.press(ana.last, f"g:review:{other.id}"), "refusal-reviews-enough")
    await evening.advance(hours=1)
    assert says(await ana.press(ana.last, f"g:review:{other.id}"), "toast-reviewing")


async def test_moves_made_after_a_hint_are_not_judged(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/trio")
    while table.position.waiting is not None:
        await ana.tap(TakeHint)
        await table.move()
        await until_asked(table)
    await ana.tap(ShowReview)
    assert says(ana.last, "review-nothing-to-judge")


@pytest.mark.logs_errors
async def test_one_that_fails_is_told_and_holds_up_no_other(evening, monkeypatch):
    ana = await evening.person("Ana")
    await play_alone(ana, "/trio")
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "review", lambda *_: 1 / 0)
        await ana.tap(ShowReview)
    assert says(ana.last, "review-failed")
    await ana.tap(ShowReview)
    await evening.advance(1)
    assert says(ana.last, "review-accuracy")
