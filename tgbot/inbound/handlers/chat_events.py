"""What Telegram tells the bot about a chat."""

from tgbot.inbound.incoming import BotAdded, BotBlocked, GroupMoved, MemberLeft, MembersJoined, RightsChanged
from tgbot.inbound.questions import WhoIsAnAdmin
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.daily import members
from tgbot.matches.match import Removers
from tgbot.matches.order import removing
from tgbot.matches.people import groups, profiles
from tgbot.screens.pages import guide


def on_added(_: BotAdded, update: UpdateContext) -> None:
    """A group with an open match gets no welcome: the bot was put back, or the group has just moved."""
    groups.forget_photo_ban(update.ctx, update.chat)
    if not update.ctx.matches_in(update.chat.id):
        update.reply(guide.welcome(update.words, update.username, private=False))


def on_rights_changed(_: RightsChanged, update: UpdateContext) -> None:
    groups.forget_photo_ban(update.ctx, update.chat)


def on_moved(event: GroupMoved, update: UpdateContext) -> None:
    groups.migrate(update.ctx, event.old_id, event.new_id)


def on_left(event: MemberLeft, update: UpdateContext) -> None:
    groups.lose_member(
        update.ctx, update.chat.id, event.user_id, _removers(event, update) if event.was_put_out else None
    )


def _removers(event: MemberLeft, update: UpdateContext) -> Removers:
    """An admin can act anonymously or through another bot, so then every admin who could gain is held to account."""
    if event.put_out_by:
        return Removers((event.put_out_by,))
    admins = update.incoming.admins
    if admins is None and (rivals := removing.who_could_gain(update.ctx, update.chat.id, event.user_id)):
        raise WhoIsAnAdmin(update.chat.id, sorted(rivals))
    return Removers(admins or (), is_certain=False)


def on_joined(event: MembersJoined, update: UpdateContext) -> None:
    for user_id in event.user_ids:
        members.note_return(update.ctx.tx, update.chat.id, user_id)
        update.entry.access.note_membership(update.ctx, update.chat.id, user_id, is_inside=True)


def on_blocked(_: BotBlocked, update: UpdateContext) -> None:
    profiles.set_reachable(update.ctx, update.user_id, False)
