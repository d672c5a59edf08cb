"""The pages of `/config` and `/privacidade`."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.core import Game
from engine.registry import GAMES
from locales import Words, languages
from tgbot.matches.pace import PACES
from tgbot.matches.settings.of_a_group import ChatSettings, GroupSetting
from tgbot.matches.settings.of_a_person import OwnSetting
from tgbot.matches.settings.timezones import city_of
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import back_to_settings, fit, general, pack, page, private_link, ticked
from tgbot.screens.kit.order_commands import ShowKeptOut
from tgbot.screens.kit.page_commands import (
    CONFIRMED,
    Configure,
    Erase,
    GiveOrder,
    ListHistory,
    SetUsualMode,
    ShowDigestHours,
    ShowNight,
    ShowOrders,
    ShowPrivacy,
    ShowTimezones,
    ShowTrips,
)
from tgbot.screens.kit.screen import BLUE, RED, Button, Rows, Screen, paragraphs
from tgbot.screens.pages import nights

T = TypeVar("T")
QUIET_HOURS = ((23, 8), (22, 7), (0, 9), (0, 0))
TIMEZONES = ("America/Sao_Paulo", "America/Manaus", "America/Rio_Branco", "America/Noronha", "Europe/Lisbon", "UTC")


def group_settings(words: Words, chat: ChatSettings, kept_out: int) -> Screen:
    calendar = chat.calendar
    hours = (calendar.quiet_from, calendar.quiet_until)
    quiet = nights.quiet_in_words(words, *hours)
    pace = PACES[chat.pace]
    text = words(
        "config-group", pace=times.pace_in_full(words, pace), timezone=city_of(words, calendar.timezone), quiet=quiet
    )
    buttons = [
        _language(words),
        _setter(
            words.plain("config-pace", pace=times.pace_name(words, pace)),
            GroupSetting.PACE,
            _next(list(PACES), chat.pace),
        ),
        page(words.plain("button-usual-modes"), SetUsualMode()),
        page(fit(words.plain("config-timezone", city=city_of(words, calendar.timezone))), ShowTimezones()),
        _setter(
            words.plain("config-quiet", quiet=quiet), GroupSetting.QUIET, "{}-{}".format(*_next(QUIET_HOURS, hours))
        ),
        _switch(words, GroupSetting.QUIET_WEEKENDS, calendar.quiet_weekends),
        _setter(
            ticked(words, words("config-table-pictures"), on=chat.pictures),
            GroupSetting.PICTURES,
            "off" if chat.pictures else "on",
        ),
    ]
    if kept_out:
        buttons.append(page(words.plain("button-kept-out", count=kept_out), ShowKeptOut()))
    return Screen(text, [[button] for button in buttons])


def timezones(words: Words, *, private: bool) -> Screen:
    choices = pack((_setter(city_of(words, zone), GroupSetting.TIMEZONE, zone) for zone in TIMEZONES), most=2)
    return Screen(
        words("own-timezones" if private else "config-timezones"),
        [*choices, *nights.other_zones(words, private=private)],
    )


def own_settings(words: Words, switches: Mapping[OwnSetting, bool], digest_hour: int | None) -> Screen:
    buttons = [_language(words), *(_switch(words, name, on) for name, on in switches.items())]
    buttons += [
        page(words.plain("button-standing-orders"), ShowOrders()),
        page(words.plain("button-night"), ShowNight()),
        page(words.plain("button-digest", now=nights.digest_label(words, digest_hour)), ShowDigestHours()),
        page(words.plain("button-trips"), ShowTrips()),
    ]
    return Screen(words("config-own"), [[button] for button in buttons])


def standing_orders(words: Words, given: Mapping[str, str], opened: str) -> Screen:
    games = [game for game in GAMES.values() if game.orders]
    rows = [row for game in games for order in game.orders for row in _order(words, game, order, given, opened)]
    return Screen(
        paragraphs(words("orders"), *(words(f"{game.id}-orders") for game in games)), [*rows, back_to_settings(words)]
    )


def _order(words: Words, game: Game, order: str, given: Mapping[str, str], opened: str) -> Rows:
    """It opens into its choices. Cycling through them would act on each, in every match that is waiting."""
    names = {choice: words(f"{game.id}-choice-{choice}") for choice in game.orders[order]}
    current = given.get(order, game.orders[order][0])
    label = words.plain(f"{game.id}-order-{order}", choice=names[current])
    if order != opened:
        return [[page(label, ShowOrders(order))]]
    labels = {choice: ticked(words, name, on=choice == current) for choice, name in names.items()}
    choices = [page(text, GiveOrder(order, choice)) for choice, text in labels.items()]
    return [[page(label, ShowOrders(), style=BLUE)], *pack(choices, most=2)]


def privacy(words: Words, username: str, *, private: bool) -> Screen:
    """Erasing is confirmed in private, so that in a group nobody does it by a slip of the thumb."""
    label = words.plain("button-erase")
    erase = page(label, Erase()) if private else Button(label, url=private_link(username, "privacy"))
    return Screen(words("privacy"), [[general(words.plain("button-history-mine"), ListHistory())], [erase]])


def erase_for_sure(words: Words) -> Screen:
    erase = page(words.plain("button-erase-now"), Erase(CONFIRMED), style=RED)
    return Screen(words("erase-confirm"), [[erase], [page(words.plain("button-never-mind"), ShowPrivacy())]])


def _language(words: Words) -> Button:
    label = words.plain("config-language", language=words("language-name"))
    return _setter(label, GroupSetting.LANGUAGE, _next(languages(), words.language))


def _switch(words: Words, setting: GroupSetting | OwnSetting, on: bool) -> Button:
    return _setter(ticked(words, words(f"config-{setting}"), on=on), setting, "off" if on else "on")


def _setter(label: str, setting: GroupSetting | OwnSetting, value: str) -> Button:
    """It carries the new value, not a toggle, so a double tap sets it once."""
    return page(label, Configure(setting, value))


def _next(choices: Sequence[T], current: T) -> T:
    return choices[(choices.index(current) + 1) % len(choices)] if current in choices else choices[0]
