"""Somebody is taken out of a tournament, and whoever did it gains nothing."""

import pytest

from tests.support.buttons import offers
from tests.support.club import Club
from tests.support.order import ANONYMOUS_ADMIN, keep_out, let_back_in, outside_admin, remove
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.commands import Join
from tgbot.matches.tournaments.points import AVERAGE
from tgbot.screens.kit.tournament_commands import JoinTournament

ONE_ROUND = "/torneio trio lugares=3 rodadas=1"


async def before_the_final(evening):
    """Returns the club, and its two best people. Only the second is an admin."""
    club = await Club.playing(evening, 6, ONE_ROUND)
    await club.finish_round()
    points = club.points()
    leader, admin, *_ = sorted(club.people, key=lambda person: -points[person.id])
    club.everyone.group.admins[:] = [admin.user]
    return club, leader, admin


async def finalists(club):
    await club.say(club.person(club.stored().host_id), "/comecar")
    assert club.stored().round == 2
    return club.tables()[0].people


async def test_the_host_removes_somebody_only_at_the_sign_up(evening):
    club = await Club.signed_up(evening, 5, host=1)
    rude = club.people[4]

    await remove(club.everyone, club.host, rude)

    assert says(rude.last, "told-out-of-the-tournament")
    assert says(await rude.tap(JoinTournament, club.board), "refusal-tournament-removed")
    await club.say(club.host, "/comecar")
    await club.say(club.host, "/tirar Davi")
    assert says(club.last, "refusal-kick-only-in-lobby")


async def test_whoever_removes_somebody_at_their_own_table_cannot_win_it(evening):
    club = await Club.playing(evening, 4)
    [table], (admin, rude, *_) = club.tables(), club.people

    assert says(await remove(club.everyone, admin, rude), "order-costs-points")
    assert not (await stored_snapshot(table)).player_of(rude.id).has_stayed
    await club.say(rude, "/entrar")
    assert says(club.last, "refusal-tournament-removed")
    await table.finish()

    [sitting] = [one for one in club.sittings() if one.user_id == admin.id]
    assert sitting.place is None
    assert sitting.points <= AVERAGE


@pytest.mark.parametrize("how", ["command", "stepping out", "from the group", "anonymously"])
async def test_whoever_removes_a_rival_for_the_title_gives_it_up(evening, how):
    club, leader, admin = await before_the_final(evening)

    if how == "stepping out":
        await club.say(admin, "/sair")
    if how in ("command", "stepping out"):
        assert says(await remove(club.everyone, admin, leader), "order-costs-the_title", name=leader.name)
    else:
        by = admin.user if how == "from the group" else ANONYMOUS_ADMIN
        evening.sandbox.leave(leader.user, club.everyone.group, put_out_by=by)
    if how == "stepping out":
        await club.say(admin, "/entrar")
    await evening.advance(1)

    assert says(club.board, "tournament-suspected" if how == "anonymously" else "tournament-no-title", names=admin.name)
    assert not {leader, admin} & set(await finalists(club))


async def test_removing_somebody_who_is_no_threat_costs_nothing_and_keeping_them_out_hides_their_name(evening):
    club, _, admin = await before_the_final(evening)
    last = min(club.people, key=lambda person: club.points()[person.id])

    assert not says(await keep_out(club.everyone, admin, last), "order-costs-the_title")

    assert last.name not in club.board.text
    await club.say(last, "/entrar")
    assert says(club.last, "refusal-kept-out")
    assert admin in await finalists(club)


async def test_in_the_last_round_a_rival_who_is_still_playing_elsewhere_costs_the_title(evening):
    club = await Club.playing(evening, 6, ONE_ROUND)
    admin = club.host
    rival = next(person for person in club.people if person not in club.table_of(admin).people)
    await club.table_of(admin).finish()

    assert says(await remove(club.everyone, admin, rival), "order-costs-the_title", name=rival.name)

    await club.finish_round()
    assert admin not in await finalists(club)


async def test_someone_who_is_let_back_in_plays_the_next_round_but_not_their_old_seat(evening):
    club = await Club.playing(evening, 4)
    admin, rude, [table] = await outside_admin(club.everyone), club.people[2], club.tables()
    await keep_out(club.everyone, admin, rude)
    assert not says(club.board, "unnamed")
    assert not offers(table.message, Join)
    await let_back_in(club.everyone, admin, rude)
    for text in ("/entrar", "/sair", "/entrar"):
        await club.say(rude, text)
    assert (await stored_snapshot(table)).player_of(rude.id).presence == "gone"
    await table.finish()
    await club.say(club.host, "/comecar")
    assert rude in club.tables()[0].people
