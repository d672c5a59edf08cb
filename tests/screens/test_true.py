"""What a screen says is true, adds up, and can be told apart."""

import re

import pytest

from engine.trio.events import Collected
from locales import Words, strip_markup
from tests.screens.phone import LONG_NAMES, in_view
from tests.support.people import Table, button_data, labels
from tests.support.sitting import Sitting
from tests.support.wording import find, says, words
from tgbot.delivery.rendering import screen_for
from tgbot.matches.surfaces.owners import TABLE
from tgbot.runtime.files import read_deck
from tgbot.screens.kit.names import names_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.match import endings

GRANDMA, UNCLE, YOU = words("persona-grandma"), words("persona-uncle"), words("you")


def terms(text):
    """Returns the numbers that are added or taken away. Of a set, that is its worth and not its size."""
    for part in re.split(r" \+ | (?=− )", text):
        sets = find(part, "cafe-set")
        yield int(sets[0]["worth"] if sets else re.search(r"-?\d+", part.replace("− ", "-"))[0])


def sums(text):
    """Each score with the numbers that are said to make it."""
    for shown, parts in re.findall(r"([^·\n]+) = ([^·\n]+)", text):
        [score] = find(shown.strip(), "cafe-points")
        yield int(score["points"]), list(terms(parts))


def test_every_score_is_the_sum_of_what_is_shown_from_the_deal_to_the_result():
    table = Sitting.dealt("cafe", people=4, modes=("best_of_3", "short"), deck=read_deck())
    table.chat.language = "pt-BR"
    checked = 0
    while table.snapshot.question:
        text = strip_markup(screen_for(table.display, TABLE, "bot").text)
        for score, parts in sums(text):
            assert score == sum(parts), text
            checked += 1
        table.play_well()

    result = strip_markup(endings.result(MatchPresenter(table.snapshot, "bot")).text)
    view = table.match.position.view(None)
    assert checked > 100
    assert sorted(score for score, parts in sums(result) if score == sum(parts)) == sorted(view.scores)
    last_rounds = [sum(terms(one["sets"])) for one in find(result, "cafe-last-round")]
    assert [one for one in last_rounds if one] == [parts[-1] for _, parts in sums(result) if parts[-1]]


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        (LONG_NAMES, ("Maria E.", "Maria S.", "Wellington", "Ana", "João", "Maria A.")),
        (("Ana", "Bia", "ana"), ("Ana 1", "Bia", "ana 3")),
        (("Maria", "Maria Clara Nunes", "Tia Bete"), ("Maria", "Maria C.", "Tia Bete")),
        (("Ana", "Ana", "Ana 2"), ("Ana 1", "Ana 2", "Ana 3")),
        ((GRANDMA, ":grandma", "Bia"), (f"{GRANDMA} 1", GRANDMA, "Bia")),
        ((UNCLE, ":uncle", "Bia"), (f"{UNCLE.split()[0]} 1", UNCLE, "Bia")),
        ((YOU, "Bia", ""), (f"{YOU} 1", "Bia", words("unnamed", number=3))),
    ],
)
def test_each_seat_has_the_shortest_name_that_tells_it_apart(seats, expected):
    given = tuple(("", seat[1:]) if seat.startswith(":") else (seat, "") for seat in seats)
    assert names_of(Words("pt-BR"), given).full == expected


async def test_two_marias_go_by_one_name_each_in_text_buttons_and_result(evening):
    table = await evening.deal("/trio", ["Maria Eduarda Lima", "Maria Fernanda Lima", "/sair evil.com"])
    for name in ("Maria E.", "Maria F."):
        assert name in table.text
        assert any(label.endswith(name) for label in labels(table.message))
    assert table.message.links == []

    await table.play()

    assert {"Maria E.", "Maria F."} == set(re.findall(r"Maria[^ ]* ?\S*", table.result.text))


async def test_a_double_tap_in_the_centre_reveals_one_card_and_no_button_ever_moves(evening):
    table = await evening.deal("/trio")
    ana = table.people[0]
    shape = [len(row) for row in ana.last.keyboard]
    for _ in range(2):
        await ana.press(ana.last, ana.last.keyboard[3][1]["callback_data"])
    assert table.moves == [(0, "center 1")]

    while person := table.waited:
        hand = table.hand(person)
        assert [len(row) for row in hand.keyboard] == shape
        places = [button["text"] for row in hand.keyboard[3:5] for button in row]
        assert all(
            label in (letter, words("trio-button-gone")) or label.isdigit()
            for letter, label in zip("ABCDEFGHI", places, strict=True)
        )
        await table.move()


@pytest.mark.parametrize(("command", "near"), [("/trio", "trio-goal-one-more"), ("/trio picante", "trio-needs")])
async def test_trio_tells_the_goal_who_is_near_it_and_what_decided(evening, command, near):
    table = await evening.gather()
    await table.open(command)
    assert says(table, "pace-for-each-move")
    assert not says(table, "pace-with-clock")
    await table.say(table.people[0], "/cancelar")
    await table.deal(command)
    assert says(table, "trio-goal-spicy" if "picante" in command else "trio-goal-simple")

    await table.play(until=lambda _: says(table, near))
    assert table.waited
    await table.play()

    assert says(table.result, "trio-won-by-three", "trio-won-by-connection", "trio-won-by-sevens")
    assert not re.search(f"[🥇🥈🥉].*{words('trio-no-trios')}", table.result.text)


async def test_a_card_won_out_of_my_hand_is_told_while_i_wait(evening):
    table = await evening.deal("/trio", 4)
    told = 0
    while table.waited:
        before, seat = table.position.view(None), table.position.waiting
        await table.move()
        position = table.position
        if table.waited and any(isinstance(event, Collected) for event in position.steps[-1].events):
            for owner in {card.where for card in before.face_up if card.source != "center"} - {seat, position.waiting}:
                name = table.person_at(seat).name
                urgent = "\n".join(one["text"] for one in find(table.hand(table.person_at(owner)), "urgent"))
                assert any(says(urgent, "trio-made", name=name, taken=taken) for taken in (1, 2, 3))
                told += 1
    assert told


async def test_two_matches_of_one_game_in_one_group_are_told_apart(pudim):
    slow = await pudim.deal("/cafe sempressa")
    live = Table(pudim, slow.group, slow.people)
    await live.deal("/cafe")
    ana = slow.people[0]
    assert slow.hand(ana).text.splitlines()[0] != live.hand(ana).text.splitlines()[0]

    await ana.say("/partidas")

    assert len({label for label in labels(ana.last) if "Família" in label}) == 2


async def test_a_record_has_one_holder_who_goes_by_their_own_name(pudim):
    table = await pudim.deal("/cafe curto")
    for move in ("pair pudim pudim", "steal 0 pudim", "yield", "pair pudim pudim", "steal 2 pudim", "yield"):
        await table.move(move)
    while table.waited:
        await table.move("discard pudim")
    [record] = find(table.result, "cafe-feat-theft")

    await table.say(table.people[2], "/ranking")
    assert find(table.messages[-1], "cafe-feat-theft") == [record]
    await table.people[1].say("/ranking")
    assert says(table.people[1].last, "cafe-feat-theft", name="Bruno")


async def test_a_match_alone_shows_its_level_and_a_seal_that_is_explained_and_out_of_the_way(unstarted):
    await unstarted.start(pictures=True)
    ana = await unstarted.person("Ana")
    await ana.say("/cafe curto facil")
    table = Table(unstarted, ana.chat, [ana])
    table.id = button_data(ana.last, "a:")[0].split(":")[1]
    [seal] = [one["hash"] for one in find(ana.last, "seal") if len(one["hash"]) == 16]
    assert says(in_view(ana.last), "solo-level", level=words("level-easy"))
    assert seal not in in_view(ana.last)

    await table.play()

    assert seal in table.result.text
    assert not says("\n".join(message.text for message in ana.messages), "pace-family")
