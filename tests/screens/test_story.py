"""The story above the picture: a sentence a turn, in time order, and nothing shortened to fit."""

import re
from dataclasses import replace
from unittest.mock import ANY

import pytest

from engine.cafe import events
from locales import Html, strip_markup
from tests.pictures.matches import nameplates
from tests.support.buttons import label_of, offers
from tests.support.decks import ALL_PUDIM, card
from tests.support.shown import stored_snapshot
from tests.support.sitting import ANA, BIA, CAIO, COMPUTER_PAUSE, Sitting
from tests.support.wording import ENGLISH, find, says, words
from tgbot.matches.commands import OpenHandMenu, OpenTableMenu, PlayMove
from tgbot.matches.journal import Agent
from tgbot.runtime.files import read_deck
from tgbot.screens.kit.button_data import unpack
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import CAPTION_UNITS
from tgbot.screens.match.page import Page, laid_out
from tgbot.screens.story.entries import Concern, Entry
from tgbot.screens.story.news import news
from tgbot.screens.story.turns import entry_of, turns_since


def reading(sitting, user_id):
    return MatchPresenter(sitting.snapshot_of(user_id), "bot")


@pytest.mark.parametrize("language", ["pt-BR", "en"])
@pytest.mark.parametrize(("game", "modes"), [("cafe", ("forgetful",)), ("cafe", ()), ("trio", ())])
def test_every_turn_is_one_line_of_plain_words_for_every_reader(language, game, modes):
    sitting = Sitting.dealt(game, people=4, modes=modes, deck=read_deck())
    for person in sitting.people.values():
        person.app_language = language
    sitting.finish()

    for user_id in (ANA, BIA, CAIO):
        match = reading(sitting, user_id)
        you, turns = match.words("you"), turns_since(match, 0)
        assert len(turns) > 8
        for turn in turns:
            sentence = strip_markup(entry_of(match, turn).sentence)
            assert re.fullmatch(r"[A-Z][\w\s,.:’()!]+[.!]", sentence), sentence
            assert "\n" not in sentence
            assert not re.search(rf"[\w,] {you}\b", sentence), sentence


def test_a_hand_tells_the_lap_in_time_order_with_what_touched_it_in_bold():
    sitting = Sitting.dealt(people=4)
    sitting.play("pair pudim pudim", "discard pudim", "steal 0 pudim", "yield", "pair pudim pudim")

    told = news(reading(sitting, CAIO)), news(reading(sitting, BIA))

    assert [entry.sentence.startswith("<b>") for entry in told[0]] == [True, False]
    assert [entry.concern for entry in told[1]] == [Concern.OWN, Concern.OTHERS, Concern.OTHERS]
    for entry, key in zip(told[1], ("cafe-discarded", "cafe-stole", "cafe-laid-pair"), strict=True):
        assert ENGLISH.says(strip_markup(entry.sentence), key)


def test_past_a_captions_limit_the_oldest_turns_go_behind_a_button_but_not_one_that_touched_the_reader():
    match = reading(Sitting.dealt(), ANA)
    story = [Entry(Html(f"{number:02}{'.' * 96}"), Concern.OTHERS) for number in range(14)]
    story[0], story[1] = replace(story[0], concern=Concern.TOUCHED), replace(story[1], concern=Concern.MADE_FOR_THEM)

    screen = laid_out(match, Page(title=[], story=story), match.game.hand_picture())

    assert [int(line[2:4]) for line in screen.text.splitlines()] == [0, 1, *range(6, 14)]
    assert len(screen.text) <= CAPTION_UNITS
    assert screen.picture
    assert unpack(screen.rows[0][0].data).command.command == OpenHandMenu("story")
    assert not any(laid_out(match, Page(title=[], story=story), None).rows)


async def test_the_end_of_a_round_gives_everyone_its_scores_before_anything_else(unstarted):
    await unstarted.start(pictures=True)
    table = await unstarted.deal("/cafe melhor3 curto", 6)

    await table.play(until=lambda position: position.view(None).round == 1)

    for seat, score in enumerate(table.position.view(None).scores):
        person = table.person_at(seat)
        for message, name in ((table.message, person.name), (table.hand(person), words("you-object"))):
            [first] = find(message.text.splitlines()[1], "round-ended", number=1)
            assert says(first["scores"], "round-score", name=name, points=score)
    [podium] = [message for message in table.messages if message.text == words("round-over", number=1)]
    assert podium.photo


def test_when_a_second_person_forgets_both_changes_of_score_are_told():
    sitting = Sitting.dealt(modes=("forgetful",), deck=(*ALL_PUDIM, card("podre", "rotten", -30, 1, "Podre")))
    sitting.play(*["discard pudim"] * 5)
    [second] = [event for event in sitting.match.position.steps[-1].events if isinstance(event, events.Forgot)]
    assert second.relieved == 0

    last = news(reading(sitting, ANA))[-1]

    assert last.must_be_seen
    assert ENGLISH.says(strip_markup(last.sentence), "cafe-forgot", name="P2", points="30 points")
    assert ENGLISH.says(strip_markup(last.sentence), "cafe-relieved", name="You", points="30 points")


async def test_an_open_menu_on_trios_table_hides_no_reveal(evening):
    table = await evening.deal("/trio")
    await table.people[1].tap(OpenTableMenu("options"), table.message)

    await table.move("center 0")

    assert says(table, "host-and-pace")
    assert says(table, "trio-turned", name="Ana")


async def test_at_one_of_several_live_trio_tables_each_hand_follows_every_reveal(evening):
    table = await evening.deal("/trio", [f"Pessoa {letter}" for letter in "ABCDEFGH"])
    await evening.advance(5)
    seated = [table.person_at(seat) for seat in range(4)]

    mover = table.waited
    await table.move("center 0")

    assert all(says(table.hand(person), "trio-turned", name=mover.name) for person in seated if person is not mover)


async def test_the_details_have_each_blow_of_a_challenge_and_the_way_back(pudim):
    table = await pudim.deal("/cafe")
    for move in ("pair pudim pudim", "steal 0 pudim", "play pudim", "play pudim", "yield"):
        await table.move(move)
    carla = table.people[2]

    await carla.tap(OpenHandMenu("details"))

    blows = carla.last.text.partition(words("blow-by-blow"))[2].strip().splitlines()
    for blow, key in zip(blows, ("challenged", "defended", "pressed", "settled"), strict=False):
        assert says(blow, f"cafe-blow-{key}")
    assert offers(carla.last, OpenHandMenu(""))


async def test_a_second_card_from_one_end_is_offered_told_and_drawn_as_that(evening):
    table = await evening.deal("/trio")
    ana, hand = table.people[0], table.position.view(0).hand
    assert hand[0] == hand[1] != hand[2]

    await table.move("low 0")
    assert says(
        label_of(ana.last, PlayMove(ANY, "low 0")), "trio-button-nth-mine", end=words("trio-end-low", count=1, nth=2)
    )
    assert says(table, "trio-question-more", number=hand[0])
    for _ in range(2):
        await table.move("low 0")

    ends = [words("trio-end-low", count=1, nth=nth) for nth in (1, 2, 3)]
    assert len(set(ends)) == 3
    assert all(says(table, "trio-from-own", end=end) for end in ends)
    picture = MatchPresenter(await stored_snapshot(table), "bot").game.table_picture(nameplates(3))
    assert [card.note and int(card.note.text) for card in picture.seats[0].cards[:4]] == [*hand[:3], None]


def test_what_a_question_told_is_not_told_again_after_it_ran_out():
    sitting = Sitting.dealt()
    sitting.play(*["discard pudim"] * 3)
    sitting.pass_time(sitting.seconds_left + 1)
    sitting.play(*["discard pudim"] * 2)

    assert [entry.concern for entry in news(reading(sitting, ANA))] == [Concern.MADE_FOR_THEM, *[Concern.OTHERS] * 2]


def test_someone_who_holds_the_number_out_of_reach_is_told_so_and_the_table_is_not():
    sitting = Sitting.dealt("trio")
    while not ((view := reading(sitting, ANA).view).face_up and view.face_up[0].number in view.hand[1:-1]) or (
        view.face_up[0].number in (view.hand[0], view.hand[-1])
    ):
        sitting.play_well()

    assert ENGLISH.says(reading(sitting, ANA).game.question(), "trio-out-of-reach")
    assert ENGLISH.says(strip_markup(reading(sitting, None).game.question()), "trio-question-more")


def test_alone_a_loss_with_no_question_says_that_there_was_no_answer():
    sitting = Sitting.dealt(people=1, computers=2, deck=read_deck())
    while Agent.NO_CHOICE not in reading(sitting, ANA).agents.values():
        sitting.play_well() if sitting.snapshot.question else sitting.pass_time(COMPUTER_PAUSE)

    assert any(ENGLISH.says(entry.sentence, "answered-by-no_choice") for entry in news(reading(sitting, ANA)))
    assert not any(ENGLISH.says(entry.sentence, "answered-by-no_choice") for entry in news(reading(sitting, None)))


async def test_the_tip_explains_no_bound_while_the_table_shows_none(evening):
    people = [await evening.person(name, is_new=True) for name in ("Ana", "Bruno", "Carla")]
    table = await evening.deal("/trio anotado", people)
    while table.position.view(None).turn == 0:
        await table.move(f"center {len(table.position.view(None).face_up)}")
    assert says(table.hand(table.waited), "trio-tip-notes")
    assert not says(table.hand(table.waited), "trio-tip-at-least")
