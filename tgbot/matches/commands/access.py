"""Who is served by a bot that keeps to certain chats."""

from collections.abc import Collection
from typing import assert_never

from storage.tables import CallRequestRow
from storage.transaction import Transaction
from tgbot.matches import commands
from tgbot.matches.commands import MatchCommand
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.match import Match


class Access:
    def __init__(self, allowed_chats: Collection[int]) -> None:
        """With no chats listed, everyone is served."""
        self.is_open_to_all = not allowed_chats
        self._listed = allowed_chats

    def serves_chat(self, tx: Transaction, chat_id: int) -> bool:
        return self.is_open_to_all or chat_id in self._allowed(tx)

    def serves_person(self, tx: Transaction, user_id: int) -> bool:
        """Says whether the person may use the whole bot. Anyone else may only play a match by invitation."""
        return self.serves_chat(tx, user_id) or tx.matches.has_played_in(user_id, self._allowed(tx))

    def will_call(self, tx: Transaction, user_id: int) -> bool:
        """Says whether the person has asked to be called to the next lobby of a group that is served."""
        return any(tx.get(CallRequestRow, (chat_id, user_id)) for chat_id in self._allowed(tx))

    def allows(self, tx: Transaction, match: Match, actor: Actor, command: MatchCommand) -> bool:
        if self.is_open_to_all or (actor.at_the_venue and self.serves_chat(tx, match.address.chat_id)):
            return True
        if actor.user_id is None:
            return False
        is_a_guest = match.snapshot().person(actor.user_id) is not None
        return (is_a_guest and _is_for_guests(command)) or self.serves_person(tx, actor.user_id)

    def _allowed(self, tx: Transaction) -> set[int]:
        """A group that became a supergroup is still served."""
        return {*self._listed, *tx.matches.successors(self._listed)}


def _is_for_guests(command: MatchCommand) -> bool:
    """Nothing that a guest may do opens a match or brings anybody else in."""
    match command:
        case commands.Rematch() | commands.IssueLink() | commands.CallRival():
            return False
        case (
            commands.PlayMove()
            | commands.BrowseMoves()
            | commands.PlanMove()
            | commands.PlanAnswer()
            | commands.GiveOrders()
            | commands.WithdrawPlan()
            | commands.Peek()
            | commands.PlayHere()
            | commands.Join()
            | commands.Leave()
            | commands.Kick()
            | commands.Decline()
            | commands.WithdrawLink()
            | commands.AddComputer()
            | commands.RemoveComputer()
            | commands.SetMode()
            | commands.ClaimFirstTurn()
            | commands.Start()
            | commands.FillAndStart()
            | commands.SetForTwo()
            | commands.StartForTwo()
            | commands.ChangePace()
            | commands.KeepPace()
            | commands.Pause()
            | commands.Resume()
            | commands.GiveTime()
            | commands.Vote()
            | commands.OpenTableMenu()
            | commands.OpenHandMenu()
            | commands.ShowTable()
            | commands.ShowHand()
            | commands.Cancel()
            | commands.Reopen()
            | commands.Spent()
            | commands.TakeHint()
            | commands.LeaveScript()
        ):
            return True
        case _:
            assert_never(command)
