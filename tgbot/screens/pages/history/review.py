"""A person's review of their own play."""

from engine.coach import Mistake, Review
from locales import Html
from tgbot.matches.history.replay import Replay
from tgbot.screens.kit.buttons import general
from tgbot.screens.kit.page_commands import ShowHistory
from tgbot.screens.kit.phrases import phrases_of
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.reasons import tell_reason
from tgbot.screens.kit.screen import Screen, dotted, lines, paragraphs


def review_page(match: MatchPresenter, replay: Replay, review: Review) -> Screen:
    words, match_id = match.words, match.snapshot.id
    verdict = words("review-nothing-to-judge")
    if review.accuracy is not None:
        verdict = words("review-accuracy", accuracy=review.accuracy, count=review.judged)
    heading = lines(words("review-heading", title=match.title(match.place())), verdict)
    # In a turn of several moves, one slip brings the next, so only its costliest is told.
    turns: dict[int, Mistake] = {}
    for mistake in review.mistakes:
        turns.setdefault(replay.turn_of(mistake.number), mistake)
    mistakes = [_mistake(match, replay, mistake) for mistake in turns.values()]
    closing = paragraphs(
        words("review-no-mistakes") if review.judged and not review.mistakes else None,
        lines(
            words("review-partial") if review.partial else None,
            words("review-without-hints") if match.snapshot.hints_taken else None,
            words("review-method-brief" if mistakes[1:] else "review-method") if review.judged else None,
        ),
    )
    # Each opens below the review, which stays to be read beside it.
    to_turns = [general(words.plain("button-see-turn", number=turn), ShowHistory(match_id, turn)) for turn in turns]
    rows = [to_turns or [general(words.plain("button-history"), ShowHistory(match_id))]]
    return Screen(paragraphs(heading, *mistakes, closing), rows)


def _mistake(match: MatchPresenter, replay: Replay, mistake: Mistake) -> Html:
    words, game_id = match.words, match.snapshot.game.id
    phrases = phrases_of(game_id, words, match.names, mistake.view)
    why = tell_reason(game_id, phrases, mistake.reason, is_past=True)
    return lines(
        dotted(words("review-turn", number=replay.turn_of(mistake.number)), phrases.cost(mistake.cost)),
        phrases.situation(),
        words("review-made", move=phrases.move(mistake.made)),
        words("review-better", move=phrases.move(mistake.better), why=why),
    )
