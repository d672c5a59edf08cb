"""`/config`, and its buttons."""

from engine.registry import GAMES
from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.opening.options import named, unknown_option
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.settings import of_a_group, of_a_person
from tgbot.matches.settings.of_a_group import GroupSetting
from tgbot.matches.settings.of_a_person import OwnSetting
from tgbot.matches.settings.values import setting_named
from tgbot.matches.slow import nights
from tgbot.screens.kit.page_commands import (
    Configure,
    GiveOrder,
    KeepOrder,
    SetUsualMode,
    ShowClocks,
    ShowDigestHours,
    ShowNight,
    ShowOrders,
    ShowTimezones,
)
from tgbot.screens.pages import nights as night_pages
from tgbot.screens.pages import preferences as pages
from tgbot.screens.pages.usual_modes import usual_modes_page

_TYPED_IN_A_GROUP = (GroupSetting.TIMEZONE, GroupSetting.QUIET)


def on_typed_config(command: Typed, update: UpdateContext) -> None:
    settings = of_a_person.HOURS if update.is_private else _TYPED_IN_A_GROUP
    setting = named(command.argument(), "setting-{}-word", settings)
    setting = setting or named(command.argument(), "setting-{}-other-word", (OwnSetting.QUIET,))
    if command.arguments and setting is None:
        raise unknown_option(command.argument(), (update.words(f"setting-{name}-word") for name in settings))
    on_configure(Configure(setting or "", " ".join(command.arguments[1:])), update)


def on_configure(command: Configure, update: UpdateContext) -> None:
    if command.setting == OwnSetting.TIMEZONE and not command.value:
        on_timezones(ShowTimezones(), update)
        return
    if command.value or (command.setting and not update.is_private):
        choose(update, command.setting, command.value)
    if not update.is_private:
        kept_out = len(update.ctx.tx.admissions.kept_out_names(update.chat.id))
        update.reply(pages.group_settings(update.words, of_a_group.settings_of(update.chat), kept_out))
    elif command.setting == OwnSetting.DIGEST:
        on_digest_hours(ShowDigestHours(), update)
    elif command.setting in of_a_person.HOURS:
        on_night(ShowNight(), update)
    else:
        update.reply(
            pages.own_settings(update.words, of_a_person.switches_of(update.person), update.person.digest_hour)
        )


def choose(update: UpdateContext, name: str, value: str) -> None:
    if update.is_private:
        of_a_person.choose(update.ctx, update.person, setting_named(OwnSetting, name), value)
    else:
        setting = setting_named(GroupSetting, name)
        of_a_group.choose(
            update.ctx, update.chat, setting, value, by=update.sender_id, is_admin=update.incoming.is_admin
        )


def on_timezones(_: ShowTimezones, update: UpdateContext) -> None:
    update.reply(pages.timezones(update.words, private=update.is_private))


def on_clocks(_: ShowClocks, update: UpdateContext) -> None:
    update.reply(night_pages.clocks(update.words, update.ctx.now))


def on_night(_: ShowNight, update: UpdateContext) -> None:
    update.reply(night_pages.night(update.words, _own_night(update), update.ctx.now))


def on_digest_hours(_: ShowDigestHours, update: UpdateContext) -> None:
    update.reply(night_pages.digest_choices(update.words, _own_night(update)))


def _own_night(update: UpdateContext) -> night_pages.OwnNight:
    if not update.is_private:
        raise Refusal(Why.UNKNOWN_BUTTON)
    person = update.person
    home = nights.home_calendar(update.ctx, person)
    return night_pages.OwnNight(home, person.timezone is not None, person.quiet_from is not None, person.digest_hour)


def on_orders(command: ShowOrders, update: UpdateContext) -> None:
    if not update.is_private:  # Standing orders are secret.
        raise Refusal(Why.UNKNOWN_BUTTON)
    update.reply(pages.standing_orders(update.words, update.person.orders, command.opened))


def on_give_order(command: GiveOrder, update: UpdateContext) -> None:
    of_a_person.give_order(update.ctx, update.person, command.order, command.choice)
    on_orders(ShowOrders(), update)


def on_keep_order(command: KeepOrder, update: UpdateContext) -> Answer:
    of_a_person.give_order(update.ctx, update.person, command.order, command.choice)
    return update.toast("order-kept")._replace(alert=True)


def on_usual_mode(command: SetUsualMode, update: UpdateContext) -> None:
    game = GAMES.get(command.game)
    if update.is_private or (command.game and (not game or command.mode not in game.modes)):
        raise Refusal(Why.UNKNOWN_BUTTON)
    if game:
        of_a_group.choose_usual_mode(update.chat, game, command.mode, on=command.on, is_admin=update.incoming.is_admin)
    update.reply(usual_modes_page(update.words, update.chat.usual_modes))
