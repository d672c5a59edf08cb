"""Where a tournament meets trips, erasures, ordinary tables and the operator."""

from dataclasses import replace

import pytest
from sqlalchemy import update

from engine.registry import GAMES
from storage.tables import MoveRow
from tests.support.club import Club
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.tournaments.board import Table, board_of
from tgbot.screens.kit.page_commands import CONFIRMED
from tgbot.screens.kit.screen import MESSAGE_UNITS, fits
from tgbot.screens.kit.tournament_commands import CloseHosting, LeaveTournament, ShowHosting
from tgbot.screens.tournament.board import board_screen

LEAGUE = "/torneio trio correspondencia"


async def test_someone_on_a_trip_takes_their_seat_back_by_joining(evening):
    club = await Club.playing(evening, 3, LEAGUE)
    traveller = club.people[1]
    await traveller.say("/viagem 5")
    assert not (await stored_snapshot(club.tables()[0])).player_of(traveller.id).is_playing

    await club.say(traveller, "/entrar")

    assert (await stored_snapshot(club.tables()[0])).player_of(traveller.id).is_playing


async def test_a_round_that_is_dealt_at_night_rings_nobody(evening):
    club = await Club.playing(evening, 3, LEAGUE)
    await evening.advance(hours=14)
    chats = [club.everyone.group, *(person.chat for person in club.people)]
    before = {message for chat in chats for message in chat.messages.values()}

    await club.finish_round()

    assert club.stored().round == 2
    assert [one.text for chat in chats for one in chat.messages.values() if one not in before and not one.silent] == []


async def test_an_admins_cancel_never_ends_their_tournament_table_unasked(evening):
    club = await Club.playing(evening, 3, host=1, late=1)
    await club.say(club.people[3], "/cafe")

    await club.say(club.people[0], "/cancelar")

    assert club.tables()[0].stored().status == "running"
    assert says(club.last, "hosting-slow-table")


async def test_a_tournaments_table_has_no_rematch(evening):
    club = await Club.playing(evening, 3)
    [table] = club.tables()
    await table.finish()
    assert says(await club.host.press(table.result, f"a:{table.id}:again"), "refusal-tournament-table")


async def test_a_button_from_another_group_does_nothing(evening):
    club = await Club.signed_up(evening, 3)
    other = await evening.gather([club.host], title="Outro")
    await other.say(club.host, "/ajuda")
    assert says(await club.host.press(other.messages[-1], f"g:tcancel:{club.stored().id}"), "refusal-wrong-chat")


async def test_an_anonymous_admin_deals_but_opens_nothing(evening):
    club = await Club.gather(evening, 1)
    await club.say(club.host, "/torneio", anonymous=True)
    assert club.stored() is None
    club = await Club.signed_up(evening, 3, host=1)
    for text in ("/entrar", "/sair", "/mesa", "/cancelar", "/pausar", "/continuar", "/comecar"):
        await club.say(club.people[0], text, anonymous=True)
    assert club.stored().round == 1


async def test_typing_the_command_again_and_again_does_not_keep_moving_the_board(evening):
    club = await Club.signed_up(evening, 1, late=1)
    await evening.advance(30)
    await club.say(club.people[1], "/torneio")
    board = club.board
    await club.say(club.people[1], "/torneio")
    assert club.board is board


async def test_nobody_else_closes_the_hosts_page(evening):
    club = await Club.signed_up(evening, 2)
    await club.host.tap(ShowHosting, club.board)
    page = club.last
    assert says(await club.people[1].tap(CloseHosting, page), "refusal-tournament-host-only")
    assert page in club.messages


async def test_no_title_is_stored_for_someone_who_had_erased_their_data(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    await club.finish_round()
    await club.say(club.host, "/comecar")
    for person in club.people:
        await person.press(person.last, f"g:erase:{CONFIRMED}")
    await club.finish_round()
    assert (len(club.medals), club.stored().champion_id) == (1, None)


async def test_a_blocked_groups_board_does_not_say_that_its_tables_go_on(evening, operator):
    club = await Club.playing(evening, 3)
    await operator.has_done("block", club.everyone.group.id)
    assert says(club.board, "tournament-cancelled")
    assert not says(club.board, "tournament-tables-go-on")


async def test_a_tournament_of_a_game_that_was_taken_out_stops_nothing(evening, monkeypatch):
    club = await Club.signed_up(evening, 3)
    evening.sandbox.mute_bot(club.everyone.group)
    await club.people[2].tap(LeaveTournament, club.board)
    await evening.stop()
    evening.sandbox.unmute_bot(club.everyone.group)
    monkeypatch.delitem(GAMES, "trio")

    await evening.start()
    await evening.advance(hours=4)
    await club.say(club.host, "/torneio cafe")

    assert club.stored().game == "cafe"


@pytest.mark.logs_errors
async def test_leaving_a_table_that_no_longer_replays_ends_its_round(evening):
    club = await Club.playing(evening, 4)
    await club.tables()[0].play(2)
    await evening.app.worker.service.run(lambda ctx: ctx.tx._session.exec(update(MoveRow).values(text="nonsense")))
    await evening.app.worker.service.run(lambda ctx: ctx.forget_play([club.tables()[0].id]))

    await club.people[1].tap(LeaveTournament, club.board)

    assert (club.stored().stage, set(club.points().values())) == ("break", {60})


async def test_a_match_kept_between_taps_sees_what_its_tournament_does(evening):
    club = await Club.playing(evening, 3)
    [table] = club.tables()
    await table.play(2)
    await club.host.press(club.board, f"g:tcancel:{club.stored().id}")
    await table.play(2)
    assert not says(await table.waited.press(table.message, f"a:{table.id}:pace:family"), "refusal-tournament-table")
    assert (await stored_snapshot(table)).pace.is_slow


async def test_a_full_house_with_the_longest_names_fits_one_message(evening):
    club = await Club.playing(evening, 3)
    board = await evening.app.worker.service.run(lambda ctx: board_of(ctx, ctx.tournament(club.stored().id)))
    first, names = board.entrants[0], (f"Maria I{'i' * 23} {number}{'l' * 22}" for number in range(10, 46))
    entrants = tuple(
        replace(first, person=first.person._replace(id=at, name=name), number=at, points=120)
        for at, name in enumerate(names, 1)
    )
    tables = tuple(Table(str(at), at + 1, tuple(range(6 * at + 1, 6 * at + 7)), True, False) for at in range(6))
    board = replace(board, entrants=entrants, tables=tables, host_id=1, finalists=(1, 2, 3, 4))
    assert fits(board_screen(board, "bot").without_picture().text, MESSAGE_UNITS)
