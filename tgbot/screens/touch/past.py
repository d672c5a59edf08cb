"""A finished match, one turn at a time, with the review's moments on the table."""

from engine.coach import Mistake, Review
from tgbot.matches.history.replay import Replay
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import lines
from tgbot.screens.pages.history.review import advice, costliest_by_turn, verdict
from tgbot.screens.touch import story
from tgbot.screens.touch.game import Json


def turn(match: MatchPresenter, replay: Replay, number: int, review: Review | None) -> Json:
    """Turn 0 is the deal. At a moment of the review, the table is as it stood before the mistake."""
    number, moments = min(number, len(replay.turns)), costliest_by_turn(replay, review) if review else {}
    shown = {
        "type": "past",
        "turn": number,
        "turns": len(replay.turns),
        "moments": sorted(moments) if review else None,
        "heading": match.words.plain("history-turn", number=number, last=len(replay.turns)),
    }
    if number in moments:
        at = sorted(moments).index(number) + 1
        heading = match.words.plain("review-moment", moment=at, moments=len(moments), number=number)
        return shown | _moment(match, replay, moments[number]) | {"heading": heading}
    moves = replay.turns[number - 1] if number else range(0)
    positions = [replay.position_before(moves.start)]
    for seat, move in replay.record.moves[moves.start : moves.stop]:
        positions.append(positions[-1].play(seat, move))
    thens = [match.at(position) for position in positions]
    shown |= {
        "table": thens[-1].touch.open_table(replay.position_before(0)),
        "story": story.moves_between(thens),
        "offers": [],
        "seat": positions[0].waiting if number else None,
    }
    if number:
        key = "touch-review-next" if number < max(moments, default=0) else "touch-review-last"
        return shown | ({"prompt": match.words(key)} if moments else {})
    remark = match.words("touch-review-next" if moments else "review-no-mistakes") if review and review.judged else None
    prompt = lines(verdict(match, review), remark) if review else match.words("touch-history-next")
    return shown | {"heading": match.words.plain("touch-the-deal"), "prompt": prompt}


def _moment(match: MatchPresenter, replay: Replay, mistake: Mistake) -> Json:
    then = match.at(replay.position_before(mistake.number))
    game = then.touch
    better = {"move": mistake.better, "pointed": True, **game.offer(mistake.better)._asdict()}
    prompt = advice(then, mistake)
    return {"table": game.table(), "story": [], "offers": [better], "seat": then.view.seat, "prompt": prompt}
