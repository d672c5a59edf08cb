"""Commands and buttons that show a page, and belong to no one match."""

from engine.core import Deck
from engine.registry import GAMES
from storage.states import OPEN, Presence, Status
from tgbot.inbound.handlers import reopening, settings
from tgbot.inbound.incoming import NotUnderstood, Typed
from tgbot.inbound.reading.command_names import nearest_game
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.match import Match
from tgbot.matches.pace import HOUR
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.settings import decks, of_a_person
from tgbot.matches.settings.of_a_person import OwnSetting
from tgbot.screens.game import screens_of
from tgbot.screens.kit.page_commands import ShowHelp, ShowRules, Speak
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.match import group_hand, ways_to_touch
from tgbot.screens.pages import guide, listings

MOST_HANDS_AT_ONCE = 3
LIST_OF_MATCHES_LASTS = HOUR


def on_linked_rules(detail: str, update: UpdateContext) -> None:
    game_id, _, match_id = detail.partition("-")
    if game_id in GAMES:
        on_rules(ShowRules(game_id, 1, match_id), update)
    else:
        on_hello("", update)


def on_hello(match_id: str, update: UpdateContext) -> None:
    """Answers a bare `/start`, or a link to a hand."""
    if not update.is_private:
        _welcome(update)
    elif mine := _with_a_hand(update):
        _send_hands(update, [match for match in mine if match.id == match_id] or mine)
    elif lobbies := update.ctx.matches_of(update.user_id, (Status.LOBBY,)):
        _send_hands(update, lobbies)
    elif entered := [one for one in update.ctx.tournaments_of(update.user_id) if one.includes(update.user_id)]:
        update.reply(guide.signed_up(update.words, entered[0].game.id))
    else:
        _welcome(update)


def on_linked_touch_table(match_id: str, update: UpdateContext) -> None:
    """The answer says nothing of the match, since only the page can tell whether this person may see it."""
    address = update.ctx.config.touch_address
    if address and match_id.isalnum():
        update.reply(ways_to_touch.way_in(update.words, address, match_id), lasts=QUESTION_LASTS)
    else:
        on_hello(match_id, update)


def on_speak(command: Speak, update: UpdateContext) -> None:
    """Whoever asks for a language in a group wants their own hand in it too."""
    settings.choose(update, OwnSetting.LANGUAGE, command.language)
    of_a_person.choose(update.ctx, update.person, OwnSetting.LANGUAGE, command.language)
    _welcome(update)


def on_not_understood(command: NotUnderstood, update: UpdateContext) -> None:
    if update.incoming.tap:
        raise Refusal(Why.UNKNOWN_BUTTON)
    playing = [update.presenter(match) for match in _with_a_hand(update)] if update.is_private else []
    update.reply(
        guide.not_understood(update.words, command.nearest, playing[:MOST_HANDS_AT_ONCE], private=update.is_private)
    )


def on_typed_help(_: Typed, update: UpdateContext) -> None:
    on_help(ShowHelp(), update)


def on_help(command: ShowHelp, update: UpdateContext) -> None:
    update.reply(guide.help_page(update.words, command.topic, private=update.is_private))


def on_hands(_: Typed, update: UpdateContext) -> None:
    mine = [match for match in _with_a_hand(update) if update.is_private or update.is_in_chat_of(match)]
    if not mine:
        if reopening.offer(update):
            return
        raise Refusal(Why.NO_HAND)
    _send_hands(update, mine)
    if here := [update.presenter(match) for match in mine if match.venue.shows_hands and not update.is_private]:
        update.reply(group_hand.offer(here, was_sent_in_private=update.person.reachable), lasts=QUESTION_LASTS)
    elif not update.person.reachable:
        update.reply(guide.open_private_first(update.words, update.username, "hello"))
    elif not update.is_private:
        update.reply(guide.sent_in_private(update.words, update.username, "hand"), lasts=QUESTION_LASTS)


def on_matches(_: Typed, update: UpdateContext) -> None:
    _list_matches(update)


def on_typed_rules(command: Typed, update: UpdateContext) -> None:
    game, page = nearest_game(command.argument()) or "", command.argument(1)
    on_rules(ShowRules(game, int(page) if page.isascii() and page.isdigit() else 1), update)


def on_rules(command: ShowRules, update: UpdateContext) -> None:
    if command.game not in GAMES:
        update.reply(guide.rules_index(update.words))
        return
    mine = [*_with_a_hand(update), *update.ctx.matches_of(update.user_id, (Status.LOBBY,))] if update.is_private else []
    playing = [match for match in mine if match.game.id == command.game]
    back_to = next((match for match in playing if match.id == command.match_id), playing[0] if playing else None)
    tables = _linked_table(update, command.match_id) if update.is_private else update.ctx.matches_at(update.address)
    about = next((match for match in tables if match.game.id == command.game), back_to)
    deck, is_for_two = _deck_in_use(update, about), about is not None and about.seats.is_for_two
    pages = screens_of(command.game).rule_pages(update.words, command.game, deck, is_for_two=is_for_two)
    presenter = update.presenter(back_to) if back_to else None
    shown = ShowRules(command.game, command.page, about.id if about and update.is_private else "")
    update.reply(guide.rules_page(update.words, shown, pages, presenter, private=update.is_private))


def _linked_table(update: UpdateContext, match_id: str) -> list[Match]:
    """A bystander may read the rules of a group's table, but not those of anybody's private match."""
    match = update.ctx.find_match(match_id) if match_id else None
    return [match] if match and match.venue.has_table and match.status in OPEN else []


def _deck_in_use(update: UpdateContext, match: Match | None) -> Deck:
    """A tutorial's few cards are no guide to a real match."""
    if match is None or match.purpose.follows_a_script:
        return decks.of_chat(update.ctx, update.chat.id).cards
    return match.lobby.deck_in_play()


def _welcome(update: UpdateContext) -> None:
    update.reply(guide.welcome(update.words, update.username, private=update.is_private))


def _with_a_hand(update: UpdateContext) -> list[Match]:
    running = [(match, match.snapshot().player_of(update.user_id)) for match in update.ctx.matches_of(update.user_id)]
    return [
        match
        for match, player in running
        if match.snapshot().shows_a_hand and player and player.presence is not Presence.GONE
    ]


def _send_hands(update: UpdateContext, matches: list[Match]) -> None:
    if len(matches) > MOST_HANDS_AT_ONCE:
        _list_matches(update)
        return
    for match in matches:
        update.show_hand(match)


def _list_matches(update: UpdateContext) -> None:
    """The list always goes to the private chat, because it names the person's other groups."""
    if not update.person.reachable:
        update.reply(guide.open_private_first(update.words, update.username, "matches"))
        return
    matches = [*update.ctx.matches_of(update.user_id), *reopening.of_the_sender(update)]
    presenters = [update.presenter(match, personal=True) for match in matches]
    update.reply_in_private(listings.my_matches(update.own_words, presenters), lasts=LIST_OF_MATCHES_LASTS)
    if not update.is_private:
        update.reply(guide.sent_in_private(update.words, update.username, "matches"), lasts=QUESTION_LASTS)
