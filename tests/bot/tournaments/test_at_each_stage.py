"""Whatever befalls the host, the group or the bot, and whenever, the others reach a champion."""

import pytest

from tests.support.club import Club
from tests.support.order import keep_out, outside_admin
from tgbot.matches.people import profiles
from tgbot.screens.kit.page_commands import CONFIRMED

STAGES = ("sign-up", "round", "break", "final")


async def brought_to(evening, stage, **group):
    club = await Club.signed_up(evening, 4, "/torneio trio rodadas=1", host=1, **group)
    for _ in range(STAGES.index(stage)):
        await go_on(club)
    return club


async def go_on(club):
    if club.stored().stage == "round":
        await club.finish_round()
    else:
        await club.say(club.person(club.stored().host_id), "/comecar")


async def champion_of(club):
    for _ in STAGES:
        if club.stored().stage != "finished":
            await go_on(club)
    assert len(club.medals) == 1
    return club.stored().champion_id


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("fate", ["blocked", "deleted", "kept out", "left the group", "erased"])
async def test_the_others_go_on_whatever_befalls_the_host(evening, operator, stage, fate):
    club = await brought_to(evening, stage)
    host = club.host

    if fate == "blocked":
        await operator.has_done("block", host.id)
    elif fate == "deleted":
        evening.sandbox.deactivate(host.user)
        await evening.app.worker.service.run(lambda ctx: profiles.lose_account(ctx, host.id))
    elif fate == "kept out":
        await keep_out(club.everyone, await outside_admin(club.everyone), host)
    elif fate == "left the group":
        evening.sandbox.leave(host.user, club.everyone.group)
    else:
        await host.press(host.last, f"g:erase:{CONFIRMED}")
    await evening.settle()

    assert await champion_of(club) != host.id


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("upset", ["outage", "another bot", "supergroup", "lost topic"])
async def test_it_goes_on_whatever_befalls_the_bot_or_the_group(evening, stage, upset):
    club = await brought_to(evening, stage, topic=7 if upset == "lost topic" else None)
    group = club.everyone.group

    if upset == "outage":
        await evening.restart(down_for=4 * 3600)
    elif upset == "another bot":
        await evening.stop()
        evening.sandbox.change_bot()
        await evening.start()
    elif upset == "supergroup":
        club.everyone.group = evening.sandbox.migrate(group)
    else:
        evening.sandbox.switch_topics(group, on=False)
        club.everyone.topic = None
    await evening.settle()

    assert await champion_of(club)
