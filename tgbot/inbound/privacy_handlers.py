"""`/privacidade`, and erasing."""

from tgbot.inbound.handlers import handle, linked, typed
from tgbot.inbound.incoming import Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import people
from tgbot.matches.refusal import Refusal
from tgbot.screens import preferences as pages
from tgbot.screens.page_commands import (
    CONFIRMED,
    Erase,
    ShowPrivacy,
)
from tgbot.screens.screen import Screen


@linked("privacy")
def _linked_privacy(_: str, update: UpdateContext) -> None:
    _privacy(ShowPrivacy(), update)


@typed(Verb.PRIVACY)
def _typed_privacy(_: Typed, update: UpdateContext) -> None:
    _privacy(ShowPrivacy(), update)


@handle.register
def _privacy(_: ShowPrivacy, update: UpdateContext) -> None:
    update.reply(pages.privacy(update.words, private=update.is_private, username=update.username))


@handle.register
def _erase(command: Erase, update: UpdateContext) -> None:
    if not update.is_private:
        raise Refusal("unknown-button")
    if command.confirmed == CONFIRMED:
        people.erase(update.ctx, update.user_id)
        update.reply(Screen(update.words("erased")))
    else:
        update.reply(pages.erase_for_sure(update.words))
