"""Plays Trio as a game of memory: takes a trio that it can see its way to, and otherwise looks at something new."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

from engine.ai.picking import best
from engine.ai.trio.goals import appeal
from engine.ai.trio.memory import Memory, recall
from engine.core import Move
from engine.steps import Step
from engine.trio.reveals import CENTER
from engine.trio.state import COPIES
from engine.trio.view import TrioView


def choose(view: TrioView, steps: Sequence[Step], rng: Random, span: int | None = None) -> Move:
    memory = recall(view, steps, span)
    numbers = {move: memory.known[slot] for move, slot in memory.offered.items() if slot in memory.known}
    unseen = [move for move in view.legal if move not in numbers]
    if view.face_up:
        matching = [move for move, number in numbers.items() if number == view.face_up[0].number]
        return rng.choice(matching or unseen or view.legal)
    sure = [move for move, number in numbers.items() if _within_reach(memory, number) == COPIES]
    if sure:
        return best(sure, lambda move: appeal(view, memory.seat, numbers[move]), rng)
    # An unseen card goes first, because it may turn out to complete any pair that we remember.
    return rng.choice(unseen or list(_with_unseen_behind(memory)) or view.legal)


def _within_reach(memory: Memory, number: int) -> int:
    slots = {slot for slot, known in memory.known.items() if slot[0] == CENTER and known == number}
    for seat, places in enumerate(memory.hands):
        for inward in (places, places[::-1]):
            slots.update(takewhile(lambda slot: memory.known.get(slot) == number, ((seat, at) for at in inward)))
    return len(slots)


def _with_unseen_behind(memory: Memory) -> Iterator[Move]:
    """Yields the ends of hands where an unseen card lies behind the first card, or behind two alike."""
    for move, (holder, place) in memory.offered.items():
        if holder != CENTER:
            places = memory.hands[holder]
            inward = places if place == places[0] else places[::-1]
            behind = (memory.known.get((holder, at)) for at in inward)
            if next((number for number in behind if number != memory.known[holder, place]), 0) is None:
                yield move
