"""`/config` and `/privacidade`, with their buttons."""

from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import chat_settings, people
from tgbot.matches.options import named, unknown_option
from tgbot.matches.refusal import Refusal
from tgbot.screens import preferences as pages
from tgbot.screens.screen import Screen

_TYPED_SETTINGS = ("timezone", "quiet")


def by_command(update: UpdateContext) -> None:
    if word := update.argument():
        setting = named(word, "setting-{}-word", _TYPED_SETTINGS)
        if setting is None:
            raise unknown_option(word, (update.words(f"setting-{name}-word") for name in _TYPED_SETTINGS))
        choose(update, setting, " ".join(update.intent.arguments[1:]))
    _show(update)


def by_button(update: UpdateContext) -> None:
    if update.argument():
        choose(update, update.argument(), update.argument(1))
    _show(update)


def choose(update: UpdateContext, setting: str, value: str) -> None:
    if update.is_private and setting not in _TYPED_SETTINGS:
        people.choose(update.ctx, update.person, setting, value)
    else:
        chat_settings.choose(
            update.ctx, update.chat, setting, value, is_admin=update.is_private or update.intent.is_admin
        )


def timezones(update: UpdateContext) -> None:
    update.reply(pages.timezones(update.words))


def orders(update: UpdateContext) -> None:
    _show_orders(update, opened=update.argument())


def give_order(update: UpdateContext) -> None:
    people.give_order(update.ctx, update.person, update.argument(), update.argument(1))
    _show_orders(update, opened="")


def privacy(update: UpdateContext) -> None:
    update.reply(pages.privacy(update.words, private=update.is_private, username=update.username))


def erase(update: UpdateContext) -> None:
    if not update.is_private:
        raise Refusal("unknown-button")
    if update.argument() == pages.CONFIRMED:
        people.erase(update.ctx, update.user_id)
        update.reply(Screen(update.words("erased")))
    else:
        update.reply(pages.erase_for_sure(update.words))


def _show(update: UpdateContext) -> None:
    if update.is_private:
        update.reply(pages.own_settings(update.words, {name: getattr(update.person, name) for name in people.SWITCHES}))
    else:
        update.reply(pages.group_settings(update.words, chat_settings.settings_of(update.chat)))


def _show_orders(update: UpdateContext, opened: str) -> None:
    if not update.is_private:  # they are a secret
        raise Refusal("unknown-button")
    update.reply(pages.standing_orders(update.words, update.person.orders, opened))
