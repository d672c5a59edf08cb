"""How often the chance that a Trio hint states comes true."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from engine.ai import choose
from engine.ai.simulation import Series
from engine.coach import hint
from engine.core import PAIR
from engine.position import Position
from engine.registry import GAMES

SEED = "chances"
MATCHES = {"easy": 600, "medium": 600, "hard": 240}
BANDS = (range(5, 20), range(20, 40), range(40, 60), range(60, 80), range(80, 100))
LEARNER = 0


def measure() -> list[str]:
    legend = "Each cell has the mean stated chance, how often it came true, and the number of hints."
    return [*_table("three to six seats", GAMES["trio"].seats), "", *_table("two seats", (PAIR,)), "", legend]


def _table(title: str, sizes: Sequence[int]) -> list[str]:
    hints = {
        level: [it for number in range(count) for it in stated_chances(level, number, sizes)]
        for level, count in MATCHES.items()
    }
    hints["all"] = [it for level in MATCHES for it in hints[level]]
    rows = [f"| stated, at {title} | against {' | '.join(hints)} |", "|---" * (1 + len(hints)) + "|"]
    for band in BANDS:
        cells = (_cell([it for it in some if it[0] in band]) for some in hints.values())
        rows.append(f"| {band[0]}-{band[-1]}% | {' | '.join(cells)} |")
    return rows


def _cell(hints: Sequence[tuple[int, bool]]) -> str:
    if not hints:
        return ""
    stated, came_true = map(fmean, zip(*hints, strict=True))
    return f"{stated:.0f}%, {came_true:.0%} ({len(hints):,})"


def stated_chances(level: str, number: int, sizes: Sequence[int]) -> Iterator[tuple[int, bool]]:
    """One seat follows every hint of a match. Yields each stated chance, and whether that turn won the trio."""
    game = GAMES["trio"]
    players, modes = sizes[number // 2 % len(sizes)], ("spicy",) * (number % 2)
    position = Position.start(Series("trio", (level,) * players, SEED, *game.arrange(modes, ())).setup(number))
    rng, stated = Random(position.setup.seed), []
    while (seat := position.waiting) is not None:
        view = position.view(seat)
        if seat != LEARNER:
            position = position.play(seat, choose("trio", level, view, position.steps, rng))
            continue
        advice = hint("trio", view, position.steps, rng)
        if advice.reason and advice.reason.chance:
            stated.append((advice.reason.chance, advice.reason.card))
        position = position.play(seat, advice.move)
        if position.waiting != LEARNER:
            yield from ((chance, card in position.state.trios[LEARNER]) for chance, card in stated)
            stated = []
