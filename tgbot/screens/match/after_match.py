"""What a result says and offers beyond the standings, which depends on what the match was for."""

from engine.coach import has_coach
from locales import Html
from storage.states import Purpose
from tgbot.matches.history.access import is_withheld
from tgbot.matches.results.progress import LevelTally
from tgbot.screens.kit.buttons import general
from tgbot.screens.kit.page_commands import ShowHistory, ShowReview
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Rows, lines
from tgbot.screens.match import daily, in_a_tournament
from tgbot.screens.pages import levels, tutorials


def remarks(match: MatchPresenter) -> Html:
    snapshot, words = match.snapshot, match.words
    if snapshot.purpose.kind is Purpose.TUTORIAL:
        return lines(match.game_words("tutorial-done"), tutorials.what_comes_next(match))
    if snapshot.purpose.kind is Purpose.DAILY:
        return daily.verdict(match)
    return lines(
        in_a_tournament.points_won(match),
        words("hints-taken", count=snapshot.hints_taken) if snapshot.hints_taken else None,
        levels.tally_line(words, snapshot.progress) if isinstance(snapshot.progress, LevelTally) else None,
        words("deck-no-records") if snapshot.has_own_deck else None,
    )


def rows(match: MatchPresenter, again: Rows, others: Rows) -> Rows:
    """`again` is the rematch, and `others` open other games."""
    snapshot, words = match.snapshot, match.words
    if snapshot.purpose.kind is Purpose.TUTORIAL:
        return tutorials.ways_on(match)
    look_back = [general(words.plain("button-history"), ShowHistory(snapshot.id))]
    if has_coach(snapshot.game.id):
        look_back.append(general(words.plain("button-review"), ShowReview(snapshot.id)))
    if snapshot.purpose.kind is Purpose.DAILY:
        is_locked = is_withheld(snapshot.day, snapshot.ended_at or 0)  # A result is not drawn again at midnight.
        return [*daily.ways_on(match), [] if is_locked else look_back]
    if not snapshot.purpose.stands_alone:
        return [in_a_tournament.standings_button(match), look_back]
    harder = levels.next_level(match, snapshot.progress) if isinstance(snapshot.progress, LevelTally) else []
    return [harder, *again, look_back, *others]
