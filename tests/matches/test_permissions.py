"""Who may do what."""

import pytest

from storage.states import Presence
from tests.support.sitting import ANA, BIA, CAIO, DAVI, Sitting
from tgbot.matches import commands
from tgbot.matches.commands import permissions
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.refusal import NeedsAdmin, Refusal

LEAVER, OUTSIDER, ADMIN = CAIO, 5, 6
ACTORS = {
    "host": Actor(ANA, at_the_venue=True),
    "guest": Actor(BIA, at_the_venue=True),
    "guest-in-private": Actor(BIA),
    "leaver": Actor(LEAVER),
    "gone": Actor(DAVI),
    "member": Actor(OUTSIDER, at_the_venue=True),
    "stranger": Actor(OUTSIDER),
    "admin": Actor(ADMIN, at_the_venue=True, is_admin=True),
    "anonymous": Actor(None, at_the_venue=True, is_admin=True),
}
STAYED = "host guest guest-in-private"


def who_may(table, command):
    return " ".join(name for name, actor in ACTORS.items() if permissions.may(table.snapshot, actor, command))


def running():
    table = Sitting.dealt(people=4)
    table.match.absences.leave(LEAVER)
    table.match.absences.leave(DAVI, Presence.GONE)
    return table


@pytest.mark.parametrize(
    ("command", "allowed"),
    [
        (commands.Join(), f"{STAYED} member admin"),
        (commands.Start(), STAYED),
        (commands.AddComputer("easy"), STAYED),
        (commands.SetMode("short", on=True), STAYED),
        (commands.ChangePace("family"), STAYED),
        (commands.Kick(BIA), "host admin anonymous"),
        (commands.Kick(ANA), "admin anonymous"),
        (commands.Cancel(), "host admin anonymous"),
    ],
    ids=repr,
)
def test_in_a_lobby(command, allowed):
    lobby = Sitting()
    lobby.match.lobby.seat_person(lobby.people[BIA])
    assert who_may(lobby, command) == allowed


@pytest.mark.parametrize(
    ("command", "allowed"),
    [
        (commands.PlayMove(0, "yield"), f"{STAYED} leaver"),
        (commands.Peek(), f"{STAYED} leaver"),
        (commands.Join(), f"{STAYED} leaver"),
        (commands.Pause(), STAYED),
        (commands.GiveTime(0), STAYED),
        (commands.Vote(0), STAYED),
        (commands.ShowTable(), "host guest member admin anonymous"),
        (commands.Cancel(), "host admin anonymous"),
        (commands.Rematch(), ""),
        (commands.Spent(), ""),
    ],
    ids=repr,
)
def test_in_a_running_match(command, allowed):
    assert who_may(running(), command) == allowed


def test_once_it_is_over():
    cancelled, finished = running(), running()
    cancelled.match.cancel(ANA)
    finished.finish()

    assert who_may(cancelled, commands.Reopen()) == f"{STAYED} leaver admin"
    assert who_may(finished, commands.Rematch()) == f"{STAYED} leaver member admin"
    assert who_may(cancelled, commands.Pause()) == who_may(finished, commands.Cancel()) == ""


def test_telegram_is_asked_about_an_admin_only_in_the_matchs_own_chat():
    for actor, kind in (("guest", NeedsAdmin), ("guest-in-private", Refusal)):
        with pytest.raises(Refusal, match="host-only") as raised:
            permissions.check(running().snapshot, ACTORS[actor], commands.Cancel())
        assert raised.type is kind


@pytest.mark.parametrize(("reopener", "allowed"), [(ANA, "host admin anonymous"), (BIA, "admin")])
def test_a_cancelling_that_another_undid_is_not_made_again(reopener, allowed):
    table = running()
    table.match.cancel(ANA)
    table.match.reopen(reopener)

    assert who_may(table, commands.Cancel()) == allowed
