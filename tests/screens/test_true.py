"""What a screen says is true, adds up, and can be told apart."""

import re
from hashlib import sha256

import pytest

from engine.trio.events import Collected
from locales import strip_markup
from tests.support.people import Table, button_data, labels
from tests.support.sitting import Sitting
from tests.support.wording import find, says, words
from tgbot.matches.commands import OpenHandMenu
from tgbot.runtime.files import read_deck
from tgbot.screens.games.trio.picture import LETTERS
from tgbot.screens.kit.page_commands import ShowGameRanking
from tgbot.screens.kit.presenter import MatchPresenter


def terms(part):
    """Returns what each card of the top set adds, or else the one number of this part of a score."""
    numbers = re.findall(r"\((\d+)", part) or re.findall(r"-?\d+", part.replace("\N{MINUS SIGN}", "-"))
    return [] if says(part, "cafe-held") else list(map(int, numbers))


def test_every_score_is_the_sum_of_what_is_shown_from_the_deal_to_the_result():
    table = Sitting.dealt("cafe", people=4, modes=("best_of_3", "short"), deck=read_deck())
    table.chat.language = "pt-BR"
    most_parts = 0
    while table.snapshot.question:
        table.play_well()
        match = MatchPresenter(table.snapshot, "bot")
        for seat, score in enumerate(match.view.scores):
            shown, *parts = strip_markup(match.game.standing(seat)).split("; ")
            assert terms(shown) == [score] == [sum(term for part in parts for term in terms(part))], parts
            most_parts = max(most_parts, len(parts))
    assert most_parts >= 4


async def test_two_marias_go_by_one_name_each_in_text_buttons_and_result(evening):
    table = await evening.deal("/trio", ["Maria Eduarda Lima", "Maria Fernanda Lima", "/sair evil.com"])
    for name in ("Eduarda", "Fernanda"):
        assert f"Maria {name}" in table.text
        assert any(name[:5] in label for label in labels(table.message))
    assert table.message.links == []

    await table.play()

    assert set(re.findall(r"Maria (\w+)", table.result.text)) == {"Eduarda", "Fernanda"}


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
            label in (letter, words("trio-button-gone")) for letter, label in zip(LETTERS[:9], places, strict=True)
        )
        await table.move()


@pytest.mark.parametrize(("command", "near"), [("/trio", "trio-needs-any"), ("/trio picante", "trio-needs")])
async def test_trio_tells_who_is_near_the_goal_and_what_decided(evening, command, near):
    table = await evening.deal(command)

    await table.play(until=lambda _: says(table, near))
    assert table.waited
    await table.play()

    assert says(table.result, "trio-won-by-three", "trio-won-by-connection", "trio-won-by-sevens")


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
                bold = re.findall(r"<b>(.*?)</b>", table.hand(table.person_at(owner)).html)
                assert says("\n".join(bold), "trio-made", name=name)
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
    await table.people[2].tap(ShowGameRanking("cafe", "all"), table.messages[-1])
    assert find(table.messages[-1], "cafe-feat-theft") == [record]
    await table.people[1].say("/ranking")
    assert says(table.people[1].last, "cafe-feat-theft", name="Bruno")


async def test_a_match_alone_shows_its_level_and_a_seal_that_is_explained_and_out_of_the_way(unstarted):
    await unstarted.start(pictures=True)
    ana = await unstarted.person("Ana")
    await ana.say("/cafe curto facil")
    table = Table(unstarted, ana.chat, [ana])
    table.id = button_data(ana.last, "a:")[0].split(":")[1]
    assert says(ana.last, "solo-level", level=words("level-easy"))
    assert not says(ana.last, "seal")
    await ana.tap(OpenHandMenu("details"))
    [seal] = find(ana.last, "seal")
    await ana.tap(OpenHandMenu(""))

    await table.play()

    [seed] = find(table.result, "result-seed")
    assert sha256(seed["seed"].encode()).hexdigest().startswith(seal["hash"])
    assert not says("\n".join(message.text for message in ana.messages), "pace-family")
