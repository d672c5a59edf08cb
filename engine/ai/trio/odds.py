"""Where the unseen cards probably are, among the places that logic leaves them.

Counting every deal that fits would take too long at six seats. Instead each holder's cards are counted exactly,
given how likely the other holders are to have the rest of each number, and the holders take turns until they agree.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import factorial

from engine.ai.picking import total
from engine.trio.state import COPIES

SWEEPS = 2

Run = tuple[int, int]  # A run is the first place and the count of one number's copies in a sorted hand.
Runs = dict[int, dict[Run, float]]  # It weighs the runs of each number.
Weights = list[float]  # The index is a count of copies.


def likely_runs(holdings: Sequence[Sequence[Collection[int]]], copies: Mapping[int, int]) -> list[Runs]:
    """Weighs each run for each holder and number, ignoring who has that number's other copies.

    A holding lists the possible numbers of its cards, in order. Together they hold `copies` of each number.
    """
    counts = [dict.fromkeys(copies, _unconstrained(len(cards))) for cards in holdings]
    runs: list[Runs] = [{} for _ in holdings]
    for _ in range(SWEEPS):
        for holder, cards in enumerate(holdings):
            others = counts[:holder] + counts[holder + 1 :]
            room = {number: together(other[number] for other in others)[copies[number] :: -1] for number in copies}
            runs[holder] = _runs(cards, room)
            counts[holder] = {number: by_count(runs[holder][number]) for number in copies}
    return runs


def by_count(runs: Mapping[Run, float]) -> Weights:
    weights = [0.0] * (COPIES + 1)
    for (_, count), weight in runs.items():
        weights[count] += weight
    return weights


def together(holders: Iterable[Weights]) -> Weights:
    """Returns the weights of how many copies several holders have between them."""
    none, one, two, three = 1.0, 0.0, 0.0, 0.0
    for w0, w1, w2, w3 in holders:
        three = three * w0 + two * w1 + one * w2 + none * w3
        two = two * w0 + one * w1 + none * w2
        one = one * w0 + none * w1
        none *= w0
    return [none, one, two, three]


def _unconstrained(size: int) -> Weights:
    return [size**count / factorial(count) for count in range(COPIES + 1)]


def _runs(cards: Sequence[Collection[int]], room: Mapping[int, Weights]) -> Runs:
    """Fills the hand from its low end a number at a time, then walks back to weigh each step by what can follow."""
    below: dict[int, float] = {0: 1.0}  # The key is how many places the lower numbers fill.
    reached: Runs = {}
    for number in room:
        reached[number], filled = {}, dict[int, float]()
        for start, weight in below.items():
            for count, elsewhere in enumerate(room[number]):
                end = start + count
                if count and (end > len(cards) or number not in cards[end - 1]):
                    break
                if elsewhere:
                    reached[number][start, count] = ways = weight / factorial(count)
                    filled[end] = filled.get(end, 0.0) + ways * elsewhere
        below = filled

    above = {len(cards): 1.0}
    runs: Runs = {}
    for number in reversed(reached):
        weights, rest = dict[Run, float](), dict[int, float]()
        for (start, count), ways in reached[number].items():
            if following := above.get(start + count):
                weights[start, count] = ways * following
                rest[start] = rest.get(start, 0.0) + following * room[number][count] / factorial(count)
        whole = total(weights.values())
        runs[number] = {run: weight / whole for run, weight in weights.items()}
        above = rest
    return runs
