"""The welcome, the help and the rules."""

from collections.abc import Sequence

from engine.registry import GAMES
from locales import Html, Words, languages
from tgbot.matches.commands import ShowHand
from tgbot.screens.kit.buttons import GROUP_ROW_WIDTH, ROW_WIDTH, game_label, general, pack, page, private_link
from tgbot.screens.kit.page_commands import (
    CallMeNextTime,
    OpenInvitation,
    OpenMatch,
    SetUpSolo,
    ShowHelp,
    ShowLeaderboard,
    ShowRules,
    Speak,
)
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, GREEN, Button, Rows, Screen, paragraphs
from tgbot.screens.pages.tutorials import tutorial_button

HELP_TOPICS = ("table", "options", "more")
LARGE_TEXT = 1.3  # The first buttons that anyone sees must fit with the phone's text this much larger.


def opener(words: Words, game_id: str, *, private: bool) -> Button:
    return general(words.plain(f"{game_id}-open"), SetUpSolo(game_id) if private else OpenMatch(game_id), BLUE)


def openers(words: Words, *, private: bool) -> Rows:
    """With another bot in the group a bare command may never arrive, so a lobby can be opened by button."""
    return _roomy([opener(words, game_id, private=private) for game_id in GAMES], private=private)


def welcome(words: Words, username: str, *, private: bool) -> Screen:
    pitches = paragraphs(*(words("welcome-game", game=game_label(words, g), pitch=words(f"{g}-pitch")) for g in GAMES))
    text = paragraphs(words("welcome"), pitches, words("welcome-private" if private else "welcome-group"))
    others = [language for language in languages() if language != words.language]
    tongues = [page(Words(other).plain("language-name"), Speak(other)) for other in others]
    invite = Button(words.plain("button-add-to-group"), url=f"https://t.me/{username}?startgroup=play")
    rules = general(words.plain("button-rules"), ShowRules())
    with_friends = [general(words.plain("button-invite"), OpenInvitation()), invite] if private else []
    daily = general(words.plain("button-daily"), ShowLeaderboard())
    more = [*with_friends, *tutorial_button(words), rules, daily, *tongues]
    return Screen(text, [*openers(words, private=private), *_roomy(more, private=private)])


def signed_up(words: Words, game_id: str) -> Screen:
    rules = general(words.plain("button-rules"), ShowRules(game_id, 1))
    text = words("tournament-signed-in-private", game=words(f"{game_id}-name"))
    return Screen(text, [[*tutorial_button(words, game_id)], [rules]])


def open_private_first(words: Words, username: str, payload: str) -> Screen:
    link = Button(words.plain("button-open-private"), url=private_link(username, payload))
    return Screen(words("open-private-first"), [[link]])


def sent_in_private(words: Words, username: str, what: str) -> Screen:
    link = Button(words.plain("button-open-private"), url=f"https://t.me/{username}")
    return Screen(words(f"{what}-in-private"), [[link]])


def read_in_private(words: Words, username: str, what: str) -> Screen:
    link = Button(words.plain("button-open-private"), url=private_link(username, what))
    return Screen(words(f"{what}-in-private"), [[link]])


def not_understood(words: Words, nearest: str | None, playing: Sequence[MatchPresenter], *, private: bool) -> Screen:
    """Answers words that the bot did not understand."""
    if nearest:
        return Screen(words("did-you-mean", command=nearest))
    ways = [[match.to_hand()] for match in playing] or (openers(words, private=True) if private else [])
    if len(playing) == 1:
        ways = [[playing[0].to_hand()._replace(label=words.plain("button-back-to-match"))]]
    return Screen(words("not-understood"), [*ways, [page(words.plain("button-help"), ShowHelp())]])


def help_page(words: Words, topic: str, *, private: bool) -> Screen:
    if topic in HELP_TOPICS:
        return Screen(words(f"help-{topic}"), [[page(words.plain("button-back"), ShowHelp())]])
    topics = [page(words.plain(f"button-help-{name}"), ShowHelp(name)) for name in HELP_TOPICS]
    rules = page(words.plain("button-rules"), ShowRules())
    return Screen(words("help"), [*openers(words, private=private), *pack([rules, *topics], most=2)])


def rules_index(words: Words) -> Screen:
    return Screen(
        words("rules-which"),
        [*([page(game_label(words, game), ShowRules(game, 1))] for game in GAMES), tutorial_button(words)],
    )


def rules_page(
    words: Words, shown: ShowRules, pages: Sequence[Html], playing: MatchPresenter | None, *, private: bool
) -> Screen:
    """Every page leads on: back to the match that the reader is in, or to a new one."""
    game_id, number = shown.game, min(max(shown.page, 1), len(pages))

    def turn_to(other: int, key: str) -> list[Button]:
        return [page(words.plain(key), ShowRules(game_id, other, shown.match_id))] if 1 <= other <= len(pages) else []

    onward = opener(words, game_id, private=private)
    if playing:
        onward = playing.answer(words.plain("button-back-to-match"), ShowHand(), GREEN)
    heading = words("rules-heading", game=game_label(words, game_id), page=number, pages=len(pages))
    return Screen(
        paragraphs(heading, pages[number - 1]),
        [
            turn_to(number - 1, "button-previous") + turn_to(number + 1, "button-next"),
            [onward],
            [] if playing else [*tutorial_button(words, game_id), page(words.plain("button-other-games"), ShowRules())],
        ],
    )


def call_me(words: Words) -> Button:
    return general(words.plain("button-call-me"), CallMeNextTime())


def _roomy(buttons: Sequence[Button], *, private: bool) -> Rows:
    return pack(buttons, most=2, row=(ROW_WIDTH if private else GROUP_ROW_WIDTH) / LARGE_TEXT)
