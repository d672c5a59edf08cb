"""Figures as Markdown tables."""

from collections.abc import Mapping, Sequence
from statistics import median

Figures = Mapping[str, float]
RUNS = 3


def comparison(names: tuple[str, str], runs: Sequence[tuple[Figures, Figures]]) -> list[str]:
    """Tabulates the median of each figure, and of its ratio within each run."""
    rows = [f"| | {names[0]} | {names[1]} | ratio |", "|---|---|---|---|"]
    for figure in runs[0][0]:
        triples = [(first[figure], second[figure], first[figure] / second[figure]) for first, second in runs]
        rows.append("| {} | {:.2f} | {:.2f} | {:.2f}× |".format(figure, *map(median, zip(*triples, strict=True))))
    return rows
