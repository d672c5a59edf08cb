"""Commands and buttons that belong to no one match."""

from collections.abc import Callable

from engine.registry import GAMES
from locales import strip_markup
from tgbot.inbound import opening, preferences
from tgbot.inbound.intent import Answer
from tgbot.inbound.visit import Visit
from tgbot.matches import controls, ranking
from tgbot.matches.match import Match
from tgbot.matches.options import fold
from tgbot.matches.refusal import Refusal
from tgbot.matches.scene import Presence, Status
from tgbot.screens import guide, listings, rankings
from tgbot.screens.screen import Screen

MOST_HANDS_AT_ONCE = 3


def _hello(visit: Visit) -> None:
    """`/start`. Its link can be forwarded to anyone, so it only ever shows people what is theirs."""
    subject, _, detail = visit.argument().partition("_")
    if visit.is_private and subject == "rules" and detail in GAMES:
        visit.reply(guide.rules_page(visit.words, detail, 1))
    elif visit.is_private and subject == "matches":
        _matches(visit)
    elif visit.is_private and subject == "privacy":
        preferences.privacy(visit)
    elif visit.is_private and (mine := _with_a_hand(visit)):
        _send_hands(visit, [match for match in mine if match.id == detail] or mine)
    elif visit.is_private and visit.ctx.matches_of(visit.user_id, (Status.LOBBY,)):
        visit.reply(Screen(visit.words("welcome-seated")))
    else:
        _welcome(visit)


def _welcome(visit: Visit) -> None:
    visit.reply(guide.welcome(visit.words, visit.username, private=visit.is_private))


def _speak(visit: Visit) -> None:
    preferences.choose(visit, "language", visit.argument())
    _welcome(visit)


def _hands(visit: Visit) -> None:
    mine = [match for match in _with_a_hand(visit) if visit.is_private or visit.is_in_chat_of(match)]
    if not mine:
        raise Refusal("no-hand")
    _send_hands(visit, mine)
    if not visit.person.reachable:
        visit.reply(guide.invitation(visit.words, visit.username, "hello"))


def _with_a_hand(visit: Visit) -> list[Match]:
    running = visit.ctx.matches_of(visit.user_id, (Status.RUNNING,))
    return [match for match in running if (seat := match.find_seat(visit.user_id)) and seat.presence != Presence.GONE]


def _send_hands(visit: Visit, matches: list[Match]) -> None:
    if len(matches) > MOST_HANDS_AT_ONCE:
        _matches(visit)
        return
    for match in matches:
        controls.summon_hand(match, visit.user_id)


def _matches(visit: Visit) -> None:
    """Always in private: the list names a person's other groups."""
    if not visit.person.reachable:
        visit.reply(guide.invitation(visit.words, visit.username, "matches"))
        return
    stages = [visit.stage(match, personal=True) for match in visit.ctx.matches_of(visit.user_id)]
    visit.reply_in_private(listings.my_matches(visit.own_words, stages))
    if not visit.is_private:
        visit.reply(Screen(visit.words("matches-in-private")))


def _rules(visit: Visit) -> None:
    game_id, page = fold(visit.argument()), visit.argument(1)
    if game_id in GAMES:
        visit.reply(guide.rules_page(visit.words, game_id, int(page) if page.isascii() and page.isdigit() else 1))
    else:
        visit.reply(guide.rules_index(visit.words))


def _ranking(visit: Visit) -> None:
    if visit.is_private:
        visit.reply(rankings.own_record(visit.words, ranking.of_person(visit.ctx, visit.user_id)))
    else:
        visit.reply(rankings.group_ranking(visit.words, ranking.of_chat(visit.ctx, visit.chat.id)))


def _record(visit: Visit) -> Answer:
    standings = ranking.of_person(visit.ctx, visit.user_id, visit.chat.id)
    return Answer(strip_markup(rankings.record_in_brief(visit.own_words, standings)), alert=True)


COMMANDS: dict[str, Callable[[Visit], Answer | None]] = {
    "hello": _hello,
    "hand": _hands,
    "matches": _matches,
    "ranking": _ranking,
    "rules": _rules,
    "help": lambda visit: visit.reply(guide.help_page(visit.words)),
    "config": preferences.by_command,
    "privacy": preferences.privacy,
}
TAPS: dict[str, Callable[[Visit], Answer | None]] = {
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
