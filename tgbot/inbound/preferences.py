"""`/config` and `/privacidade`, with their buttons."""

from tgbot.inbound.visit import Visit
from tgbot.matches import chat_settings, people
from tgbot.matches.options import named, unknown_option
from tgbot.matches.refusal import Refusal
from tgbot.screens import preferences as pages
from tgbot.screens.screen import Screen

_TYPED_SETTINGS = ("timezone", "quiet")


def by_command(visit: Visit) -> None:
    if word := visit.argument():
        setting = named(word, "setting-{}-word", _TYPED_SETTINGS)
        if setting is None:
            raise unknown_option(word, (visit.words(f"setting-{name}-word") for name in _TYPED_SETTINGS))
        choose(visit, setting, " ".join(visit.intent.arguments[1:]))
    _show(visit)


def by_button(visit: Visit) -> None:
    if visit.argument():
        choose(visit, visit.argument(), visit.argument(1))
    _show(visit)


def choose(visit: Visit, setting: str, value: str) -> None:
    if visit.is_private and setting not in _TYPED_SETTINGS:
        people.choose(visit.ctx, visit.person, setting, value)
    else:
        chat_settings.choose(visit.ctx, visit.chat, setting, value, is_admin=visit.is_private or visit.intent.is_admin)


def timezones(visit: Visit) -> None:
    visit.reply(pages.timezones(visit.words))


def orders(visit: Visit) -> None:
    _show_orders(visit, opened=visit.argument())


def give_order(visit: Visit) -> None:
    people.give_order(visit.ctx, visit.person, visit.argument(), visit.argument(1))
    _show_orders(visit, opened="")


def privacy(visit: Visit) -> None:
    visit.reply(pages.privacy(visit.words, private=visit.is_private, username=visit.username))


def erase(visit: Visit) -> None:
    if not visit.is_private:
        raise Refusal("unknown-button")
    if visit.argument() == pages.CONFIRMED:
        people.erase(visit.ctx, visit.user_id)
        visit.reply(Screen(visit.words("erased")))
    else:
        visit.reply(pages.erase_for_sure(visit.words))


def _show(visit: Visit) -> None:
    if visit.is_private:
        visit.reply(pages.own_settings(visit.words, {name: getattr(visit.person, name) for name in people.SWITCHES}))
    else:
        visit.reply(pages.group_settings(visit.words, chat_settings.settings_of(visit.chat)))


def _show_orders(visit: Visit, opened: str) -> None:
    if not visit.is_private:  # they are a secret
        raise Refusal("unknown-button")
    visit.reply(pages.standing_orders(visit.words, visit.person.orders, opened))
