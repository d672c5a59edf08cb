"""What has happened since the reader last acted, read from the moves and the journal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from engine.position import Step
from locales import Html, join
from storage.states import Purpose
from tgbot.matches.journal import PRIVATE_AGENTS, Agent
from tgbot.screens.facts import tell_facts
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.story import Concern, Line, Story

TURNS_TOLD = 14  # two laps of the fullest table; a longer absence is summed up
TURNS_RECALLED = 8


class _Turn(NamedTuple):
    numbers: list[int]
    steps: list[Step]


@dataclass(slots=True)
class News:
    urgent: list[Html] = field(default_factory=list)  # what changed about the match
    story: Story = field(default_factory=Story)
    personal: list[Html] = field(default_factory=list)  # the reader's part of the story, for where it is not told


def news_for(match: MatchPresenter, *, with_story: bool = True) -> News:
    """Without the story, other people's turns are not worded, which is most of what a waiting hand costs."""
    agents, steps = match.journal.agents(), match.cards.steps
    if match.reader is None:
        turns = _latest_turns(match, 0, TURNS_RECALLED)
        recalled = match.game.recalled([turn.steps for turn in turns], slow=match.snapshot.pace.is_slow)
        turns = turns[len(turns) - len(recalled) :]
        facts_since = turns[0].numbers[0] if len(turns) > 1 else 0
    else:
        acted = _last_acted(match, agents)
        made = _made_for_reader(match, agents, range(acted + 1, len(steps)))
        was_absent = any(agents[number] is Agent.STAND_IN for number in made)  # coming back tells the rest
        most = len(match.snapshot.players) if was_absent else TURNS_TOLD
        turns, facts_since = _latest_turns(match, steps[acted].turn if acted >= 0 else 0, most), acted + 1
    news = News()
    if match.reader and turns and (untold := _made_for_reader(match, agents, range(facts_since, turns[0].numbers[0]))):
        news.urgent.append(match.words("made-earlier", count=len(untold)))
    turns = [turn for turn in turns if (with_story or _is_personal(match, turn)) and match.game.outcome(turn.steps)]
    told = [_alert(match, turn, agents) or _line(match, turn, agents) for turn in turns]
    if warning := _warning(match):
        if missed := [at for at, turn in enumerate(turns) if _made_for_reader(match, agents, turn.numbers)]:
            told[missed[-1]] = told[missed[-1]].followed_by(warning)
        else:
            news.urgent.append(warning)
    news.urgent += tell_facts(match, match.journal.since(facts_since))
    own = [at for at, turn in enumerate(turns) if turn.steps[0].seat == match.view.seat and not told[at].is_urgent]
    news.personal = [line.full for at, line in enumerate(told) if line.is_urgent or at in own[-1:]]
    if own[:1] == [0] and turns[0].numbers[-1] == facts_since - 1:  # their own tap ended it
        told[0] = told[0]._replace(is_known=True)
    news.story = _story(match, told, is_under_way=bool(turns) and turns[-1].steps[0].turn == match.view.turn)
    return news


def _story(match: MatchPresenter, told: list[Line], *, is_under_way: bool) -> Story:
    """`is_under_way` speaks of the last turn."""
    snapshot, pending = match.snapshot, None
    if is_under_way and match.view.answering:
        pending = told.pop().full
    elif is_under_way and snapshot.game.public_moves and match.view.waiting is not None and not told[-1].is_urgent:
        told[-1] = told[-1]._replace(is_under_way=True)
    # Notes, or a tutorial's lesson, say what there is to remember.
    is_needed = snapshot.game.public_moves and not match.game.keeps_notes() and snapshot.purpose is not Purpose.TUTORIAL
    return Story(told, is_needed, pending, match.words("rest"), match.words("in-detail"))


def outcome_of_last_move(match: MatchPresenter) -> Html | None:
    """The reader's own, for the answer to their tap. Other people's plans may have been played since."""
    assert match.reader is not None
    steps, agents = match.cards.steps, match.journal.agents()
    number = next(n for n in reversed(range(len(steps))) if steps[n].seat == match.reader.seat and n not in agents)
    if steps[number].move in match.snapshot.game.free_moves:
        return match.game.toast(steps[number])
    [turn, *_] = _latest_turns(match, steps[number].turn, len(steps))
    return match.game.toast(steps[number]) or match.game.outcome(turn.steps)


def _last_acted(match: MatchPresenter, agents: Mapping[int, Agent]) -> int:
    """The number of the last move that they chose themselves, or -1. A turn of several open moves counts once over."""
    assert match.reader is not None
    game, steps = match.snapshot.game, match.cards.steps
    unfinished = match.view.turn if game.public_moves else None
    for number in reversed(range(len(steps))):
        step = steps[number]
        is_their_choice = step.seat == match.reader.seat and number not in agents and step.move not in game.free_moves
        if is_their_choice and step.turn != unfinished:
            return number
    return -1


def _latest_turns(match: MatchPresenter, first_turn: int, most: int) -> list[_Turn]:
    """Read from the end, so that a long match costs no more than a short one."""
    steps, free = match.cards.steps, match.snapshot.game.free_moves
    turns: list[_Turn] = []
    for turn, numbers in groupby(reversed(range(len(steps))), key=lambda number: steps[number].turn):
        if turn < first_turn or len(turns) == most:
            break
        if told := sorted(number for number in numbers if steps[number].move not in free or steps[number].events):
            turns.append(_Turn(told, [steps[number] for number in told]))
    return turns[::-1]


def _made_for_reader(match: MatchPresenter, agents: Mapping[int, Agent], numbers: Sequence[int]) -> list[int]:
    steps, seat, free = match.cards.steps, match.view.seat, match.snapshot.game.free_moves
    return [n for n in numbers if n in agents and steps[n].seat == seat and steps[n].move not in free]


def _is_personal(match: MatchPresenter, turn: _Turn) -> bool:
    victims = (match.snapshot.game.victim(event) for step in turn.steps for event in step.events)
    seats = [step.seat for step in turn.steps]
    return match.view.seat in seats or match.view.seat in victims or match.game.touches(turn.steps)


def _warning(match: MatchPresenter) -> Html | None:
    """Of what another missed turn will bring."""
    reader, snapshot = match.reader, match.snapshot
    if not (reader and reader.is_playing and reader.missed_turns and snapshot.is_open) or snapshot.paused:
        return None
    is_the_last = sum(player.is_playing for player in snapshot.players) == 1
    return match.words("one-more-miss-pauses" if is_the_last else "one-more-miss")


def _line(match: MatchPresenter, turn: _Turn, agents: Mapping[int, Agent]) -> Line:
    game, steps = match.game, turn.steps
    # A stand-in is left out of the brief forms, since its seat shows it.
    others = {n: agents[n] for n in turn.numbers if agents.get(n, Agent.STAND_IN) is not Agent.STAND_IN}
    remarks = _remarks(match, turn, others)
    return Line(
        join(" ", (game.outcome(steps), _remarks(match, turn, agents))),
        join(" ", (game.in_brief(steps), remarks)),
        join(" ", (game.in_fewest_words(steps), remarks)),
        swing=game.swing(steps),
        detail=game.detail(steps),
    )


def _alert(match: MatchPresenter, turn: _Turn, agents: Mapping[int, Agent]) -> Line | None:
    """For a turn that was played for the reader, or that touched them."""
    if match.reader is None:
        return None
    game, words, traits, steps = match.game, match.words, match.snapshot.game, turn.steps
    made, outcome = _made_for_reader(match, agents, turn.numbers), game.outcome(steps)
    is_loss = match.reader.seat in (traits.victim(event) for step in steps for event in step.events)
    if makers := [agent for agent in dict.fromkeys(agents[n] for n in made) if agent is not Agent.NO_CHOICE]:
        only_conceded = all(match.cards.steps[number].move == traits.concession for number in made)
        makers.sort(key=PRIVATE_AGENTS.__contains__)
        why = [words(f"made-by-{agent}", conceded=int(only_conceded)) for agent in makers]
        wordings = (outcome if only_conceded or traits.public_moves else game.tell_turn(steps), outcome)
        full, brief, shortest = (join(" ", (*why, told)) for told in (*wordings, game.in_brief(steps) or outcome))
        return Line(full, brief, shortest, Concern.LOSS if is_loss else Concern.MADE_FOR_THEM)
    if not is_loss and not game.touches(steps):
        return None
    whole, shortest = words("urgent", text=outcome), words("urgent", text=game.in_brief(steps))
    full = join(" ", (whole, words("had-no-answer") if made else None))
    brief = whole if is_loss and not traits.public_moves else shortest  # a loss names the card behind it
    return Line(full, brief, shortest, Concern.LOSS if is_loss else Concern.THEIR_PART, detail=game.detail(steps))


def _remarks(match: MatchPresenter, turn: _Turn, agents: Mapping[int, Agent]) -> Html | None:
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
