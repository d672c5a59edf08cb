"""Shares people among tables, so that the tables are even and as few pairs as possible meet again."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, islice, permutations
from math import ceil
from random import Random

TRIES = 12  # Each starts from a shuffle of its own, because swaps alone can get stuck short of the best seating.
REPEAT_WEIGHS = 100  # One pair that meets again is worse than any way of sharing out the first turns.

Party = list[int]


def table_sizes(people: int, size: int, usual_least: int) -> list[int]:
    """Returns sizes that differ by one at most. Tables go over `size` where one would otherwise be too small."""
    tables = max(1, min(ceil(people / size), people // min(size, usual_least)))
    return [people // tables + (table < people % tables) for table in range(tables)]


def arrange(
    people: Sequence[int], sizes: Sequence[int], earlier: Iterable[Collection[int]], starts: Counter[int], rng: Random
) -> list[Party]:
    """Returns each table's people. The first of them is the one who has gone first least often."""
    met = Counter(pair for party in earlier for pair in permutations(party, 2))
    seatings = (_improved(_shuffled(people, sizes, rng), met, starts) for _ in range(TRIES))
    best = min(seatings, key=lambda tables: sum(_cost(party, met, starts) for party in tables))
    return [sorted(rng.sample(party, len(party)), key=lambda person: starts[person]) for party in best]


def _shuffled(people: Sequence[int], sizes: Sequence[int], rng: Random) -> list[Party]:
    order = iter(rng.sample(people, len(people)))
    return [list(islice(order, size)) for size in sizes]


def _cost(party: Party, met: Counter[tuple[int, int]], starts: Counter[int]) -> int:
    """Meetings are squared, so that two pairs meet a second time before one pair meets a third."""
    repeats = sum(met.get(pair, 0) ** 2 for pair in combinations(party, 2))
    return REPEAT_WEIGHS * repeats + min(starts[person] for person in party)


def _improved(tables: list[Party], met: Counter[tuple[int, int]], starts: Counter[int]) -> list[Party]:
    """Swaps two people for as long as that lowers the cost."""
    while any([_swap_if_better(one, other, met, starts) for one, other in combinations(tables, 2)]):  # noqa: C419
        pass
    return tables


def _swap_if_better(one: Party, other: Party, met: Counter[tuple[int, int]], starts: Counter[int]) -> bool:
    before = _cost(one, met, starts) + _cost(other, met, starts)
    for here in range(len(one) if before else 0):
        for there in range(len(other)):
            one[here], other[there] = other[there], one[here]
            if _cost(one, met, starts) + _cost(other, met, starts) < before:
                return True
            one[here], other[there] = other[there], one[here]
    return False
