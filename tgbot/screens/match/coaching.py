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
from tgbot.screens.kit.reasons import tell_passed_up, tell_reason
from tgbot.screens.kit.screen import GREEN, Button, Rows, lines
from tgbot.screens.match.page import Page
from tgbot.screens.pages import tutorials

_FOR_MOVES = (f"{Prefix.MOVE}:", f"{Prefix.MOVE_MENU}:")


def move_pointed_at(match: MatchPresenter) -> Move | None:
    pointer = _cue(match) or _advice(match)
    return pointer.move if pointer else None


def coached(match: MatchPresenter, page: Page) -> Page:
    if cue := _cue(match):
        return _with_the_lesson(match, page, cue)
    return _with_the_hint(match, page, advice) if (advice := _advice(match)) else page


def _cue(match: MatchPresenter) -> Cue | None:
    return next_cue(match.snapshot.game.id, match.cards.steps) if match.snapshot.purpose.follows_a_script else None


def _advice(match: MatchPresenter) -> Advice | None:
    return hints.current(match.snapshot) if hints.are_offered(match.snapshot) else None


def _with_the_hint(match: MatchPresenter, page: Page, advice: Advice) -> Page:
    """The hint answers the question, so it takes its place."""
    game_id = match.snapshot.game.id
    phrases = phrases_of(game_id, match.words, match.names, match.view)
    why = tell_reason(game_id, phrases, advice.reason) if advice.reason else ""
    why_not = tell_passed_up(game_id, phrases, advice.passed_up) if advice.passed_up else None
    told = lines(match.words("hint", move=phrases.move(advice.move), why=why), why_not)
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
    """The move's button is the only coloured one."""
    wanted = match.offer().move("", move)

    def marked(button: Button, columns: int) -> Button:
        if button.data != wanted.data:
            return demote(button)._replace(style=None) if (button.data or "").startswith(_FOR_MOVES) else button
        labels = (f"{sign} {button.label}", sign + button.label)
        return button._replace(
            label=next((one for one in labels if width(one) <= room_for(columns)), button.label), style=GREEN
        )

    return [[marked(button, len(row)) for button in row] for row in rows]
