"""Following a group when it is renamed, moves, or shuts the bot out."""

from storage.tables import ChatRow, RatingRow
from tgbot.matches.context import STALE_BUTTONS_MENDED_FOR, Context

_SETTINGS = {"language", "pace", "timezone", "quiet_from", "quiet_until", "quiet_weekends", "pictures"}


def enrol(ctx: Context, chat_id: int, title: str) -> ChatRow:
    """The chat as it is now: an update from a group that has moved counts for its supergroup."""
    chat = ctx.tx.get(ChatRow, chat_id)
    if chat is None:
        return ctx.tx.add_parent(ChatRow(id=chat_id, title=title, language=ctx.config.language))
    if chat.moved_to:
        return ctx.tx.get(ChatRow, chat.moved_to) or chat
    if chat.title != title:
        chat.title = title
        _refresh(ctx, chat)
    return chat


def hear_from(ctx: Context, chat: ChatRow) -> None:
    """Any sign of life is a reason to try again what the chat refused."""
    if chat.refused:
        chat.refused = False
        _deliver_again(ctx, chat)
        for match in ctx.cancelled_in(chat.id, within=STALE_BUTTONS_MENDED_FOR):  # its table may have live buttons
            match.touch()


def note_refusal(ctx: Context, chat_id: int) -> None:
    if chat := ctx.tx.get(ChatRow, chat_id):
        chat.refused = True


def migrate(ctx: Context, old_id: int, new_id: int) -> None:
    old = ctx.tx.get(ChatRow, old_id)
    if old is None or old.moved_to:
        return
    new = enrol(ctx, new_id, old.title)
    new.sqlmodel_update(old.model_dump(include=_SETTINGS))
    old.moved_to = new_id
    ctx.tx.matches.move_chat(old_id, new_id)
    for rating, _ in ctx.tx.ratings.in_chat(old_id):
        if not ctx.tx.get(RatingRow, (new_id, rating.game, rating.user_id)):
            rating.chat_id = new_id
    for notice in ctx.tx.outbox.notices(old_id):
        notice.chat_id = new_id
        if notice.details.get("replaces"):  # in the new chat that id is another message, perhaps the table
            notice.details = notice.details | {"replaces": None}
    _deliver_again(ctx, new)


def leave_topic(ctx: Context, chat_id: int, topic: int) -> None:
    """The topic was deleted, so its matches go on in General."""
    for match in ctx.matches_at(chat_id, topic):
        match.row.topic = None
        match.row.table_reposts += 1
        match.touch()
    for notice in ctx.tx.outbox.notices(chat_id):
        if notice.topic == topic and notice.match_id:
            notice.topic = None
            ctx.resend(notice)


def _deliver_again(ctx: Context, chat: ChatRow) -> None:
    _refresh(ctx, chat)
    for notice in ctx.tx.outbox.notices(chat.id):
        ctx.resend(notice)


def _refresh(ctx: Context, chat: ChatRow) -> None:
    for match in ctx.matches_in(chat.id):
        match.touch()
