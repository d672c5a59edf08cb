"""Following a group when it is renamed, moves, loses a member or its topics, or restricts the bot."""

from dataclasses import asdict

from storage.states import Presence, ThreadKind
from storage.tables import ChatRow
from tgbot.matches import journal
from tgbot.matches.context import STALE_BUTTONS_MENDED_FOR, Context
from tgbot.matches.daily import members
from tgbot.matches.match import Match, Removers
from tgbot.matches.opening import group_tables
from tgbot.matches.operator import blocks
from tgbot.matches.pace import DAY, MINUTE, REOPENING_LASTS
from tgbot.matches.venues import Address

# A finished match notes who leaves its group for this long. Later it cannot tell who is still there.
LEAVERS_NOTED_FOR = 7 * DAY
# A ban is assumed to last this long, since no update says when a group allows photos to all its members again.
PHOTO_BAN_LASTS = 15 * MINUTE
# Every other column, a new setting too, follows a group that becomes a supergroup.
_OF_ONE_CHAT = {"id", "title", "refused", "photos_banned_until", "moved_to"}


def enrol(ctx: Context, chat_id: int, title: str) -> ChatRow:
    """Returns the chat's row, and creates it if it is new. A group that has moved gives its supergroup's row."""
    chat = ctx.tx.get(ChatRow, chat_id)
    if chat is None:
        return ctx.tx.add_parent(ChatRow(id=chat_id, title=title, language=ctx.config.language))
    if chat.moved_to:
        return ctx.tx.get(ChatRow, chat.moved_to) or chat
    if title and chat.title != title:
        chat.title = title
        _refresh(ctx, chat)
    return chat


def hear_from(ctx: Context, chat: ChatRow) -> None:
    """Any update from a chat that refused the bot's messages is a reason to try them again."""
    if chat.refused:
        chat.refused = False
        _deliver_again(ctx, chat)
        mend_ended_matches(ctx, chat.id)


def mend_ended_matches(ctx: Context, chat_id: int) -> None:
    """A match that ended while the chat was closed to the bot may still show its buttons there."""
    for match_id in ctx.tx.matches.ended_and_behind_in(chat_id, since=ctx.now - STALE_BUTTONS_MENDED_FOR):
        if ended := ctx.find_match(match_id):
            ended.settle()


def note_refusal(ctx: Context, chat_id: int) -> None:
    if chat := ctx.tx.get(ChatRow, chat_id):
        chat.refused = True


def note_photo_ban(ctx: Context, chat_id: int, match_id: str | None) -> None:
    """`match_id` is the match whose picture was refused. It is redrawn too, even if it has ended."""
    if chat := ctx.tx.get(ChatRow, chat_id):
        chat.photos_banned_until = ctx.now + PHOTO_BAN_LASTS
        _refresh(ctx, chat)
    if match := ctx.find_match(match_id) if match_id else None:
        match.settle()


def forget_photo_ban(ctx: Context, chat: ChatRow) -> None:
    if chat.photos_banned_until:
        chat.photos_banned_until = 0
        _refresh(ctx, chat)


def has_pictures(ctx: Context, chat: ChatRow) -> bool:
    return ctx.config.pictures and chat.pictures and ctx.now >= chat.photos_banned_until


def migrate(ctx: Context, old_id: int, new_id: int) -> None:
    old = ctx.tx.get(ChatRow, old_id)
    if old and not old.moved_to:
        _move(ctx, old, new_id)
    blocks.follow_a_move(ctx, old_id, new_id)


def _move(ctx: Context, old: ChatRow, new_id: int) -> None:
    new = enrol(ctx, new_id, old.title)
    new.sqlmodel_update(old.model_dump(exclude=_OF_ONE_CHAT))
    old.moved_to = new_id
    ctx.tx.groups.move(old.id, new)
    for notice in ctx.tx.outbox.notices(old.id):
        notice.chat_id = new_id
        if notice.details.get("replaces"):  # In the new chat that id belongs to another message, perhaps the table.
            notice.details = notice.details | {"replaces": None}
    _deliver_again(ctx, new)


def leave_thread(ctx: Context, address: Address) -> None:
    """The thread is gone, so its matches go on in the chat itself."""
    for match in ctx.matches_in(address.chat_id):
        if match.address == address:
            match.leave_thread()
            if not address.is_private:
                group_tables.number_tables(ctx, match)
    for tournament in ctx.tournaments_to_show_in(address.chat_id):
        if tournament.address == address:
            tournament.row.thread_id = None
            tournament.repost()
    for notice in ctx.tx.outbox.notices(address.chat_id):
        if address.thread and notice.thread_id == address.thread.id and notice.match_id:
            notice.thread_id = None
            ctx.resend(notice)


def leave_topics(ctx: Context, chat_id: int) -> None:
    """The group has no topics, so any match that was in one goes on in the chat itself."""
    addresses = [one.address for one in ctx.matches_in(chat_id)] + [one.address for one in ctx.tournaments_in(chat_id)]
    for address in dict.fromkeys(addresses):
        if address.thread and address.thread.kind is ThreadKind.TOPIC:
            leave_thread(ctx, address)


def lose_member(ctx: Context, chat_id: int, user_id: int, removers: Removers | None = None) -> None:
    """`removers` is None for someone who left by themselves."""
    members.forget(ctx.tx, chat_id, user_id)
    ctx.changes.leavers.add((chat_id, user_id))
    for match in matches_still_playable(ctx, chat_id):
        if (player := match.snapshot().player_of(user_id)) and player.presence is not Presence.GONE:
            if removers is None:
                match.absences.leave(user_id, Presence.GONE)
            else:
                match.removals.put_out(user_id, removers)
        elif match.lobby.awaits(user_id):
            match.note(journal.LeftGroup(user_id))
    for tournament in ctx.tournaments_in(chat_id):
        if removers is not None and any(map(tournament.entrant, removers.user_ids)):
            tournament.remove(user_id, removers)
        tournament.note_presence(user_id, is_in=False)
    left = journal.LeftGroup(user_id)
    entry = {"kind": left.tag, "details": asdict(left), "written_at": ctx.now}
    ctx.tx.matches.note_in_finished(user_id, chat_id, ctx.now - LEAVERS_NOTED_FOR, entry)


def matches_still_playable(ctx: Context, chat_id: int) -> list[Match]:
    return [*ctx.matches_in(chat_id), *ctx.cancelled_in(chat_id, within=REOPENING_LASTS)]


def _deliver_again(ctx: Context, chat: ChatRow) -> None:
    _refresh(ctx, chat)
    for notice in ctx.tx.outbox.notices(chat.id):
        ctx.resend(notice)


def _refresh(ctx: Context, chat: ChatRow) -> None:
    for match in ctx.matches_in(chat.id):
        match.settle()
    for tournament in ctx.tournaments_to_show_in(chat.id):
        tournament.redraw()
