"""Coming back, from a trip or from losing the seat: what was played meanwhile, and how the scores moved."""

from collections.abc import Sequence
from typing import NamedTuple

from locales import Html, Words
from tgbot.matches.slow.comebacks import Recap
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.screens.kit.buttons import fit, general
from tgbot.screens.kit.page_commands import ShowHistory
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Screen, lines, paragraphs
from tgbot.screens.match.results import places_in_words, ranking_news
from tgbot.screens.match.table_parts import winners

TURNS_TOLD, TURNS_TOLD_IN_BRIEF = 8, 2
MOST_MATCHES_TOLD = 3


class _Worded(NamedTuple):
    match: MatchPresenter
    turns: list[Html]  # A computer played these for the reader. The oldest comes first.
    played: int  # It counts all such turns.
    scores_before: Sequence[int]


def page(
    words: Words, missed: Sequence[Recap], username: str, *, asked_for: bool, finished: Sequence[MatchSnapshot] = ()
) -> Screen:
    recaps = [_worded(recap, username) for recap in missed]
    recaps = sorted(recaps, key=lambda recap: (not recap.match.is_asked, -recap.played))
    told, untold = recaps[:MOST_MATCHES_TOLD], len(recaps) - MOST_MATCHES_TOLD
    ended, more_ended = (
        [MatchPresenter(one, username) for one in finished[:MOST_MATCHES_TOLD]],
        finished[MOST_MATCHES_TOLD:],
    )
    text = paragraphs(
        words(
            "comeback", greeting=words("trip-over" if recaps and not asked_for else "welcome-back"), count=len(recaps)
        ),
        *(_in_full(recap) if len(recaps) == 1 else _in_brief(recap) for recap in told),
        words("comeback-more", count=untold) if untold > 0 else None,
        *map(_ending, ended),
        words("comeback-more-ended", count=len(more_ended)) if more_ended else None,
    )
    hands = [[one.match.to_hand()._replace(style=GREEN if one.match.is_asked else None)] for one in told]
    return Screen(text, [*hands, *([_to_history(match)] for match in ended)])


def _ending(match: MatchPresenter) -> Html:
    news = match.words("comeback-ended", winners=winners(match))
    return lines(match.title(match.place()), news, *places_in_words(match), ranking_news(match))


def _to_history(match: MatchPresenter) -> Button:
    label = match.words.plain("button-how-it-ended", emoji=match.game_words("emoji"), place=match.place())
    return general(fit(label), ShowHistory(match.snapshot.id))


def _worded(recap: Recap, username: str) -> _Worded:
    match = MatchPresenter(recap.snapshot, username)
    steps, free = match.cards.steps, match.snapshot.game.free_moves
    told = [
        match.game.tell_turn([step for step in steps if step.turn == turn and step.move not in free]).sentence
        for turn in recap.turns[-TURNS_TOLD:]
    ]
    return _Worded(match, told, len(recap.turns), recap.scores_before)


def _in_full(recap: _Worded) -> Html:
    match, words = recap.match, recap.match.words
    return paragraphs(
        lines(_heading(recap, TURNS_TOLD), *recap.turns),
        lines(words("comeback-scores"), *(_score(recap, player.seat) for player in match.snapshot.players))
        if recap.played
        else None,
    )


def _in_brief(recap: _Worded) -> Html:
    match = recap.match
    if not recap.played or match.reader is None:
        return _heading(recap, 0)
    told = recap.turns[-TURNS_TOLD_IN_BRIEF:]
    return lines(_heading(recap, TURNS_TOLD_IN_BRIEF), *told, _score(recap, match.reader.seat))


def _heading(recap: _Worded, most_told: int) -> Html:
    match = recap.match
    key = "comeback-played-more" if recap.played > most_told else "comeback-played"
    return lines(match.title(match.place()), match.words(key, count=recap.played))


def _score(recap: _Worded, seat: int) -> Html:
    match, words = recap.match, recap.match.words
    before, now = recap.scores_before[seat], match.view.scores[seat]
    name = words("heading", text=words("you")) if seat == match.view.seat else match.names.full[seat]
    key = f"{match.snapshot.game.id}-score-with-unit"
    score = words(key, score=now) if words.has(key) else str(now)
    if before == now:
        return words("comeback-score-same", name=name, score=score)
    return words("comeback-score", name=name, before=str(before), now=score)
