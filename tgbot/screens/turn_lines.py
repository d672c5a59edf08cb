"""One turn as one reader is told it: whether it touched them, and who or what made its moves."""

from collections.abc import Hashable, Mapping, Sequence
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from engine.steps import Step
from locales import Html, join
from tgbot.matches.journal import PRIVATE_AGENTS, Agent
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.story import Concern, Line

LINES_KEPT = 8192


class NumberedTurn(NamedTuple):
    numbers: list[int]  # its moves' places in the record
    steps: list[Step]


def made_for_reader(match: MatchPresenter, agents: Mapping[int, Agent], numbers: Sequence[int]) -> list[int]:
    steps, seat, free = match.cards.steps, match.view.seat, match.snapshot.game.free_moves
    return [n for n in numbers if n in agents and steps[n].seat == seat and steps[n].move not in free]


def _all_that_words_it(match: MatchPresenter, turn: NumberedTurn, agents: Mapping[int, Agent]) -> Hashable:
    moves = tuple((number, step.move, agents.get(number)) for number, step in zip(*turn, strict=True))
    return match.snapshot.id, match.words, match.names, match.view.seat, moves


# A screen is drawn again at every move, and wording its earlier turns afresh took a fifth of a move's CPU.
@cached(LRUCache(LINES_KEPT), key=_all_that_words_it, lock=Lock())
def line_of(match: MatchPresenter, turn: NumberedTurn, agents: Mapping[int, Agent]) -> Line | None:
    """None if the game has nothing to say of it."""
    outcome = match.game.outcome(turn.steps)
    return _alert(match, turn, agents, outcome) or _line(match, turn, agents, outcome) if outcome else None


def _line(match: MatchPresenter, turn: NumberedTurn, agents: Mapping[int, Agent], outcome: Html) -> Line:
    game, steps = match.game, turn.steps
    # A stand-in is left out of the brief forms, since its seat shows it.
    others = {n: agents[n] for n in turn.numbers if agents.get(n, Agent.STAND_IN) is not Agent.STAND_IN}
    remarks, brief = _remarks(match, turn, others), game.in_brief(steps)
    return Line(
        join(" ", (outcome, _remarks(match, turn, agents))),
        join(" ", (brief, remarks)),
        join(" ", (game.in_fewest_words(steps) or brief, remarks)),
        swing=game.swing(steps),
        detail=game.detail(steps),
    )


def _alert(match: MatchPresenter, turn: NumberedTurn, agents: Mapping[int, Agent], outcome: Html) -> Line | None:
    """For a turn that was played for the reader, or that touched them."""
    if match.reader is None:
        return None
    game, words, traits, steps = match.game, match.words, match.snapshot.game, turn.steps
    made = made_for_reader(match, agents, turn.numbers)
    is_loss = match.reader.seat in (traits.victim(event) for step in steps for event in step.events)
    if makers := [agent for agent in dict.fromkeys(agents[n] for n in made) if agent is not Agent.NO_CHOICE]:
        only_conceded = all(match.cards.steps[number].move == traits.concession for number in made)
        makers.sort(key=PRIVATE_AGENTS.__contains__)
        how = {"conceded": int(only_conceded), "answered": int(turn.numbers[0] not in made)}
        why = [words(f"made-by-{agent}", **how) for agent in makers]
        wordings = (outcome if only_conceded or traits.public_moves else game.tell_turn(steps), outcome)
        full, brief, shortest = (join(" ", (*why, told)) for told in (*wordings, game.in_brief(steps) or outcome))
        return Line(full, brief, shortest, Concern.LOSS if is_loss else Concern.MADE_FOR_THEM)
    if not is_loss and not game.touches(steps):
        return None
    in_brief = game.in_brief(steps)
    whole, shortest = words("urgent", text=outcome), words("urgent", text=game.in_fewest_words(steps) or in_brief)
    full = join(" ", (whole, words("had-no-answer") if made else None))
    brief = whole if is_loss else words("urgent", text=in_brief)  # a loss names the cards behind it
    return Line(
        full, brief, shortest, Concern.LOSS if is_loss else Concern.THEIR_PART, game.swing(steps), game.detail(steps)
    )


def _remarks(match: MatchPresenter, turn: NumberedTurn, agents: Mapping[int, Agent]) -> Html | None:
    """So that nobody is credited with a move that was made for them."""
    made = ((agents.get(number), step) for number, step in zip(turn.numbers, turn.steps, strict=True))
    game = match.snapshot.game
    moves: dict[tuple[Agent, int], set[str]] = {}
    for agent, step in made:
        if agent and agent not in PRIVATE_AGENTS and step.move not in game.free_moves:
            moves.setdefault((agent, step.seat), set()).add(step.move)
    remarks = [
        match.words(f"remark-{agent}", name=match.names.full[seat], conceded=int(theirs == {game.concession}))
        for (agent, seat), theirs in moves.items()
    ]
    return match.words("remarks", remarks=join("; ", remarks)) if remarks else None
