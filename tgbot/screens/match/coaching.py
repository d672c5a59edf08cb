"""What a tutorial or a hint adds to a question."""

from collections.abc import Callable
from dataclasses import replace

from engine.coach import Advice, Cue, tutorial
from engine.core import Move
from locales import Html
from tgbot.matches.coaching import hints
from tgbot.matches.coaching.script import next_cue
from tgbot.matches.commands import LeaveScript
from tgbot.screens.kit.button_data import Prefix
from tgbot.screens.kit.buttons import room_for, width
from tgbot.screens.kit.phrases import phrases_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.reasons import tell_passed_up, tell_reason
from tgbot.screens.kit.screen import GREEN, Button, Rows, lines
from tgbot.screens.match import ways_to_touch
from tgbot.screens.match.page import Page
from tgbot.screens.pages import tutorials

_FOR_MOVES = (f"{Prefix.MOVE}:", f"{Prefix.MOVE_MENU}:")


def move_pointed_at(match: MatchPresenter) -> Move | None:
    pointer = cue_now(match) or advice_now(match)
    return pointer.move if pointer else None


def coached(match: MatchPresenter, page: Page) -> Page:
    if cue := cue_now(match):
        return _with_the_lesson(match, page, cue)
    return _with_the_hint(match, page, advice) if (advice := advice_now(match)) else page


def cue_now(match: MatchPresenter) -> Cue | None:
    return next_cue(match.snapshot.game.id, match.cards.steps) if match.snapshot.purpose.follows_a_script else None


def advice_now(match: MatchPresenter) -> Advice | None:
    return hints.current(match.snapshot) if hints.are_offered(match.snapshot) else None


def hint_in_words(match: MatchPresenter, advice: Advice) -> Html:
    game_id = match.snapshot.game.id
    phrases = phrases_of(game_id, match.words, match.names, match.view)
    why = tell_reason(game_id, phrases, advice.reason) if advice.reason else ""
    why_not = tell_passed_up(game_id, phrases, advice.passed_up) if advice.passed_up else None
    return lines(match.words("hint", move=phrases.move(advice.move), why=why), why_not)


def lesson_in_words(match: MatchPresenter, cue: Cue, *, by_touch: bool = False) -> Html:
    """A lesson that names a button has other words at the touch table."""
    game_id, words = match.snapshot.game.id, match.words
    script, touch_key = tutorial(game_id), f"{game_id}-touch-lesson-{cue.lesson}"
    assert script is not None and cue.lesson is not None
    key = touch_key if by_touch and words.has(touch_key) else f"{game_id}-lesson-{cue.lesson}"
    text = words(key, one=match.names.full[1], two=match.names.full[2], of=match.names.of[1])
    return words("lesson", number=script.lessons.index(cue.lesson) + 1, last=len(script.lessons), text=text)


def _with_the_hint(match: MatchPresenter, page: Page, advice: Advice) -> Page:
    """The hint answers the question, so it takes its place."""
    told = hint_in_words(match, advice)
    rows = _pointing_at(match, page.rows, advice.move, "💡", lambda other: other)
    return replace(page, question=[*page.question[:-1], told, match.deadline()], rows=rows)


def _with_the_lesson(match: MatchPresenter, page: Page, cue: Cue) -> Page:
    """The keyboard is the real one, but only the lesson's button makes a move."""
    aside, lesson = match.labelled("", LeaveScript()).data, lesson_in_words(match, cue)
    rows = _pointing_at(match, page.rows, cue.move, "👉", lambda other: other._replace(data=aside))
    is_first = all(step.seat != match.view.seat for step in match.cards.steps)
    offer = match.words("touch-offer") if is_first and ways_to_touch.button(match) else None
    return replace(page, question=[lesson, offer], rows=[*rows, tutorials.way_back(match)])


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
