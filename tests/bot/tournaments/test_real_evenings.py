"""People come late and go home, tables stall, and groups change. Nobody is stranded by it, and nobody gains."""

from sqlalchemy import func, select

from storage.tables import EntrantRow
from tests.support.buttons import offers
from tests.support.club import Club
from tests.support.decks import card
from tests.support.shown import stored_snapshot
from tests.support.wording import find, says
from tgbot.matches.commands import Reopen
from tgbot.matches.tournaments.points import AVERAGE
from tgbot.screens.kit.page_commands import CONFIRMED
from tgbot.screens.kit.tournament_commands import (
    CancelTournament,
    DealRound,
    EndTable,
    JoinTournament,
    LeaveTournament,
    ShowHosting,
)

THREES = "/torneio trio lugares=3"


async def end_table(club, person, table):
    await person.tap(ShowHosting, club.board)
    await person.tap(ShowHosting(club.stored().id, "end", table.id), club.last)
    question = club.last.text
    await person.tap(EndTable, club.last)
    return question


async def test_a_latecomer_plays_from_the_next_round_but_never_only_the_final(evening):
    club = await Club.playing(evening, 6, THREES, late=2)
    gil, hana = club.people[6:]
    await club.say(gil, "/entrar")
    assert says(club.last, "tournament-waiting", names="Gil")
    await club.finish_round()
    await club.say(club.host, "/comecar")
    assert sorted(len(table.people) for table in club.tables()) == [3, 4]
    await club.say(hana, "/entrar")
    assert says(club.last, "refusal-tournament-too-late")


async def test_whoever_leaves_a_table_scores_nothing_and_moves_nobody_up(evening):
    club = await Club.playing(evening, 4)
    [table] = club.tables()
    await table.play(6)
    leaver = club.people[1]
    await club.say(leaver, "/sair")
    assert says(club.board, "tournament-out", names=leaver.name)
    await table.finish()

    view, points = table.position.view(None), club.points()
    merits = [(seat in view.winners, view.scores[seat]) for seat in range(4)]
    for seat, merit in enumerate(merits):
        share = 20 * (sum(merit > other for other in merits) + sum(merit >= other for other in merits) - 1)
        assert points[table.person_at(seat).id] == (0 if table.person_at(seat) is leaver else share)
    await club.say(club.host, "/comecar")
    assert leaver not in club.tables()[0].people


async def test_whoever_comes_back_has_their_seat_and_their_points(evening):
    club = await Club.playing(evening, 4)
    person = club.people[2]
    await person.tap(LeaveTournament, club.board)
    await person.tap(JoinTournament, club.board)
    assert not says(club.board, "tournament-out")
    await club.finish_round()
    before = club.points()
    await person.tap(LeaveTournament, club.board)
    await club.say(person, "/entrar")
    await club.say(club.host, "/comecar")
    assert person in club.tables()[0].people
    assert club.points() == before


async def test_someone_who_goes_home_in_silence_is_dealt_no_more_rounds(evening):
    club = await Club.playing(evening, 4, "/torneio cafe curto")
    [table], gone = club.tables(), club.host
    while not says(club.board, "tournament-out"):
        await (evening.advance(125) if table.waited in (gone, None) else table.move())
    await table.finish()
    assert (club.points()[gone.id], club.stored().host_id) == (0, club.people[1].id)
    await club.say(club.people[1], "/comecar")
    assert club.tables()[0].people == club.people[1:]


async def test_the_next_in_line_hosts_when_the_host_leaves_the_group(evening):
    club = await Club.playing(evening, 4, host=1)
    await club.finish_round()
    evening.sandbox.leave(club.host.user, club.everyone.group)
    await evening.settle()
    assert club.last is club.board
    assert says(club.board, "tournament-host-deals", name="Ana")


async def test_after_ten_minutes_any_entrant_may_deal_for_a_silent_host(evening):
    club = await Club.playing(evening, 3, late=1)
    await club.finish_round()
    _, entrant, _, outsider = club.people
    assert says(await entrant.tap(DealRound, club.board), "refusal-tournament-host-only")
    await evening.advance(minutes=10)
    assert says(await outsider.tap(DealRound, club.board), "refusal-tournament-host-only")
    await entrant.tap(DealRound, club.board)
    assert club.stored().round == 2


async def test_a_slow_table_is_played_out_by_computers_and_cannot_be_reopened(evening):
    club = await Club.playing(evening, 6, THREES, host=1)
    own = club.table_of(club.host)
    [slow] = [table for table in club.tables() if table.id != own.id]
    await own.finish()
    await slow.play(5)
    assert not says(await end_table(club, club.host, slow), "hosting-own-table")

    assert says(club.board, "tournament-table-cut-short")
    assert sum(club.points()[person.id] for person in slow.people) == 3 * AVERAGE
    assert offers(club.board, DealRound)
    assert all(says(person.last, "ending-played-out") and not offers(person.last, Reopen) for person in slow.people)
    assert says(await slow.people[0].press(slow.people[0].last, f"a:{slow.id}:undo"), "refusal-tournament-table")


async def test_whoever_cuts_their_own_table_short_cannot_win_it(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=5")
    for _ in range(5):
        [table] = club.tables()
        await table.play(until=lambda position: max(position.view(None).scores) > 0)
        assert says(await end_table(club, club.host, table), "hosting-own-table")
        await club.say(club.host, "/comecar")
    assert max(row.points or 0 for row in club.sittings() if row.user_id == club.host.id) <= AVERAGE
    assert says(await end_table(club, club.host, club.tables()[0]), "hosting-own-final")
    assert find(club.medals[0], "tournament-champion")[0]["name"] != club.host.name


async def test_a_title_is_in_the_ranking_though_no_table_was_rated(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    assert says(club.board, "tournament-may-hurry")
    await end_table(club, club.host, club.tables()[0])
    await club.say(club.host, "/comecar")
    await end_table(club, club.host, club.tables()[0])
    [champion] = find(club.medals[0], "tournament-champion")

    await club.say(club.host, "/ranking")

    assert says(club.last, "ranking-tournaments", names=champion["name"])


async def test_a_player_can_neither_cancel_their_table_nor_slow_it(evening):
    club = await Club.playing(evening, 3)
    [table], player = club.tables(), club.people[1]
    for command in ("cancel", "pace:family"):
        assert says(await player.press(table.message, f"a:{table.id}:{command}"), "refusal-tournament-table")
    await club.say(player, "/cancelar")
    assert says(club.last, "refusal-tournament-host-only")
    assert table.stored().status == "running"


async def test_any_entrant_may_end_a_table_that_has_long_been_paused(evening):
    club = await Club.playing(evening, 6, THREES)
    paused = club.table_of(club.host)
    [other] = [table for table in club.tables() if table.id != paused.id]
    await other.finish()
    await club.say(club.host, "/pausar")
    assert says(await other.people[0].tap(ShowHosting, club.board), "refusal-tournament-host-only")
    await evening.advance(minutes=10)
    await end_table(club, other.people[0], paused)
    assert club.stored().stage == "break"


async def test_a_cancelled_tournaments_tables_go_on_as_ordinary_matches(evening):
    club = await Club.playing(evening, 3)
    [table] = club.tables()
    await club.say(club.host, "/cancelar")
    await club.host.tap(ShowHosting(club.stored().id, "cancel"), club.last)
    await club.host.tap(CancelTournament, club.last)
    assert says(club.board, "tournament-cancelled")
    assert says(table.text, "fact-tournament_cancelled")
    await table.finish()
    assert says(table.result, "ratings-changed")
    assert (club.medals, says(table.result, "scored-in-the-tournament")) == ([], False)


async def test_a_host_cannot_cancel_the_final_away(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    await club.finish_round()
    await club.say(club.host, "/comecar")
    assert says(await club.host.press(club.board, f"g:tcancel:{club.stored().id}"), "refusal-tournament-final-on")


async def test_being_the_last_to_go_home_wins_nothing(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    await club.finish_round()
    for person in club.people[1:]:
        await club.say(person, "/sair")
    await club.say(club.host, "/comecar")
    assert says(club.last, "refusal-tournament-too-few")
    await evening.advance(hours=3, minutes=1)
    assert says(club.board, "tournament-expired")
    assert club.medals == []

    await evening.advance(days=31)
    with evening.reading() as connection:
        entrants = connection.scalar(select(func.count(EntrantRow.user_id)))
    assert (club.stored(), club.sittings(), entrants) == (None, [], 0)


async def test_an_outage_does_not_close_a_break(evening):
    club = await Club.playing(evening, 3)
    await club.finish_round()
    await evening.restart(down_for=5 * 3600)
    await evening.advance(minutes=30)
    await club.say(club.host, "/comecar")
    assert club.stored().round == 2


async def test_a_kill_before_the_champion_is_told_loses_nothing(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    await club.finish_round()
    await club.say(club.host, "/comecar")
    evening.sandbox.mute_bot(club.everyone.group)
    await club.finish_round()
    await evening.crash()
    assert club.medals == []
    await evening.start()
    evening.sandbox.unmute_bot(club.everyone.group)
    await evening.advance(5)
    await evening.restart()
    assert len(club.medals) == 1


async def test_it_follows_its_group_into_a_supergroup(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    club.everyone.group = evening.sandbox.migrate(club.everyone.group)
    await evening.settle()
    assert says(club.board, "tournament-table-playing")
    await club.finish_round()
    await club.say(club.host, "/comecar")
    await club.finish_round()
    assert len(club.medals) == 1


async def test_it_stays_in_its_topic(evening):
    club = await Club.playing(evening, 3, topic=7)
    await club.finish_round()
    assert {message.topic for message in club.everyone.group.messages.values() if message.buttons} <= {7}
    assert says(club.board, "tournament-round-over")


async def test_a_league_whose_deck_has_become_too_small_turns_to_its_host(evening):
    club = await Club.playing(evening, 4, "/torneio cafe curto correspondencia")
    object.__setattr__(evening.app.config, "deck", (card("pudim", "sweet", 20, 8, "Pudim"),))
    await club.finish_round()
    assert says(await club.host.tap(DealRound, club.board), "refusal-deck-too-small")


async def test_an_erased_name_leaves_the_board_and_the_titles(evening):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    await club.finish_round()
    erased = club.people[2]
    await erased.press(erased.last, f"g:erase:{CONFIRMED}")
    assert erased.name not in club.board.text
    await club.say(erased, "/sair")
    await club.say(club.host, "/comecar")
    await club.finish_round()
    champion = club.person(club.stored().champion_id)
    await champion.press(champion.last, f"g:erase:{CONFIRMED}")
    assert club.stored().champion_id is None


async def test_a_round_that_an_outage_slowed_down_is_followed_by_slow_ones(evening):
    club = await Club.playing(evening, 3)
    await evening.restart(down_for=2 * 3600)
    await club.finish_round()
    await evening.advance(hours=1)
    [table] = club.tables()
    assert (club.stored().round, (await stored_snapshot(table)).pace.name) == (2, "unhurried")
