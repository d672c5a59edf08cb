"""`/privacidade`, and erasing."""

from tgbot.inbound.incoming import Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.people import profiles
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.venues import Address
from tgbot.screens.kit.page_commands import (
    CONFIRMED,
    Erase,
    ShowPrivacy,
)
from tgbot.screens.kit.replies import Reply
from tgbot.screens.kit.screen import Screen
from tgbot.screens.pages import preferences as pages


def on_linked_privacy(_: str, update: UpdateContext) -> None:
    on_privacy(ShowPrivacy(), update)


def on_typed_privacy(_: Typed, update: UpdateContext) -> None:
    on_privacy(ShowPrivacy(), update)


def on_privacy(_: ShowPrivacy, update: UpdateContext) -> None:
    update.reply(pages.privacy(update.words, private=update.is_private, username=update.username))


def on_erase(command: Erase, update: UpdateContext) -> None:
    if not update.is_private:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if command.confirmed == CONFIRMED:
        profiles.erase(update.ctx, update.person)
        update.reply(Screen(update.words("erased")))
    else:
        update.reply(pages.erase_for_sure(update.words))


def undo_erasure_on_sitting_down(update: UpdateContext) -> None:
    if update.sender_id in update.ctx.newly_seated and profiles.keep_name_again(update.ctx, update.person, update.who):
        is_in_private = update.person.reachable
        page = Screen((update.own_words if is_in_private else update.words)("name-kept-again"))
        update.ctx.notify(Address(update.user_id) if is_in_private else update.address, Reply(page.to_json()))
