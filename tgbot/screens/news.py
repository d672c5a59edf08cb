"""What has happened since the reader last acted, read from the moves and the journal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from engine.position import Step
from locales import Html, join
from tgbot.matches.journal import PRIVATE_AGENTS, Agent
from tgbot.screens.facts import tell_facts
from tgbot.screens.layout import Story
from tgbot.screens.presenter import MatchPresenter

TURNS_TOLD = 14  # two laps of the fullest table; a longer absence is summed up
TURNS_RECALLED = 8


class _Turn(NamedTuple):
    numbers: list[int]
    steps: list[Step]


_LOSS, _FOR_THE_READER, _OWN_DOING = range(3)


class _Alert(NamedTuple):
    full: Html
    brief: Html
    rank: int  # which is seen first, if not all can be


@dataclass(slots=True)
class News:
    urgent: list[Html] = field(default_factory=list)  # what was done for the reader or to them, and to the match
    story: Story = field(default_factory=Story)  # the other turns
    details: list[Html] = field(default_factory=list)  # blow by blow, where an outcome leaves something out
    own: Html | None = None  # how the reader's latest turn ended, unless that is urgent
    taken: list[Html] = field(default_factory=list)  # from the reader's hand, for where the story is not told


def news_for(match: MatchPresenter) -> News:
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
    news, alerts = News(), list[_Alert]()
    if match.reader and turns and (untold := _made_for_reader(match, agents, range(facts_since, turns[0].numbers[0]))):
        alerts.append(_plain(match.words("made-earlier", count=len(untold))))
    others = []
    for turn in turns:
        outcome = match.game.outcome(turn.steps)
        if alert := _alert(match, turn, outcome, agents):
            alerts.append(alert)
        elif outcome:
            others.append(turn)
            _note_for_the_hand(match, turn, outcome, news)
        if len(turn.steps) > 2 and (in_full := match.game.tell_turn(turn.steps)) != outcome:
            news.details.append(in_full)
    if match.reader and match.reader.is_playing and match.reader.missed_turns and match.snapshot.is_open:
        alerts.append(_plain(match.words("one-more-miss")))
    alerts += map(_plain, tell_facts(match, match.journal.since(facts_since)))
    news.urgent = [alert.full for alert in alerts]
    tellings = _tellings(match, others, agents)
    news.story = Story(
        lines=next(tellings),
        retellings=tellings,
        known=int(bool(news.own) and others[0].numbers[-1] == facts_since - 1),
        is_needed=match.snapshot.game.public_moves and not match.game.keeps_notes(),
        heading=match.words("earlier-turns"),
        urgent_in_brief=[alert.brief for alert in sorted(alerts, key=lambda alert: alert.rank)],
    )
    return news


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


def _tellings(match: MatchPresenter, turns: Sequence[_Turn], agents: Mapping[int, Agent]) -> Iterator[list[Html]]:
    yield [join(" ", (match.game.outcome(turn.steps), *_remarks(match, turn, agents))) for turn in turns]
    brief = {number: agent for number, agent in agents.items() if agent is not Agent.STAND_IN}  # its seat shows it
    for word in match.game.shorthands():
        yield [join(" ", (word(turn.steps), *_remarks(match, turn, brief))) for turn in turns]


def _plain(told: Html) -> _Alert:
    return _Alert(told, told, _FOR_THE_READER)


def _alert(match: MatchPresenter, turn: _Turn, outcome: Html, agents: Mapping[int, Agent]) -> _Alert | None:
    """For a turn that was played for the reader, or that touched them."""
    if match.reader is None:
        return None
    game, words, traits = match.game, match.words, match.snapshot.game
    made = _made_for_reader(match, agents, turn.numbers)
    is_loss = match.reader.seat in (traits.victim(event) for step in turn.steps for event in step.events)
    if makers := [agent for agent in dict.fromkeys(agents[n] for n in made) if agent is not Agent.NO_CHOICE]:
        only_conceded = all(match.cards.steps[number].move == traits.concession for number in made)
        makers.sort(key=PRIVATE_AGENTS.__contains__)
        why = [words(f"made-by-{agent}", conceded=int(only_conceded)) for agent in makers]
        full = join(" ", (*why, outcome if only_conceded else game.tell_turn(turn.steps)))
        return _Alert(full, join(" ", (*why, outcome)), _LOSS if is_loss else _FOR_THE_READER)
    if not is_loss and not game.touches(turn.steps):
        return None
    brief, is_own = words("urgent", text=outcome), turn.steps[0].seat == match.reader.seat
    full = join(" ", (brief, words("had-no-answer") if made else None))
    return _Alert(full, brief, _OWN_DOING if is_own and not is_loss else _LOSS)


def _note_for_the_hand(match: MatchPresenter, turn: _Turn, outcome: Html, news: News) -> None:
    if match.reader and turn.steps[0].seat == match.reader.seat:
        news.own = outcome
    elif match.reader and (taken := match.game.taken(turn.steps)):
        news.taken.append(match.words("urgent", text=taken))


def _remarks(match: MatchPresenter, turn: _Turn, agents: Mapping[int, Agent]) -> Iterator[Html]:
    """So that nobody is credited with a move that was made for them."""
    made = ((agents.get(number), step) for number, step in zip(turn.numbers, turn.steps, strict=True))
    free = match.snapshot.game.free_moves
    for agent, seat in dict.fromkeys((agent, step.seat) for agent, step in made if step.move not in free):
        if agent and agent not in PRIVATE_AGENTS:
            yield match.words(f"remark-{agent}", name=match.names.full[seat])
