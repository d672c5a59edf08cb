"""A person's review of their own play, one moment at a time."""

from engine.coach import Mistake, Review
from locales import Html, join
from tgbot.matches.history.replay import Replay
from tgbot.screens.kit.buttons import general, page
from tgbot.screens.kit.in_words import also_in_words
from tgbot.screens.kit.page_commands import ShowHistory, ShowReview
from tgbot.screens.kit.phrases import phrases_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.reasons import tell_reason
from tgbot.screens.kit.screen import BLUE, Screen, lines, paragraphs
from tgbot.screens.match.table_parts import table_in_words, table_picture
from tgbot.screens.story.turns import entry_of, turns_since


@also_in_words
def review_page(match: MatchPresenter, replay: Replay, review: Review, moment: int = 0) -> Screen:
    words, match_id = match.words, match.snapshot.id
    costliest = costliest_by_turn(replay, review)
    turns, title = sorted(costliest), words("review-heading", title=match.title(match.place()))
    if not turns:
        text = paragraphs(lines(title, verdict(match, review)), words("review-no-mistakes") if review.judged else None)
        return Screen(text, [[general(words.plain("button-history"), ShowHistory(match_id))]])
    moment = min(moment, len(turns) - 1)
    mistake = costliest[turns[moment]]
    then = match.at(replay.position_before(mistake.number))
    picture = table_picture(then)
    text = paragraphs(
        lines(title, None if moment else verdict(match, review)),
        lines(words("review-moment", moment=moment + 1, moments=len(turns), number=turns[moment]), _under_way(then)),
        None if picture else lines(*table_in_words(then), then.game.cards()),
        advice(then, mistake),
    )
    earlier = [page(words.plain("button-previous"), ShowReview(match_id, moment - 1))] if moment else []
    later = [page(words.plain("button-next"), ShowReview(match_id, moment + 1), BLUE)] if turns[moment + 1 :] else []
    # The history opens below the review, which stays to be read beside it.
    outcome = general(words.plain("button-see-turn"), ShowHistory(match_id, turns[moment]))
    return Screen(text, [earlier + later, [outcome]], picture)


def costliest_by_turn(replay: Replay, review: Review) -> dict[int, Mistake]:
    """In a turn of several moves one slip brings the next, so only its costliest is told."""
    return {replay.turn_of(mistake.number): mistake for mistake in reversed(review.mistakes)}


def verdict(match: MatchPresenter, review: Review) -> Html:
    words = match.words
    if review.accuracy is None:
        return words("review-nothing-to-judge")
    return lines(
        words("review-accuracy", accuracy=review.accuracy, count=review.judged),
        words("review-method"),
        words("review-partial") if review.partial else None,
        words("review-without-hints") if match.snapshot.hints_taken else None,
    )


def _under_way(then: MatchPresenter) -> Html | None:
    return next((entry_of(then, turn).sentence for turn in turns_since(then, then.view.turn)), None)


def advice(then: MatchPresenter, mistake: Mistake) -> Html:
    words, game_id = then.words, then.snapshot.game.id
    phrases = phrases_of(game_id, words, then.names, mistake.view)
    why = tell_reason(game_id, phrases, mistake.reason, is_past=True)
    return lines(
        join(" ", (words("review-made", move=phrases.move(mistake.made)), phrases.cost(mistake.cost))),
        words("review-better", move=phrases.move(mistake.better), why=why),
    )
