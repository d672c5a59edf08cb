"""What a hand shows behind its buttons: help, details, the whole story, options and standing orders."""

from locales import Html
from tgbot.matches import commands
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Screen, lines, paragraphs
from tgbot.screens.match import answering_ahead, menus
from tgbot.screens.match.page import hand_picture, in_pages
from tgbot.screens.match.table_parts import host_and_pace, seal, table_in_words, table_picture
from tgbot.screens.story.news import news, turns_to_tell
from tgbot.screens.story.turns import blows

BLANK_LINE = Html("")


def open_menu(match: MatchPresenter) -> Screen | None:
    """Returns None unless one of these menus is open."""
    match match.menu.partition(" ")[0]:
        case menus.HELP:
            return _help(match)
        case menus.DETAILS:
            return _details(match)
        case menus.STORY:
            told = [entry.sentence for entry in news(match)]
            return in_pages(match, match.words("story-title"), told, table_picture(match), [_back(match)])
        case menus.OPTIONS | menus.PACE:
            return _options(match)
        case answering_ahead.ORDERS if match.is_asked and match.snapshot.game.order_sets:
            text = paragraphs(answering_ahead.orders_explained(match), match.deadline())
            return Screen(text, answering_ahead.orders_rows(match), hand_picture(match))
    return None


def _help(match: MatchPresenter) -> Screen:
    others = [menus.rules(match), menus.opener(match, menus.DETAILS), menus.opener(match, menus.OPTIONS)]
    explanation = match.game.explanation() or [match.game_words("pitch")]
    return in_pages(match, match.words("help-title"), explanation, hand_picture(match), [others, _back(match)])


def _details(match: MatchPresenter) -> Screen:
    words, is_a_duel = match.words, not match.snapshot.game.public_moves
    duels = [told for turn in turns_to_tell(match) if is_a_duel and len(told := blows(match, turn)) > 2]
    parts = [
        *table_in_words(match),
        match.game.cards(),
        *(part for duel in duels for part in (BLANK_LINE, words("blow-by-blow"), *duel)),
        BLANK_LINE,
        seal(match),
    ]
    picture = table_picture(match) or hand_picture(match)
    return in_pages(match, words("details-title"), parts, picture, [_back(match)])


def _options(match: MatchPresenter) -> Screen:
    hints = menus.pace_hints(match.words, with_answers=bool(match.snapshot.game.concession))
    text = paragraphs(
        lines(match.title(match.place()), hints if match.menu == menus.PACE else host_and_pace(match)),
        lines(menus.proposal(match), match.deadline() if match.is_asked else None),
    )
    return Screen(text, [menus.resume(match), *menus.opened(match, match.menu)], hand_picture(match))


def _back(match: MatchPresenter) -> list[Button]:
    return [match.button("back-to-match", commands.OpenHandMenu(""), GREEN)]
