"""A tournament from its sign-up to its champion."""

from collections import Counter
from itertools import combinations

import pytest

from tests.support.buttons import OpenPrivate, offers
from tests.support.club import Club
from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.touch import serve_the_touch_table
from tests.support.wording import find, says, words
from tgbot.matches.commands import Rematch
from tgbot.screens.kit.tournament_commands import (
    ChangeTerm,
    CloseHosting,
    DealRound,
    JoinTournament,
    ShowBoard,
    ShowHosting,
)


async def test_twelve_people_play_two_rounds_and_a_final_with_a_kill_between_the_rounds(unstarted):
    evening = unstarted
    serve_the_touch_table(evening)
    await evening.start(pictures=True)
    club = await Club.gather(evening, 12)
    await club.say(club.host, "/torneio cafe curto lugares=4 rodadas=2")
    assert says(club.board, "tournament-length")
    assert says(club.board, "tournament-tie-break")
    for person in club.people[1:]:
        await club.say(person, "/entrar")
    await club.say(club.host, "/comecar")

    first, *others = club.tables()
    for number, table in enumerate(club.tables(), 1):
        for person in table.people:
            [told] = find(table.hand(person), "fact-tournament_round", number=1, rounds=2, table=number)
            assert all((other.name in told["names"]) == (other is not person) for other in table.people)
    await first.finish()
    assert club.board.photo
    assert (len(find(club.board, "tournament-table-playing")), len(find(club.board, "tournament-table-over"))) == (2, 1)
    assert says(first.result, "scored-in-the-tournament")
    assert not offers(first.result, Rematch)
    for table in others:
        await table.finish()

    await evening.crash()
    await evening.advance(minutes=5)
    await evening.start()
    assert club.last is club.board
    await club.say(club.host, "/comecar")
    await club.finish_round()

    met = Counter(
        pair
        for match_id in {row.match_id for row in club.sittings()}
        for pair in combinations(sorted(row.user_id for row in club.sittings() if row.match_id == match_id), 2)
    )
    assert sum(count - 1 for count in met.values()) == 3
    assert len({row.user_id for row in club.sittings() if row.went_first}) == 6
    points = club.points()
    assert sum(points.values()) == 12 * 2 * 60

    await club.host.tap(DealRound, club.board)
    [final] = club.tables()
    outsiders = [person for person in club.people if person not in final.people]
    assert len(final.people) == 4
    assert min(points[one.id] for one in final.people) >= max(points[one.id] for one in outsiders)
    assert offers(club.board, OpenPrivate(f"table_{final.id}"))
    await final.finish()

    winners = [final.person_at(seat).name for seat in final.position.view(None).winners]
    [medal] = club.medals
    assert (club.last, club.boards) == (medal, [])
    assert medal.photo
    [champion] = find(medal, "tournament-champion")
    assert champion["name"] in winners
    await club.say(outsiders[0], "/ranking")
    assert says(club.last, "ranking-tournaments", names=champion["name"])


async def test_a_slow_tournament_deals_each_round_by_itself(evening):
    club = await Club.playing(evening, 7, "/torneio trio correspondencia rodadas=2 lugares=3")
    for round_number, sizes in ((1, [3, 4]), (2, [3, 4]), (3, [3])):
        assert (club.stored().round, sorted(len(table.people) for table in club.tables())) == (round_number, sizes)
        await club.finish_round()
    assert len(club.medals) == 1


async def test_tables_for_two_seat_an_odd_person_at_a_table_of_three(evening):
    club = await Club.playing(evening, 5, "/torneio trio adois rodadas=1")
    assert sorted(len(table.people) for table in club.tables()) == [2, 3]
    await club.finish_round()
    await club.say(club.host, "/comecar")
    assert [len(table.people) for table in club.tables()] == [2]


async def test_the_host_sets_it_up_by_buttons_and_nobody_else_can(evening):
    club = await Club.gather(evening, 3)
    _, host, guest = club.people
    await club.say(host, "/torneio")
    refused = await guest.tap(ShowHosting, club.board)
    assert says(refused, "refusal-tournament-host-only")

    await host.tap(ShowHosting, club.board)
    key = club.stored().id
    for term, value in (("game", "trio"), ("seats", "3"), ("rounds", "3"), ("pace", "unhurried"), ("mode", "spicy")):
        await host.tap(ShowHosting(key, term), club.last)
        await host.tap(ChangeTerm(key, term, value), club.last)
    await host.tap(ShowHosting(key), club.last)
    await host.tap(CloseHosting, club.last)

    assert club.last is club.board
    assert says(club.board, "tournament-format", rounds=3, seats=3)
    assert (club.stored().game, set(club.stored().modes.split())) == ("trio", {"spicy", "notes"})
    await guest.tap(JoinTournament, club.board)
    hurried = await host.press(club.board, f"g:tterm:{key}:pace:live")
    assert says(hurried, "refusal-tournament-pace-agreed")


@pytest.mark.parametrize(
    "typed", ["/torneio de Trio com 3 rodadas e 5 lugares", "/tournament rounds = 3, seats=5 trio"]
)
async def test_options_are_read_as_people_type_them(evening, typed):
    club = await Club.signed_up(evening, 1, typed)
    assert (club.stored().game, club.stored().rounds, club.stored().seats) == ("trio", 3, 5)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("/torneio lugares=7", "bad-count"),
        ("/torneio rodadas=0", "bad-count"),
        ("/torneio rodadas=²", "bad-count"),
        ("/torneio dificil", "tournament-no-computers"),
        ("/torneio xadrez", "unknown-option"),
        ("/cafe rodadas=2", "unknown-option"),
    ],
)
async def test_a_bad_option_opens_nothing(evening, typed, why):
    club = await Club.gather(evening, 1)
    await club.say(club.host, typed)
    assert says(club.last, f"refusal-{why}")
    assert club.stored() is None


async def test_it_holds_as_many_as_the_groups_tables_and_keeps_them_through_a_break(evening):
    club = await Club.signed_up(evening, 12, "/torneio trio lugares=2", late=1)
    assert says(await club.people[12].tap(JoinTournament, club.board), "refusal-tournament-full", limit=12)
    await club.say(club.host, "/comecar")
    await club.finish_round()
    await club.say(club.people[12], "/cafe")
    assert says(club.last, "refusal-too-many-tables")


async def test_commands_ask_only_when_a_lobby_could_be_meant_too(evening):
    club = await Club.signed_up(evening, 3, late=2)
    ana, bruno, _, davi, elisa = club.people
    await club.say(bruno, "/comecar")
    assert says(club.last, "refusal-tournament-host-only")
    await club.say(davi, "/cafe")
    await club.say(elisa, "/entrar")
    assert says(club.last, "which-join")
    await elisa.tap(JoinTournament, club.last)
    await club.say(ana, "/comecar")
    assert [len(table.people) for table in club.tables()] == [4]
    await club.say(ana, "/torneio cafe")
    assert any(says(message, "tournament-one-at-a-time") for message in club.messages)


async def test_an_old_button_deals_nothing_and_a_round_waits_for_its_tables(evening):
    club = await Club.playing(evening, 6, "/torneio trio lugares=3")
    old = f"g:tdeal:{club.stored().id}:0"
    await club.tables()[0].finish()
    await club.say(club.host, "/comecar")
    assert says(club.last, "refusal-tournament-round-on")
    await club.finish_round()
    assert says(await club.host.press(club.board, old), "refusal-too-late")
    assert club.stored().round == 1


async def test_a_result_leads_to_the_standings_in_words_when_pictures_are_off(evening):
    club = await Club.playing(evening, 6, "/torneio trio lugares=3")
    table = club.tables()[0]
    await table.finish()
    await evening.advance(30)
    await club.host.tap(ShowBoard, table.result)
    assert says(club.last, "tournament-title")
    assert all(f"{person.name}: {club.points()[person.id]}" in club.last.text for person in club.people)


async def test_under_telegrams_limits_the_champion_comes_after_the_result(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    await club.finish_round()
    await club.say(club.host, "/comecar")
    await evening.restart(**TELEGRAMS_LIMITS)
    await club.finish_round()
    await evening.advance(30)
    assert [message.text[0] for message in club.messages[-2:]] == ["🏆", "🏅"]


async def test_in_private_it_says_where_to_go(evening):
    ana = await evening.person("Ana")
    await ana.say("/torneio")
    assert words("refusal-tournament-in-a-group") in ana.last.text


async def test_an_entrant_who_opens_the_private_chat_is_told_that_they_are_in(evening):
    club = await Club.signed_up(evening, 2)
    await club.people[1].say("/start hello")
    assert says(club.people[1].last, "tournament-signed-in-private")


async def test_the_host_switches_the_game_from_the_board_while_still_alone(evening):
    club = await Club.signed_up(evening, 1, "/torneio", late=1)
    await club.host.tap(ChangeTerm(club.stored().id, "game", "trio"), club.board)
    assert club.stored().game == "trio"
    await club.host.tap(CloseHosting, club.last)
    await club.people[1].tap(JoinTournament, club.board)
    assert not offers(club.board, ChangeTerm)


async def test_a_table_in_play_leads_to_the_standings(evening):
    club = await Club.playing(evening, 6, "/torneio trio lugares=3")
    await evening.advance(30)
    await club.host.tap(ShowBoard, club.tables()[0].message)
    assert says(club.last, "tournament-table-playing")
