"""What a screen says is true, adds up, and can be told apart."""

import re

import pytest

from engine.trio.events import Collected
from locales import Words
from tests.screens.phone import LONG_NAMES, in_view
from tests.support.people import Table, button_data, labels
from tgbot.screens.kit.names import names_of


def terms(text):
    return [int(number) for number in re.findall(r"-?\d+", re.sub(r"×\d+", "", text).replace("− ", "-"))]


def sums(text):
    """Each score with the numbers that are said to make it."""
    for score, parts in re.findall(r"(-?\d+) pts = ([^·\n]+)", text):
        yield int(score), terms(parts)


async def test_every_score_is_the_sum_of_what_is_shown_from_the_deal_to_the_result(evening):
    table = await evening.deal("/cafe melhor3 curto", 4)
    checked = 0
    while table.waited:
        for score, parts in sums(table.text):
            assert score == sum(parts), table.text
            checked += 1
        await table.move()

    result, view = table.result.text, table.position.view(None)
    assert checked > 100
    assert sorted(score for score, parts in sums(result) if score == sum(parts)) == sorted(view.scores)
    last_rounds = [sum(terms(sets)) for sets in re.findall("última rodada: (.*)", result)]
    assert [one for one in last_rounds if one] == [parts[-1] for _, parts in sums(result) if parts[-1]]


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        (LONG_NAMES, ("Maria E.", "Maria S.", "Wellington", "Ana", "João", "Maria A.")),
        (("Ana", "Bia", "ana"), ("Ana 1", "Bia", "ana 3")),
        (("Maria", "Maria Clara Nunes", "Tia Bete"), ("Maria", "Maria C.", "Tia Bete")),
        (("Ana", "Ana", "Ana 2"), ("Ana 1", "Ana 2", "Ana 3")),
        (("Vovó", ":grandma", "Bia"), ("Vovó 1", "Vovó", "Bia")),
        (("Tio Zeca", ":uncle", "Bia"), ("Tio 1", "Tio Zeca", "Bia")),
        (("Você", "Bia", ""), ("Você 1", "Bia", "Jogador 3")),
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
        assert all(label in (letter, "·") or label.isdigit() for letter, label in zip("ABCDEFGHI", places, strict=True))
        await table.move()


@pytest.mark.parametrize(("command", "near"), [("/trio", "A um trio de vencer"), ("/trio picante", "vence com")])
async def test_trio_tells_the_goal_who_is_near_it_and_what_decided(evening, command, near):
    table = await evening.gather()
    await table.open(command)
    assert "por jogada" in table.text
    assert "para responder" not in table.text
    await table.say(table.people[0], "/cancelar")
    await table.deal(command)
    assert "🎯 Faça" in table.text

    await table.play(until=lambda _: near in table.text)
    assert table.waited
    await table.play()

    assert re.search("aos três trios|conectados: .* = 7|trio de 7 vence", table.result.text)
    assert not re.search("[🥇🥈🥉].*nenhum trio", table.result.text)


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
                one, several = rf"Você perdeu um \d+ no trio de {name}", f"{name} fez .* cartas da sua mão"
                assert re.search(f"❗ ({one}|{several})", table.hand(table.person_at(owner)).text)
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
    [record] = re.findall("💰.*", table.result.text)

    await table.say(table.people[2], "/ranking")
    assert re.findall("💰.*", table.messages[-1].text) == [record]
    await table.people[1].say("/ranking")
    assert "Maior roubo: Bruno" in table.people[1].last.text


async def test_a_match_alone_shows_its_level_and_a_seal_that_is_explained_and_out_of_the_way(unstarted):
    await unstarted.start(pictures=True)
    ana = await unstarted.person("Ana")
    await ana.say("/cafe curto facil")
    table = Table(unstarted, ana.chat, [ana])
    table.id = button_data(ana.last, "a:")[0].split(":")[1]
    [seal] = re.findall(r"Lacre (\w{16}): no fim, prova", ana.last.text)
    assert "nível fácil" in in_view(ana.last)
    assert seal not in in_view(ana.last)

    await table.play()

    assert seal in table.result.text
    assert "família" not in "".join(message.text for message in ana.messages)
