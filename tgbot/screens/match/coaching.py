"""What a tutorial or a hint adds to a hand."""

from collections.abc import Callable
from dataclasses import replace

from engine.coach import Advice, Cue, tutorial
from engine.core import Move
from tgbot.matches.coaching import hints
from tgbot.matches.coaching.script import next_cue
from tgbot.matches.commands import LeaveScript, Spent, TakeHint
from tgbot.screens.kit.button_data import Prefix
from tgbot.screens.kit.buttons import pack, room_for, width
from tgbot.screens.kit.phrases import phrases_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.reasons import tell_reason
from tgbot.screens.kit.screen import GREEN, Button, Rows
from tgbot.screens.layout import Page
from tgbot.screens.match.hand_buttons import usual_footer

_FOR_MOVES = (f"{Prefix.MOVE}:", f"{Prefix.MOVE_MENU}:")


def coached(match: MatchPresenter, page: Page, *, in_a_menu: bool = False) -> Page:
    snapshot = match.snapshot
    if snapshot.purpose.follows_a_script:
        cue = next_cue(snapshot.game.id, match.cards.steps) if match.is_asked else None
        return _with_the_lesson(match, page, cue) if cue else page
    if not hints.are_offered(snapshot):
        return page
    if not match.is_asked:
        holds_places = any(button.data == match.labelled("", Spent()).data for row in page.rows for button in row)
        return replace(page, rows=_with(match, page.rows, match.button("hint", Spent()))) if holds_places else page
    if in_a_menu:
        return page
    advice = hints.current(snapshot)
    if advice is None or snapshot.game.public_moves:  # where buttons keep their places, it stays
        page = replace(page, rows=_with(match, page.rows, match.button("hint", TakeHint(match.cards.decision))))
    return _with_the_hint(match, page, advice) if advice else page


def _with_the_hint(match: MatchPresenter, page: Page, advice: Advice) -> Page:
    """It answers the question, and takes its place."""
    game_id = match.snapshot.game.id
    phrases = phrases_of(game_id, match.words, match.names, match.view)
    why = tell_reason(game_id, phrases, advice.reason) if advice.reason else ""
    told = match.words("hint", move=phrases.move(advice.move), why=why)
    rows = _pointing_at(match, page.rows, advice.move, "💡", lambda other: other)
    return replace(page, question=[*page.question[:-1], told, match.deadline()], rows=rows)


def _with_the_lesson(match: MatchPresenter, page: Page, cue: Cue) -> Page:
    """The keyboard is the real one, but only the lesson's button makes a move."""
    script, aside = tutorial(match.snapshot.game.id), match.labelled("", LeaveScript()).data
    assert script is not None and cue.lesson is not None
    lesson = match.words(
        "lesson",
        number=script.lessons.index(cue.lesson) + 1,
        last=len(script.lessons),
        text=match.words(
            f"{match.snapshot.game.id}-lesson-{cue.lesson}", one=match.names.full[1], two=match.names.full[2]
        ),
    )
    rows = _pointing_at(match, page.rows, cue.move, "👉", lambda other: other._replace(data=aside))
    return replace(page, advice=None, tip=None, question=[lesson], rows=rows)


def _pointing_at(match: MatchPresenter, rows: Rows, move: Move, sign: str, demote: Callable[[Button], Button]) -> Rows:
    """The move's button is the only coloured one, and goes on top if it was in a menu."""
    wanted = match.offer().move(match.game.label(move), move)
    if not any(button.data == wanted.data for row in rows for button in row):
        rows = [[wanted], *rows]

    def marked(button: Button, columns: int) -> Button:
        if button.data != wanted.data:
            return demote(button)._replace(style=None) if (button.data or "").startswith(_FOR_MOVES) else button
        # A whole row's label can lose its pictures. A narrow one's arrow is half of what it says.
        brief = f"{sign} {button.label.lstrip(_signs_before(button.label))}" if columns == 1 else sign + button.label
        label = full if width(full := f"{sign} {button.label}") <= room_for(columns) else brief
        return button._replace(label=label, style=GREEN)

    return [[marked(button, len(row)) for button in row] for row in rows]


def _signs_before(label: str) -> str:
    return label[: next((at for at, char in enumerate(label) if char.isalnum()), 0)]


def _with(match: MatchPresenter, rows: Rows, hint: Button) -> Rows:
    """A row of its own costs the story two lines, so in a full row it replaces Options, which is under Cards too."""
    *others, last = [row for row in rows if row]
    if len(joined := pack([*last, hint])) == 1:
        return [*others, *joined]
    *cards, options = usual_footer(match)
    if not cards or last[-1].data != options.data:
        return [*others, last, [hint]]
    label = hint.label if last[-1].label == options.label else hint.label.split()[0]
    return [*others, [*last[:-1], hint._replace(label=label)]]
