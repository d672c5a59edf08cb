"""Commands and buttons that belong to no one match."""

from collections.abc import Callable

from engine.registry import GAMES
from locales import strip_markup
from tgbot.inbound import opening, preferences
from tgbot.inbound.intent import Answer
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import controls, ranking
from tgbot.matches.match import Match
from tgbot.matches.options import fold
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import Presence, Status
from tgbot.screens import guide, listings, rankings
from tgbot.screens.screen import Screen

MOST_HANDS_AT_ONCE = 3


def _hello(update: UpdateContext) -> None:
    """`/start`. Its link can be forwarded to anyone, so it only ever shows people what is theirs."""
    subject, _, detail = update.argument().partition("_")
    if update.is_private and subject == "rules" and detail in GAMES:
        update.reply(guide.rules_page(update.words, detail, 1))
    elif update.is_private and subject == "matches":
        _matches(update)
    elif update.is_private and subject == "privacy":
        preferences.privacy(update)
    elif update.is_private and (mine := _with_a_hand(update)):
        _send_hands(update, [match for match in mine if match.id == detail] or mine)
    elif update.is_private and update.ctx.matches_of(update.user_id, (Status.LOBBY,)):
        update.reply(Screen(update.words("welcome-seated")))
    else:
        _welcome(update)


def _welcome(update: UpdateContext) -> None:
    update.reply(guide.welcome(update.words, update.username, private=update.is_private))


def _speak(update: UpdateContext) -> None:
    preferences.choose(update, "language", update.argument())
    _welcome(update)


def _hands(update: UpdateContext) -> None:
    mine = [match for match in _with_a_hand(update) if update.is_private or update.is_in_chat_of(match)]
    if not mine:
        raise Refusal("no-hand")
    _send_hands(update, mine)
    if not update.person.reachable:
        update.reply(guide.invitation(update.words, update.username, "hello"))


def _with_a_hand(update: UpdateContext) -> list[Match]:
    running = update.ctx.matches_of(update.user_id, (Status.RUNNING,))
    return [match for match in running if (seat := match.find_seat(update.user_id)) and seat.presence != Presence.GONE]


def _send_hands(update: UpdateContext, matches: list[Match]) -> None:
    if len(matches) > MOST_HANDS_AT_ONCE:
        _matches(update)
        return
    for match in matches:
        controls.summon_hand(match, update.user_id)


def _matches(update: UpdateContext) -> None:
    """Always in private: the list names a person's other groups."""
    if not update.person.reachable:
        update.reply(guide.invitation(update.words, update.username, "matches"))
        return
    presenters = [update.presenter(match, personal=True) for match in update.ctx.matches_of(update.user_id)]
    update.reply_in_private(listings.my_matches(update.own_words, presenters))
    if not update.is_private:
        update.reply(Screen(update.words("matches-in-private")))


def _rules(update: UpdateContext) -> None:
    game_id, page = fold(update.argument()), update.argument(1)
    if game_id in GAMES:
        update.reply(guide.rules_page(update.words, game_id, int(page) if page.isascii() and page.isdigit() else 1))
    else:
        update.reply(guide.rules_index(update.words))


def _ranking(update: UpdateContext) -> None:
    if update.is_private:
        update.reply(rankings.own_record(update.words, ranking.of_person(update.ctx, update.user_id)))
    else:
        update.reply(rankings.group_ranking(update.words, ranking.of_chat(update.ctx, update.chat.id)))


def _record(update: UpdateContext) -> Answer:
    standings = ranking.of_person(update.ctx, update.user_id, update.chat.id)
    return Answer(strip_markup(rankings.record_in_brief(update.own_words, standings)), alert=True)


COMMANDS: dict[str, Callable[[UpdateContext], Answer | None]] = {
    "hello": _hello,
    "hand": _hands,
    "matches": _matches,
    "ranking": _ranking,
    "rules": _rules,
    "help": lambda update: update.reply(guide.help_page(update.words)),
    "config": preferences.by_command,
    "privacy": preferences.privacy,
}
TAPS: dict[str, Callable[[UpdateContext], Answer | None]] = {
    "new": opening.by_button,
    "speak": _speak,
    "rules": _rules,
    "ranking": _ranking,
    "record": _record,
    "config": preferences.by_button,
    "timezones": preferences.timezones,
    "orders": preferences.orders,
    "order": preferences.give_order,
    "privacy": preferences.privacy,
    "erase": preferences.erase,
}
