"""Coming back, from a trip or from losing the seat: what was played meanwhile, and how the scores moved."""

from collections.abc import Sequence
from typing import NamedTuple

from locales import Html, Words
from storage.tables import PersonRow
from tgbot.matches import people
from tgbot.matches.absences import absences
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.screens.layout import folded
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import GREEN, Screen, lines, paragraphs

TURNS_SHOWN, TURNS_FOLDED = 3, 15
MOST_MATCHES_TOLD = 3


class _Recap(NamedTuple):
    match: MatchPresenter
    turns: list[Html]  # the latest in which a computer played for the reader, oldest first
    played: int  # of all such turns
    scores_before: Sequence[int]


def after_a_trip(ctx: Context, person: PersonRow, username: str, *, asked_for: bool) -> Screen | None:
    """None if there is nothing to say and nobody asked."""
    matches = [match for match in ctx.matches_of(person.id) if match.came_back(person.id)]
    matches = [match for match in matches if not match.snapshot().venue.is_solo]
    if not matches and not asked_for:
        return None
    words = Words(people.language_of(person))
    return _screen(words, [_recap(match, person.id, username) for match in matches], asked_for=asked_for)


def after_an_absence(matches: Sequence[Match], user_id: int, username: str) -> Screen | None:
    """None if nothing was played for them."""
    recaps = [recap for match in matches if (recap := _recap(match, user_id, username)).played]
    return _screen(recaps[0].match.words, recaps, asked_for=True) if recaps else None


def _screen(words: Words, recaps: list[_Recap], *, asked_for: bool) -> Screen:
    recaps = sorted(recaps, key=lambda recap: (not recap.match.is_asked, -recap.played))
    told, untold = recaps[:MOST_MATCHES_TOLD], len(recaps) - MOST_MATCHES_TOLD
    text = paragraphs(
        words("comeback", greeting=words("welcome-back" if asked_for else "trip-over"), count=len(recaps)),
        *(_in_full(recap) if len(recaps) == 1 else _in_brief(recap) for recap in told),
        words("comeback-more", count=untold) if untold > 0 else None,
    )
    return Screen(text, [[one.match.to_hand()._replace(style=GREEN if one.match.is_asked else None)] for one in told])


def _recap(match: Match, user_id: int, username: str) -> _Recap:
    presenter = MatchPresenter(match.snapshot(), username, user_id)
    steps, agents, free = presenter.cards.steps, presenter.journal.agents(), match.game.free_moves
    past = absences(presenter.journal, user_id)
    is_just_over = past and past[-1].ended in match.new_entries()
    moves = past[-1].moves if is_just_over else range(len(steps), len(steps))
    theirs = {
        steps[n].turn
        for n in moves
        if n in agents and steps[n].seat == presenter.view.seat and steps[n].move not in free
    }
    told = [
        presenter.game.outcome([step for step in steps if step.turn == turn and step.move not in free])
        for turn in sorted(theirs)[-TURNS_SHOWN - TURNS_FOLDED :]
    ]
    return _Recap(presenter, told, len(theirs), match.scores_after(moves.start))


def _in_full(recap: _Recap) -> Html:
    match, words = recap.match, recap.match.words
    bullets = [words("bullet", text=turn) for turn in recap.turns]
    return paragraphs(
        lines(_heading(recap), folded(*bullets[:-TURNS_SHOWN]), *bullets[-TURNS_SHOWN:]),
        lines(words("comeback-scores"), *(_score(recap, player.seat) for player in match.snapshot.players))
        if recap.played
        else None,
    )


def _in_brief(recap: _Recap) -> Html:
    match = recap.match
    if not recap.played or match.reader is None:
        return _heading(recap)
    others = [_score(recap, player.seat) for player in match.snapshot.players if player is not match.reader]
    bullets = [match.words("bullet", text=turn) for turn in recap.turns[-TURNS_SHOWN:]]
    return lines(_heading(recap), folded(_score(recap, match.reader.seat), *others, *bullets))


def _heading(recap: _Recap) -> Html:
    match = recap.match
    return lines(match.title(match.place()), match.words("comeback-played", count=recap.played))


def _score(recap: _Recap, seat: int) -> Html:
    match, words = recap.match, recap.match.words
    before, now = recap.scores_before[seat], match.view.scores[seat]
    name = words("heading", text=words("you")) if seat == match.view.seat else match.names.full[seat]
    key = f"{match.snapshot.game.id}-score-with-unit"
    score = words(key, score=now) if words.has(key) else str(now)
    if before == now:
        return words("comeback-score-same", name=name, score=score)
    change = f"{now - before:+}".replace("-", "\N{MINUS SIGN}")
    return words("comeback-score", name=name, before=str(before), now=score, change=change)
