"""Commands in buttons. Those that a release sent are pressed for years."""

from dataclasses import MISSING, fields
from typing import get_args

import pytest

from tgbot.matches import commands as match
from tgbot.matches.commands import ForMatch, MatchCommand
from tgbot.screens.kit import page_commands as page
from tgbot.screens.kit.button_data import pack, unpack
from tgbot.screens.kit.page_commands import PageCommand

MATCH_ID = "abcdefghij"
SENT_BY_1_0 = {
    "m:#:12:pair pudim cafe": match.PlayMove(12, "pair pudim cafe"),
    "m:#:0:refill": match.PlayMove(0, "refill"),
    "v:#:3:steal 1": match.BrowseMoves(3, "steal 1"),
    "v:#:3:": match.BrowseMoves(3, ""),
    "r:#:7:discard pudim": match.PlanMove(7, "discard pudim"),
    "a:#:unplan": match.WithdrawPlan(),
    "a:#:peek": match.Peek(),
    "a:#:join": match.Join(),
    "a:#:leave": match.Leave(),
    "a:#:robot:hard": match.AddComputer("hard"),
    "a:#:unrobot:grandma": match.RemoveComputer("grandma"),
    "a:#:mode:short:on": match.SetMode("short", on=True),
    "a:#:mode:short:off": match.SetMode("short", on=False),
    "a:#:first": match.ClaimFirstTurn(),
    "a:#:start": match.Start(),
    "a:#:fill:medium": match.FillAndStart("medium"),
    "a:#:pace:family": match.ChangePace("family"),
    "a:#:pause": match.Pause(),
    "a:#:resume": match.Resume(),
    "a:#:time:1803913320": match.GiveTime(1803913320),
    "a:#:vote:4": match.Vote(4),
    "a:#:menu:options": match.OpenTableMenu("options"),
    "a:#:menu:": match.OpenTableMenu(""),
    "a:#:mine:plan discard": match.OpenHandMenu("plan discard"),
    "a:#:mine:": match.OpenHandMenu(""),
    "a:#:table": match.ShowTable(),
    "a:#:hand": match.ShowHand(),
    "a:#:cancel": match.Cancel(),
    "a:#:undo": match.Reopen(),
    "a:#:again": match.Rematch(),
    "g:new:cafe": page.OpenMatch("cafe"),
    "g:new:trio:unhurried": page.OpenMatch("trio", "unhurried"),
    "g:ranking": page.ShowRanking(),
    "g:record": page.ShowOwnRatings(),
    "g:rules": page.ShowRules(),
    "g:rules:cafe:1": page.ShowRules("cafe", 1),
    "g:orders": page.ShowOrders(),
    "p:speak:en": page.Speak("en"),
    "p:rules": page.ShowRules(),
    "p:rules:trio:2": page.ShowRules("trio", 2),
    "p:config": page.Configure(),
    "p:config:quiet:23-8": page.Configure("quiet", "23-8"),
    "p:config:timezone:America/Sao_Paulo": page.Configure("timezone", "America/Sao_Paulo"),
    "p:config:pictures:off": page.Configure("pictures", "off"),
    "p:timezones": page.ShowTimezones(),
    "p:orders": page.ShowOrders(),
    "p:orders:dodge": page.ShowOrders("dodge"),
    "p:order:dodge:always": page.GiveOrder("dodge", "always"),
    "p:privacy": page.ShowPrivacy(),
    "p:erase": page.Erase(),
    "p:erase:now": page.Erase("now"),
}


def addressed(command):
    return ForMatch(MATCH_ID, command) if isinstance(command, MatchCommand) else command


@pytest.mark.parametrize(("data", "command"), SENT_BY_1_0.items(), ids=list(SENT_BY_1_0))
def test_a_released_button_means_what_it_meant_and_is_packed_to_the_same_bytes(data, command):
    data = data.replace("#", MATCH_ID)

    assert unpack(data).command == addressed(command)
    assert pack(addressed(command), closes_its_message=data.startswith("p")) == data


@pytest.mark.parametrize("kind", [*get_args(MatchCommand), *get_args(PageCommand)], ids=lambda kind: kind.__name__)
def test_every_command_comes_back_from_its_button(kind):
    for samples in ({int: 5_000_000_001, str: "a b", bool: True}, {int: 0, str: "é", bool: False}):
        every = {field.name: samples[field.type] for field in fields(kind)}
        needed = {field.name: every[field.name] for field in fields(kind) if field.default is MISSING}
        for command in (addressed(kind(**every)), addressed(kind(**needed))):
            for closes in (False, True):
                assert unpack(pack(command, closes_its_message=closes)).command == command


@pytest.mark.parametrize("data", ["", "x:y", "a:id", "a:id:nothing", "m:id:-1:yield", "a:id:vote:²", "g:rules\0"])
def test_data_that_no_button_carries_is_no_command(data):
    assert unpack(data) is None


def test_a_command_too_long_for_a_button_is_not_packed():
    with pytest.raises(ValueError, match="64 bytes"):
        pack(page.Speak("é" * 29))
