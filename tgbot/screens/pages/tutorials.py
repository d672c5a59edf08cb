"""The ways into a tutorial, and out of it."""

from locales import Html, Words
from tgbot.matches.coaching.tutorials import FIRST_LEVEL, games_taught
from tgbot.matches.commands import ForMatch, ShowHand
from tgbot.screens.kit import button_data
from tgbot.screens.kit.buttons import game_label, general, pack, private_link
from tgbot.screens.kit.page_commands import Learn, PlayLevel, ShowRules
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, GREEN, Button, Rows, Screen


def which_tutorial(words: Words, username: str, *, private: bool) -> Screen:
    """In a group these are links, so that everyone who reads it can follow one."""

    def button(game_id: str) -> Button:
        label = game_label(words, game_id)
        link = Button(label, url=private_link(username, f"tutorial_{game_id}"), style=BLUE)
        return general(label, Learn(game_id), BLUE) if private else link

    return Screen(words("tutorial-which"), [[button(game.id)] for game in games_taught()])


def tutorial_button(words: Words, game_id: str = "") -> list[Button]:
    """With no game it offers any. Returns None for a game that has no tutorial."""
    is_taught = any(game_id in ("", game.id) for game in games_taught())
    return [general(words.plain("button-tutorial"), Learn(game_id))] if is_taught else []


def way_back(match: MatchPresenter, style: str | None = None) -> list[Button]:
    """Leads from a tutorial to the match that the reader is learning for, if there is one."""
    if not (reader := match.snapshot.reader) or not reader.first_match_id:
        return []
    data = button_data.pack(ForMatch(reader.first_match_id, ShowHand()))
    return [Button(match.words.plain("button-back-to-real-match"), data, style=style)]


def what_comes_next(match: MatchPresenter) -> Html:
    return match.words("tutorial-done-go-back" if way_back(match) else "tutorial-done")


def ways_on(match: MatchPresenter) -> Rows:
    words, game = match.words, match.snapshot.game
    if back := way_back(match, GREEN):
        return [back]
    others = [
        general(words.plain("button-learn-game", game=words(f"{other.id}-name")), Learn(other.id))
        for other in games_taught()
        if other is not game
    ]
    rules = general(words.plain("button-rules"), ShowRules(game.id, 1))
    return [
        [general(words.plain("button-play-for-real"), PlayLevel(game.id, FIRST_LEVEL, as_taught=True), GREEN)],
        *pack([rules, *others]),
    ]
