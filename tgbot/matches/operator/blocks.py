"""Blocking a person or a group, so that nobody is left waiting for them."""

from storage.states import Ending, Presence, Status
from storage.tables import BlockRow, ChatRow
from tgbot.matches.context import Context
from tgbot.matches.pace import REOPENING_LASTS


def block(ctx: Context, asked_id: int) -> None:
    blocked_id = ctx.tx.blocks.current_id(asked_id)
    _add(ctx, blocked_id, ctx.tx.blocks.former_id(blocked_id), ctx.now)


def unblock(ctx: Context, asked_id: int) -> None:
    if row := ctx.tx.get(BlockRow, ctx.tx.blocks.current_id(asked_id)):
        ctx.tx.delete(row)
        publish(ctx)


def follow_a_move(ctx: Context, old_id: int, new_id: int) -> None:
    """The old id stays blocked too, since a button in the old group acts on the new one."""
    if old := ctx.tx.get(BlockRow, old_id):
        ctx.tx.delete(old)
        _add(ctx, new_id, old_id, old.blocked_at)
    elif new := ctx.tx.get(BlockRow, new_id):
        _add(ctx, new_id, old_id, new.blocked_at)


def publish(ctx: Context) -> None:
    """The bot keeps the blocks in memory, so that checking one costs no query."""
    ctx.changes.blocked = ctx.tx.blocks.ids()


def _add(ctx: Context, blocked_id: int, former_id: int | None, moment: float) -> None:
    row = ctx.tx.get(BlockRow, blocked_id) or ctx.tx.add_parent(BlockRow(id=blocked_id, blocked_at=moment))
    row.former_id = former_id or row.former_id
    if blocked_id > 0:
        _unseat(ctx, blocked_id)
    else:
        _close_group(ctx, blocked_id)
    publish(ctx)


def _unseat(ctx: Context, user_id: int) -> None:
    for match in (*ctx.matches_of(user_id), *ctx.cancelled_for(user_id, within=REOPENING_LASTS)):
        if (seat := match.seats.find(user_id)) and seat.presence is not Presence.GONE:
            match.absences.leave(user_id, Presence.GONE)
    for lobby in ctx.lobbies_that_may_name(user_id):
        if lobby.lobby.awaits(user_id):
            lobby.lobby.decline(user_id)
    for tournament in ctx.tournaments_of(user_id):
        tournament.note_presence(user_id, is_in=False)
    ctx.tx.call_requests.forget_person(user_id)


def _close_group(ctx: Context, chat_id: int) -> None:
    for tournament in ctx.tournaments_in(chat_id):
        tournament.cancel(Ending.CANCELLED)
    for match in ctx.matches_in(chat_id):
        if match.status is Status.RUNNING and not match.purpose.stands_alone:
            match.leave_tournament()
        match.cancel(None)
    if chat := ctx.tx.get(ChatRow, chat_id):
        chat.champions_due_at = None
