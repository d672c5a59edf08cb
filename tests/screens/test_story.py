"""The turns are one list in time order, and each says what decided it."""

import re
from dataclasses import replace
from functools import partial

import pytest

from locales import Html, strip_markup
from tests.screens.phone import LONG_NAMES, as_text, in_view
from tests.support.wording import says, words
from tgbot.pictures.spec import HandStrip
from tgbot.screens.layout import Page, beside, in_words
from tgbot.screens.measure import room_for_lines
from tgbot.screens.story import Concern, Line, Story

PICTURE = HandStrip((), "")


def page(count, **special):
    """Of `count` turns. `at3={...}` sets more of the fourth."""
    told = [Line(*[Html(f"turn-{at}.")] * 3, **special.get(f"at{at}", {})) for at in range(count)]
    story = Story(told, pending=Html("challenge."), rest_heading=Html("also:"), whole_heading=Html("all:"))
    return Page(
        title=[Html("title.")], story=story, table=[Html("table.")], details=[Html("seal.")], question=[Html("?")]
    )


def words_of(screen):
    return strip_markup(screen.text).split()


def test_turns_are_in_order_before_the_table_and_the_challenge_is_by_the_question():
    turns, three = ["turn-0.", "turn-1.", "turn-2."], page(3, at1={"concern": Concern.LOSS})
    assert words_of(beside(PICTURE, three)) == ["title.", *turns, "table.", "seal.", "challenge.", "?"]
    assert words_of(in_words(three))[1:4] == turns


@pytest.mark.parametrize("lay_out", [partial(beside, PICTURE), in_words])
def test_of_too_many_turns_a_loss_the_biggest_and_the_latest_stay_in_sight_in_their_order(lay_out):
    told = words_of(lay_out(page(40, at1={"swing": 90}, at3={"concern": Concern.LOSS})))

    numbers = [int(word[5:-1]) for word in told if word.startswith("turn-")]
    in_sight = numbers[: told.index("also:") - 1 - told.count("[…]")]
    assert told[1:5] == ["turn-1.", "[…]", "turn-3.", "[…]"]
    assert in_sight == [1, 3, *range(42 - len(in_sight), 40)]
    assert sorted(numbers) == list(range(40))


def test_what_i_saw_myself_do_gives_way_first():
    room = room_for_lines(PICTURE, ()) - 3
    told = words_of(beside(PICTURE, page(room + 1, at0={"is_known": True})))
    assert told[1 : room + 1] == [f"turn-{at}." for at in range(1, room + 1)]


async def test_at_six_seats_nearly_every_turn_shows_the_whole_lap_without_unfolding(unstarted):
    await unstarted.start(pictures=True)
    table = await unstarted.deal("/cafe", [await unstarted.person(name) for name in LONG_NAMES])
    whole = []
    while table.waited:
        position = table.position
        view = position.view(None)
        has_acted = any(step.seat == view.waiting and step.turn > view.turn - 6 for step in position.steps)
        if not view.answering and not has_acted and view.turn >= 6:
            hand = table.hand(table.waited)
            whole.append("E também" not in hand.text)
            assert len(re.findall(r"\([+−]\d+\)|descartou|os \d+ de|trancou \d+", in_view(hand))) >= 3, as_text(hand)
        await table.move()
    assert sum(whole) >= 0.9 * len(whole) > 20


async def test_a_lost_duel_names_the_card_that_decided_it(pudim):
    table = await pudim.deal("/cafe")
    for move in ("pair pudim pudim", "steal 0 pudim", "play pudim", "yield"):
        await table.move(move)

    hand, you, the_same = table.hand(table.people[1]), words("you"), words("cafe-the-same")
    assert says(in_view(hand), "cafe-kept-with", loser=you, winner="Ana", sweet="🍮 Pudim", card=the_same)


def test_a_turn_told_in_brief_is_told_in_detail_inside_the_fold_and_one_told_in_full_is_not():
    def text(count):
        line = Line(Html("a long way " * 6), Html("brief."), Html("brief."), detail=Html("a long way " * 6))
        story = Story([line] * count, detail_heading=Html("how:"))
        return beside(PICTURE, Page(title=[Html("title.")], story=story, table=[Html("table.")])).text

    assert "how:" not in text(2)
    assert re.search(r"brief\.\n<blockquote expandable>how: a long way.*table\.", text(14), re.DOTALL)


def test_my_last_turn_is_never_shown_in_place_of_the_one_under_way():
    room = room_for_lines(PICTURE, ()) - 3
    for count in range(room - 1, room + 3):
        marks = {"at0": {"is_known": True}, f"at{count - 1}": {"is_under_way": True}}
        told = words_of(beside(PICTURE, page(count, **marks)))
        assert f"turn-{count - 1}." in told or "turn-0." not in told


@pytest.mark.parametrize("lay_out", [partial(beside, PICTURE), in_words])
def test_what_was_played_for_me_has_its_own_line_and_place_even_among_turns_that_run_together(lay_out):
    crowded = page(40, at2={"concern": Concern.MADE_FOR_THEM}, at30={"concern": Concern.LOSS})
    screen = lay_out(replace(crowded, story=crowded.story._replace(is_needed=True)))

    assert "turn-2." in strip_markup(screen.text).replace(" […]", "").splitlines()
    in_sight = [int(number) for number in re.findall(r"turn-(\d+)", screen.text.partition("all:")[0])]
    assert in_sight == sorted(in_sight)
    assert {2, 30, 39} <= set(in_sight)


def test_with_no_picture_the_turns_that_i_need_run_together():
    crowded = page(40, at2={"concern": Concern.MADE_FOR_THEM})
    assert "turn-3.; turn-4." in in_words(replace(crowded, story=crowded.story._replace(is_needed=True))).text


def test_after_a_turn_that_was_played_for_me_the_fold_has_every_turn_in_order():
    told = words_of(beside(PICTURE, page(40, at20={"concern": Concern.MADE_FOR_THEM})))
    assert told[told.index("all:") + 1 :][:40] == [f"turn-{at}." for at in range(40)]


def test_a_spare_line_goes_to_the_turn_that_needs_it():
    room, long = room_for_lines(PICTURE, ()) - 3, Html("a long way " * 6)
    lines = [Line(long, long, Html(f"turn-{at}.")) for at in range(room - 1)]
    lines[3] = lines[3]._replace(detail=long)

    told = words_of(beside(PICTURE, replace(page(0), story=Story(lines, pending=Html("challenge.")))))

    assert told[3:5] == ["turn-2.", "a"]
    assert told.count("long") == 6


def test_a_full_fold_explains_the_largest_turns_in_order_and_not_what_i_saw_myself_do():
    details = {f"at{at}": {"detail": Html(f"why-{at}. {'x ' * 200}"), "swing": 9 - at % 2} for at in range(5)}
    details["at0"]["is_known"] = True
    story = page(5, **details).story
    lines = [line._replace(full=Html("a long way " * 60)) for line in story.lines]

    told = words_of(beside(PICTURE, replace(page(0), story=story._replace(lines=lines, detail_heading=Html("how:")))))

    assert [word for word in told if word.startswith("why")] == ["why-2.", "why-4."]
