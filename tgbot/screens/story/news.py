"""What has happened since the reader last acted, read from the moves and the journal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from locales import Html
from tgbot.matches.journal import Agent, PaceProposed, SlowedAfterAnOutage
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.story.facts import tell_fact, tell_facts
from tgbot.screens.story.fitting import Line, Story
from tgbot.screens.story.turn_lines import NumberedTurn, line_of, made_for_reader

TURNS_TOLD = 14  # two laps of the fullest table; a longer absence is summed up
TURNS_RECALLED = 8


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
        made = made_for_reader(match, agents, range(acted + 1, len(steps)))
        was_absent = any(agents[number] is Agent.STAND_IN for number in made)  # coming back tells the rest
        most = len(match.snapshot.players) if was_absent else TURNS_TOLD
        since = _latest_turns(match, steps[acted].turn if acted >= 0 else 0, len(steps))
        older_losses = [turn for turn in since[:-most] if not was_absent and _is_a_loss(match, turn)]
        turns, facts_since = [*older_losses, *since[-most:]], acted + 1
    news = News()
    recalled_moves = {number for turn in turns for number in turn.numbers}
    older = [number for number in range(facts_since, len(steps)) if number not in recalled_moves]
    if match.reader and (untold := made_for_reader(match, agents, older)):
        news.urgent.append(match.words("made-earlier", count=len(untold)))
    worded = [(turn, line_of(match, turn, agents)) for turn in turns if with_story or _is_personal(match, turn)]
    turns, told = [turn for turn, line in worded if line], [line for _, line in worded if line]
    if warning := _warning(match):
        if missed := [at for at, turn in enumerate(turns) if made_for_reader(match, agents, turn.numbers)]:
            told[missed[-1]] = told[missed[-1]].followed_by(warning)
        else:
            news.urgent.append(warning)
    news.urgent += tell_facts(match, match.journal.since(facts_since))
    if (reason := _reason_for_the_offer(match)) and reason not in news.urgent:
        news.urgent.append(reason)
    own = [at for at, turn in enumerate(turns) if turn.steps[0].seat == match.view.seat and not told[at].is_urgent]
    news.personal = [line.full for at, line in enumerate(told) if line.is_urgent or at in own[-1:]]
    if own[:1] == [0] and turns[0].numbers[-1] == facts_since - 1:  # their own tap ended it
        told[0] = told[0]._replace(is_known=True)
    news.story = _story(match, told, is_under_way=bool(turns) and turns[-1].steps[0].turn == match.view.turn)
    return news


def _story(match: MatchPresenter, told: list[Line], *, is_under_way: bool) -> Story:
    """`is_under_way` speaks of the last turn."""
    snapshot, words, pending = match.snapshot, match.words, None
    if is_under_way and match.view.answering:
        pending = told.pop().full
    elif is_under_way and snapshot.game.public_moves and match.view.waiting is not None and not told[-1].is_urgent:
        told[-1] = told[-1]._replace(is_under_way=True)
    # Notes, or a tutorial's lesson, say what there is to remember.
    is_needed = snapshot.game.public_moves and not match.game.keeps_notes() and not snapshot.purpose.follows_a_script
    return Story(told, is_needed, pending, words("rest"), words("whole-story"), words("in-detail"))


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


def _latest_turns(match: MatchPresenter, first_turn: int, most: int) -> list[NumberedTurn]:
    """Read from the end, so that a long match costs no more than a short one."""
    steps, free = match.cards.steps, match.snapshot.game.free_moves
    turns: list[NumberedTurn] = []
    for turn, numbers in groupby(reversed(range(len(steps))), key=lambda number: steps[number].turn):
        if turn < first_turn or len(turns) == most:
            break
        if told := sorted(number for number in numbers if steps[number].move not in free or steps[number].events):
            turns.append(NumberedTurn(told, [steps[number] for number in told]))
    return turns[::-1]


def _is_a_loss(match: MatchPresenter, turn: NumberedTurn) -> bool:
    return match.view.seat in (match.snapshot.game.victim(event) for step in turn.steps for event in step.events)


def _is_personal(match: MatchPresenter, turn: NumberedTurn) -> bool:
    seats = [step.seat for step in turn.steps]
    return match.view.seat in seats or _is_a_loss(match, turn) or match.game.touches(turn.steps)


def _reason_for_the_offer(match: MatchPresenter) -> Html | None:
    """The table explains an outage for as long as the bot's own offer to go live stands."""
    offer, outage = match.journal.latest(PaceProposed), match.journal.latest(SlowedAfterAnOutage)
    is_standing = match.snapshot.proposed_pace and offer and offer.fact.user_id is None
    return tell_fact(match, outage.fact) if outage and is_standing and match.reader is None else None


def _warning(match: MatchPresenter) -> Html | None:
    """Of what another missed turn will bring."""
    reader, snapshot = match.reader, match.snapshot
    if not (reader and reader.is_playing and reader.missed_turns and snapshot.is_open) or snapshot.paused:
        return None
    is_the_last = sum(player.is_playing for player in snapshot.players) == 1
    return match.words("one-more-miss-pauses" if is_the_last else "one-more-miss")
