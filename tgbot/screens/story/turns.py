"""One turn as one reader is told it: whether it touched them, and who or what made its moves."""

from collections.abc import Hashable, Iterator, Mapping
from sys import getsizeof
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from engine.steps import Step
from locales import Html, join
from tgbot.matches.journal import PRIVATE_AGENTS, Agent
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.story.entries import Concern, Entry

BYTES_KEPT = 6 * 2**20
_BYTES_BESIDE_THE_SENTENCE = 900

MadeFor = dict[tuple[Agent, int], list[int]]  # It holds the places of the moves that each agent made for each seat.


class NumberedTurn(NamedTuple):
    turn: int
    moves: Mapping[int, Step]  # Each is under its place in the record.

    @property
    def steps(self) -> list[Step]:
        return list(self.moves.values())


def turns_since(match: MatchPresenter, first_turn: int) -> list[NumberedTurn]:
    """Reads from the end, so that a long match costs no more than a short one."""
    steps, free = match.cards.steps, match.snapshot.game.free_moves
    turns: dict[int, dict[int, Step]] = {}
    for number, step in zip(reversed(range(len(steps))), reversed(steps), strict=True):
        if step.turn < first_turn:
            break
        if step.move not in free:
            turns[step.turn] = {number: step} | turns.get(step.turn, {})
    return [NumberedTurn(*turn) for turn in reversed(turns.items())]


def blows(match: MatchPresenter, turn: NumberedTurn) -> list[Html]:
    return [told for step in turn.steps for event in step.events if (told := match.game.tell(event))]


def _all_that_words_it(match: MatchPresenter, turn: NumberedTurn) -> Hashable:
    moves = tuple([(number, step.move, match.agents.get(number)) for number, step in turn.moves.items()])
    return match.snapshot.id, match.words, match.names, match.view.seat, moves


def _bytes_of(entry: Entry) -> int:
    return _BYTES_BESIDE_THE_SENTENCE + getsizeof(entry.sentence)


# A screen is drawn again at every move, and wording its earlier turns afresh would take a fifth of a move's CPU.
@cached(LRUCache(BYTES_KEPT, _bytes_of), key=_all_that_words_it, lock=Lock())
def entry_of(match: MatchPresenter, turn: NumberedTurn) -> Entry:
    told, seat = match.game.tell_turn(turn.steps), match.view.seat
    sentence = match.words("heading", text=told.sentence) if told.touches else told.sentence
    made = _made_for(match, turn)
    before, after = list(_done_unasked(match, turn, made)), list(_done_as_told(match, turn, made))
    if before or after:
        concern = Concern.MADE_FOR_THEM
    else:
        concern = Concern.TOUCHED if told.touches else Concern.OWN if turn.steps[0].seat == seat else Concern.OTHERS
    why = match.words("answered-by-no_choice") if (Agent.NO_CHOICE, seat) in made else None
    text = join(" ", (*before, sentence, *after, why, _remarks(match, turn, made)))
    return Entry(text, concern, told.acts, told.round_end)


def _made_for(match: MatchPresenter, turn: NumberedTurn) -> MadeFor:
    made: MadeFor = {}
    for number, step in turn.moves.items():
        if agent := match.agents.get(number):
            made.setdefault((agent, step.seat), []).append(number)
    return made


def _has_conceded(match: MatchPresenter, turn: NumberedTurn, numbers: list[int]) -> int:
    return int(all(turn.moves[number].move == match.snapshot.game.concession for number in numbers))


def _done_unasked(match: MatchPresenter, turn: NumberedTurn, made: MadeFor) -> Iterator[Html]:
    for (agent, seat), numbers in made.items():
        if seat == match.view.seat and agent not in PRIVATE_AGENTS:
            yield match.words(f"made-by-{agent}", conceded=_has_conceded(match, turn, numbers))


def _done_as_told(match: MatchPresenter, turn: NumberedTurn, made: MadeFor) -> Iterator[Html]:
    """The turn's sentence may leave out an answer, so the cards that it spent are named here."""
    for (agent, seat), numbers in made.items():
        if seat != match.view.seat or agent not in (Agent.ORDER, Agent.PLAN):
            continue
        answers = [turn.moves[number] for number in numbers if number != min(turn.moves)]
        if len(answers) < len(numbers):
            yield match.words("made-by-plan")
        if answers:
            cards = [step for step in answers if step.move != match.snapshot.game.concession]
            played = join(" ", (match.game.tell(step.events[0]) for step in cards))
            yield match.words(f"answered-by-{agent}", played=played or match.words("gave-in"))


def _remarks(match: MatchPresenter, turn: NumberedTurn, made: MadeFor) -> Html | None:
    """Nobody is credited with a move that the clock or a vote made. A stand-in shows on its seat instead."""
    remarks = [
        match.words(f"remark-{agent}", name=match.names.full[seat], conceded=_has_conceded(match, turn, numbers))
        for (agent, seat), numbers in made.items()
        if seat != match.view.seat and agent in (Agent.CLOCK, Agent.VOTE)
    ]
    return match.words("remarks", remarks=join("; ", remarks)) if remarks else None
