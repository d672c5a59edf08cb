"""What the deal of the day adds to a hand, and to the result."""

from engine.registry import GAMES
from locales import Html
from tgbot.matches.daily import days
from tgbot.matches.results.progress import DailyScore
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import general, pack
from tgbot.screens.kit.page_commands import PlayDaily, ShowLeaderboard
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Rows, lines
from tgbot.screens.pages.daily import parts


def introduction(match: MatchPresenter) -> Html | None:
    """Until their first move, the hand says what this match is."""
    day, words = match.snapshot.day, match.words
    if not day or any(step.seat == match.view.seat for step in match.cards.steps):
        return None
    return lines(words("daily-intro"), words("daily-ends", when=parts.end_of(words, day)))


def verdict(match: MatchPresenter) -> Html:
    snapshot, words, score = match.snapshot, match.words, match.snapshot.progress
    is_late = (snapshot.ended_at or 0) >= days.end_of(snapshot.day)
    closing = words("daily-late") if is_late else words("daily-opens", when=parts.end_of(words, snapshot.day))
    heading = words("daily-result-heading", date=times.day_and_month(words, snapshot.day))
    if not isinstance(score, DailyScore):
        return lines(heading, words("daily-unscored"), closing)
    to_share = words("daily-share-line", line=parts.line_to_share(words, snapshot.game.id, snapshot.day, score))
    return lines(
        heading, parts.against_par(words, snapshot.game.id, score), parts.streak(words, score.streak), closing, to_share
    )


def ways_on(match: MatchPresenter) -> Rows:
    snapshot, words, score = match.snapshot, match.words, match.snapshot.progress
    share = (
        parts.sharing(words, match.username, snapshot.game.id, snapshot.day, score)
        if isinstance(score, DailyScore)
        else []
    )
    others = [general(parts.play_label(words, game), PlayDaily(game)) for game in GAMES if game != snapshot.game.id]
    return [share, *pack([general(words.plain("button-daily-board"), ShowLeaderboard(), BLUE), *others])]
