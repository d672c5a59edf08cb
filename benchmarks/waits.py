"""How often a four-seat Café match waits for a person, with computer players standing in for people."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from engine.ai import choose
from engine.ai.simulation import Series
from engine.cafe.game import CAFE
from engine.core import Move, View
from engine.position import Step
from tgbot.runtime.files import read_deck

MATCHES = 500
ORDERS: dict[str, Mapping[str, str]] = {
    "none": {},
    "sweets only, and always dodge and reflect": {
        "defend": "sweets",
        "press": "sweets",
        "dodge": "always",
        "reflect": "always",
    },
}


def measure() -> list[str]:
    rows = ["| standing orders | decisions | waits for a turn | waits for an answer |", "|---|---|---|---|"]
    for name, orders in ORDERS.items():
        counts = _count(orders)
        means = (f"{counts[kind] / MATCHES:.1f}" for kind in ("decision", "turn", "answer"))
        rows.append(f"| {name} | {' | '.join(means)} |")
    return rows


def _count(orders: Mapping[str, str]) -> Counter[str]:
    counts: Counter[str] = Counter()

    def decide(game_id: str, level: str, view: View, steps: Sequence[Step], rng: Random) -> Move:
        counts["decision"] += 1
        if move := CAFE.concession if view.legal == (CAFE.concession,) else CAFE.obey(view, orders):
            return move
        counts["answer" if view.answering else "turn"] += 1
        return choose(game_id, level, view, steps, rng)

    series = Series(CAFE.id, ("medium",) * 4, "waits", *CAFE.arrange((), read_deck()))
    for number in range(MATCHES):
        series.play(number, decide)
    return counts
