"""Where the unseen cards probably are, given that every hand is sorted.

Counting every deal that fits would take too long at six seats. Instead each holder's cards are counted exactly,
given how likely the other holders are to have the rest of each number, and the holders take turns until they agree.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import factorial

from engine.ai.picking import total
from engine.trio.state import COPIES, NUMBERS

SWEEPS = 2

Run = tuple[int, int]  # A run is the first place and the count of one number's copies in a sorted hand.
Weights = list[float]  # The index is a count of copies.


def likely_runs(
    holdings: Sequence[Sequence[int | None]], copies: Mapping[int, int]
) -> list[dict[int, dict[Run, float]]]:
    """Weighs each run for each holder and number, ignoring who has that number's other copies.

    A holding lists its cards in order, with None for an unseen one. Together they hold `copies` of each number.
    """
    counts = [dict.fromkeys(NUMBERS, _unconstrained(len(cards))) for cards in holdings]
    runs: list[dict[int, dict[Run, float]]] = [{} for _ in holdings]
    for _ in range(SWEEPS):
        for holder, cards in enumerate(holdings):
            others = counts[:holder] + counts[holder + 1 :]
            room = {number: together(other[number] for other in others)[copies[number] :: -1] for number in NUMBERS}
            runs[holder] = _runs(cards, room)
            counts[holder] = {number: by_count(runs[holder][number]) for number in NUMBERS}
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


def _runs(cards: Sequence[int | None], room: Mapping[int, Weights]) -> dict[int, dict[Run, float]]:
    """Fills the hand from its low end a number at a time, then walks back to weigh each step by what can follow."""
    below: dict[int, float] = {0: 1.0}  # The key is how many places the lower numbers fill.
    reached: dict[int, dict[Run, float]] = {}
    for number in NUMBERS:
        reached[number], filled = {}, dict[int, float]()
        for start, weight in below.items():
            for count, elsewhere in enumerate(room[number]):
                end = start + count
                if count and (end > len(cards) or cards[end - 1] not in (None, number)):
                    break
                if elsewhere:
                    reached[number][start, count] = ways = weight / factorial(count)
                    filled[end] = filled.get(end, 0.0) + ways * elsewhere
        below = filled

    above = {len(cards): 1.0}
    runs: dict[int, dict[Run, float]] = {}
    for number in reversed(NUMBERS):
        weights, rest = dict[Run, float](), dict[int, float]()
        for (start, count), ways in reached[number].items():
            if following := above.get(start + count):
                weights[start, count] = ways * following
                rest[start] = rest.get(start, 0.0) + following * room[number][count] / factorial(count)
        whole = total(weights.values())
        runs[number] = {run: weight / whole for run, weight in weights.items()}
        above = rest
    return runs
