"""What has happened since the reader last acted, in time order, read from the moves and the journal."""

from collections.abc import Sequence
from math import inf

from engine.core import Seat
from locales import Html, join
from tgbot.matches.journal import Agent
from tgbot.pictures.spec import Act
from tgbot.screens.game import RoundEnd
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.story.entries import Concern, Entry
from tgbot.screens.story.facts import facts_since
from tgbot.screens.story.turns import NumberedTurn, entry_of, turns_since

TURNS_ON_THE_TABLE = 3


def news(match: MatchPresenter) -> list[Entry]:
    turns, was_away = turns_to_tell(match), _was_away(match)
    if match.reader and not was_away:
        first_move = _last_acted(match) + 1
    else:
        first_move = min(turns[0].moves) if turns and turns[0].turn else 0
    # A turn that is still open stands last, next to its question.
    timed = [(inf if _is_open(match, turn) else max(turn.moves), entry_of(match, turn)) for turn in turns]
    told_up_to = _last_timed_out(match, first_move)
    timed = [(move, entry) for move, entry in timed if move >= told_up_to or entry.must_be_seen or entry.round_end]
    timed += [(move - 0.5, Entry(told, Concern.MATCH)) for move, told in facts_since(match, first_move)]
    entries = _with_the_round_first(match, [entry for _, entry in sorted(timed, key=lambda one: one[0])])
    return [Entry(match.words("made-earlier"), Concern.MADE_FOR_THEM), *entries] if was_away else entries


def turns_to_tell(match: MatchPresenter) -> list[NumberedTurn]:
    """After an absence the reader gets one lap, since the message that welcomes them back tells the rest."""
    lap_began = match.view.turn - len(match.snapshot.players)
    if match.reader is None:  # In a game of memory the table keeps a whole lap, or some would miss a card.
        return turns_since(
            match, lap_began + 1 if match.snapshot.game.public_moves else match.view.turn - TURNS_ON_THE_TABLE
        )
    acted = _last_acted(match)
    return turns_since(match, lap_began if _was_away(match) else match.cards.steps[acted].turn if acted >= 0 else 0)


def first_move_unseen(match: MatchPresenter) -> int:
    """Returns the place of the first move that the story tells and the reader did not make."""
    turns = turns_to_tell(match)
    first_told = min(turns[0].moves) if turns else len(match.cards.steps)
    if match.reader is None:
        return first_told
    first = max(first_told, _last_chosen(match) + 1)
    return max(first, _last_timed_out(match, first)) if match.snapshot.game.public_moves else first


def last_acts(match: MatchPresenter) -> dict[Seat, Act]:
    acts: dict[Seat, Act] = {}
    for turn in turns_since(match, match.view.turn - len(match.snapshot.players)):
        entry = entry_of(match, turn)
        acts = {} if entry.round_end else acts | dict(entry.acts)
    return acts


def outcome_of_last_move(match: MatchPresenter) -> Html | None:
    """Answers the reader's own tap. Other people's plans may have been played since."""
    steps, seat = match.cards.steps, match.view.seat
    step = next(steps[at] for at in reversed(range(len(steps))) if steps[at].seat == seat and at not in match.agents)
    if step.move in match.snapshot.game.free_moves:
        return match.words(key) if match.words.has(key := f"{match.snapshot.game.id}-toast-{step.move}") else None
    return match.game.tell_turn(turns_since(match, step.turn)[0].steps).sentence


def round_in_words(match: MatchPresenter, end: RoundEnd) -> Html:
    ranked = sorted(enumerate(end.totals), key=lambda one: -one[1])
    scores = [match.words("round-score", name=match.whom(seat), points=total) for seat, total in ranked]
    return match.words("round-ended", number=end.number, scores=match.words.listing(scores))


def _with_the_round_first(match: MatchPresenter, entries: Sequence[Entry]) -> list[Entry]:
    """A round's scores come before all else. Of that round, only what the reader must see is still told."""
    ends = [(at, entry.round_end) for at, entry in enumerate(entries) if entry.round_end]
    if not ends:
        return list(entries)
    at, end = ends[-1]
    old = [entry for entry in entries[: at + 1] if entry.must_be_seen]
    scores = join("\n", (round_in_words(match, end), match.words("before-the-round-ended") if old else None))
    dealt = match.words("round-began", number=end.number + 1)
    return [Entry(scores, Concern.ROUND), *old, Entry(dealt, Concern.ROUND), *entries[at + 1 :]]


def _is_open(match: MatchPresenter, turn: NumberedTurn) -> bool:
    return turn.turn == match.view.turn and match.view.waiting is not None


def _last_acted(match: MatchPresenter) -> int:
    """Where a turn takes several open moves, it counts once it is over, since they decide each from the same news."""
    return _last_chosen(match, outside_turn=match.view.turn if match.snapshot.game.public_moves else None)


def _last_chosen(match: MatchPresenter, outside_turn: int | None = None) -> int:
    """Returns the place of the last move that they chose themselves, or -1."""
    game, steps = match.snapshot.game, match.cards.steps
    for number in reversed(range(len(steps))):
        step = steps[number]
        is_their_choice = step.seat == match.view.seat and number not in match.agents
        if is_their_choice and step.move not in game.free_moves and step.turn != outside_turn:
            return number
    return -1


def _last_timed_out(match: MatchPresenter, first_move: int) -> int:
    """Returns the place of the last turn that they let run out, or -1. Its question had told them all before it."""
    steps = match.cards.steps
    for at in reversed(range(first_move, len(steps))):
        ran_out = match.agents.get(at) is Agent.CLOCK and steps[at].seat == match.view.seat
        if ran_out and (at == 0 or steps[at - 1].turn != steps[at].turn):
            return at
    return -1


def _was_away(match: MatchPresenter) -> bool:
    """Says whether a stand-in has played for the reader, since they last acted and before the last lap."""
    if match.reader is None or Agent.STAND_IN not in match.agents.values():
        return False
    steps, lap_began = match.cards.steps, match.view.turn - len(match.snapshot.players)
    since = range(_last_acted(match) + 1, len(steps))
    theirs = (steps[at] for at in since if match.agents.get(at) is Agent.STAND_IN and steps[at].seat == match.view.seat)
    return any(step.turn < lap_began for step in theirs)
