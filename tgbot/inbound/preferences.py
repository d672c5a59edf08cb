"""`/config` and `/privacidade`, with their buttons."""

from tgbot.inbound.handlers import handle, typed
from tgbot.inbound.incoming import Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import chat_settings, people
from tgbot.matches.options import named, unknown_option
from tgbot.matches.refusal import Refusal
from tgbot.screens import preferences as pages
from tgbot.screens.page_commands import CONFIRMED, Configure, Erase, GiveOrder, ShowOrders, ShowPrivacy, ShowTimezones
from tgbot.screens.screen import Screen

_TYPED_SETTINGS = ("timezone", "quiet")


@typed(Verb.CONFIG)
def _typed_config(command: Typed, update: UpdateContext) -> None:
    setting = named(command.argument(), "setting-{}-word", _TYPED_SETTINGS)
    if command.arguments and setting is None:
        raise unknown_option(command.argument(), (update.words(f"setting-{name}-word") for name in _TYPED_SETTINGS))
    _configure(Configure(setting or "", " ".join(command.arguments[1:])), update)


@handle.register
def _configure(command: Configure, update: UpdateContext) -> None:
    if command.setting:
        choose(update, command.setting, command.value)
    if update.is_private:
        update.reply(pages.own_settings(update.words, {name: getattr(update.person, name) for name in people.SWITCHES}))
    else:
        update.reply(pages.group_settings(update.words, chat_settings.settings_of(update.chat)))


def choose(update: UpdateContext, setting: str, value: str) -> None:
    if update.is_private and setting not in _TYPED_SETTINGS:
        people.choose(update.ctx, update.person, setting, value)
    else:
        is_admin = update.is_private or update.incoming.is_admin
        chat_settings.choose(update.ctx, update.chat, setting, value, is_admin=is_admin)


@handle.register
def _timezones(_: ShowTimezones, update: UpdateContext) -> None:
    update.reply(pages.timezones(update.words))


@handle.register
def _orders(command: ShowOrders, update: UpdateContext) -> None:
    if not update.is_private:  # they are a secret
        raise Refusal("unknown-button")
    update.reply(pages.standing_orders(update.words, update.person.orders, command.opened))


@handle.register
def _give_order(command: GiveOrder, update: UpdateContext) -> None:
    people.give_order(update.ctx, update.person, command.order, command.choice)
    _orders(ShowOrders(), update)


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
