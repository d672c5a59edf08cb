"""Who is served by a bot that keeps to certain chats."""

from collections.abc import Collection
from typing import assert_never

from storage.tables import CallRequestRow, ChatRow, MemberPassRow
from storage.transaction import Transaction
from tgbot.matches import commands
from tgbot.matches.commands import MatchCommand
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.opening import lobbies


class Access:
    def __init__(self, allowed_chats: Collection[int]) -> None:
        """With no chats listed, everyone is served."""
        self.is_open_to_all = not allowed_chats
        self._listed = allowed_chats

    def serves_chat(self, tx: Transaction, chat_id: int) -> bool:
        return self.is_open_to_all or chat_id in self._allowed(tx)

    def serves_person(self, tx: Transaction, user_id: int) -> bool:
        """Says whether the person may use the whole bot. Anyone else may only play a match by invitation."""
        return self.serves_for_good(tx, user_id) or self.last_seen_in_a_group(tx, user_id) is not None

    def serves_for_good(self, tx: Transaction, user_id: int) -> bool:
        """Says whether the person is served with no need to show that they are still in a group."""
        return self.serves_chat(tx, user_id) or tx.matches.has_played_in(user_id, self._open_to(tx, user_id))

    def last_seen_in_a_group(self, tx: Transaction, user_id: int) -> float | None:
        return tx.admissions.last_seen_in(user_id, self._open_to(tx, user_id))

    def groups_open_to(self, tx: Transaction, user_id: int) -> list[int]:
        """Returns the groups, by their present ids, in which being a member would have this person served."""
        chats = ((chat_id, tx.get(ChatRow, chat_id)) for chat_id in self._open_to(tx, user_id) if chat_id < 0)
        return sorted(chat_id for chat_id, chat in chats if not (chat and chat.moved_to))

    def note_membership(self, ctx: Context, chat_id: int, user_id: int, *, is_inside: bool) -> None:
        if self.is_open_to_all:
            return
        row = ctx.tx.get(MemberPassRow, (chat_id, user_id))
        if row and is_inside:
            row.seen_at = ctx.now
        elif row:
            ctx.tx.delete(row)
        elif is_inside:
            ctx.tx.add_parent(MemberPassRow(chat_id=chat_id, user_id=user_id, seen_at=ctx.now))

    def will_call(self, tx: Transaction, user_id: int) -> bool:
        """Says whether the person has asked to be called to the next lobby of a group that is served."""
        return any(tx.get(CallRequestRow, (chat_id, user_id)) for chat_id in self._allowed(tx))

    def allows(self, ctx: Context, match: Match, actor: Actor, command: MatchCommand) -> bool:
        if self.is_open_to_all or (actor.at_the_venue and self.serves_chat(ctx.tx, match.address.chat_id)):
            return True
        if actor.user_id is None:
            return False
        if isinstance(command, commands.Rematch) and lobbies.rematch_to_join(ctx, match, actor.user_id):
            command = commands.Join()
        is_a_guest = match.snapshot().person(actor.user_id) is not None
        return (is_a_guest and _is_for_guests(command)) or self.serves_person(ctx.tx, actor.user_id)

    def _open_to(self, tx: Transaction, user_id: int) -> set[int]:
        return self._allowed(tx) - set(tx.admissions.groups_keeping_out(user_id))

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
