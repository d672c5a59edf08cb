"""What a tutorial or a hint adds to a question."""

from collections.abc import Callable
from dataclasses import replace

from engine.coach import Advice, Cue, tutorial
from engine.core import Move
from tgbot.matches.coaching import hints
from tgbot.matches.coaching.script import next_cue
from tgbot.matches.commands import LeaveScript
from tgbot.screens.kit.button_data import Prefix
from tgbot.screens.kit.buttons import room_for, width
from tgbot.screens.kit.phrases import phrases_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.reasons import tell_reason
from tgbot.screens.kit.screen import GREEN, Button, Rows
from tgbot.screens.match.page import Page
from tgbot.screens.pages import tutorials

_FOR_MOVES = (f"{Prefix.MOVE}:", f"{Prefix.MOVE_MENU}:")


def coached(match: MatchPresenter, page: Page) -> Page:
    snapshot = match.snapshot
    if snapshot.purpose.follows_a_script and (cue := next_cue(snapshot.game.id, match.cards.steps)):
        return _with_the_lesson(match, page, cue)
    advice = hints.current(snapshot) if hints.are_offered(snapshot) else None
    return _with_the_hint(match, page, advice) if advice else page


def _with_the_hint(match: MatchPresenter, page: Page, advice: Advice) -> Page:
    """The hint answers the question, so it takes its place."""
    game_id = match.snapshot.game.id
    phrases = phrases_of(game_id, match.words, match.names, match.view)
    why = tell_reason(game_id, phrases, advice.reason) if advice.reason else ""
    told = match.words("hint", move=phrases.move(advice.move), why=why)
    rows = _pointing_at(match, page.rows, advice.move, "💡", lambda other: other)
    return replace(page, question=[*page.question[:-1], told, match.deadline()], rows=rows)


def _with_the_lesson(match: MatchPresenter, page: Page, cue: Cue) -> Page:
    """The keyboard is the real one, but only the lesson's button makes a move."""
    game_id, aside = match.snapshot.game.id, match.labelled("", LeaveScript()).data
    script = tutorial(game_id)
    assert script is not None and cue.lesson is not None
    text = match.words(f"{game_id}-lesson-{cue.lesson}", one=match.names.full[1], two=match.names.full[2])
    lesson = match.words("lesson", number=script.lessons.index(cue.lesson) + 1, last=len(script.lessons), text=text)
    rows = _pointing_at(match, page.rows, cue.move, "👉", lambda other: other._replace(data=aside))
    return replace(page, question=[lesson], rows=[*rows, tutorials.way_back(match)])


def _pointing_at(match: MatchPresenter, rows: Rows, move: Move, sign: str, demote: Callable[[Button], Button]) -> Rows:
    """The move's button is the only coloured one, and goes on top if it was in a menu."""
    wanted = match.offer().move(match.game.label(move), move)
    if not any(button.data == wanted.data for row in rows for button in row):
        rows = [[wanted], *rows]

    def marked(button: Button, columns: int) -> Button:
        if button.data != wanted.data:
            return demote(button)._replace(style=None) if (button.data or "").startswith(_FOR_MOVES) else button
        labels = (f"{sign} {button.label}", sign + button.label)
        return button._replace(
            label=next((one for one in labels if width(one) <= room_for(columns)), button.label), style=GREEN
        )

    return [[marked(button, len(row)) for button in row] for row in rows]
