"""What each reveal is worth, in trios, to the `hard` computer."""

from collections.abc import Sequence
from random import Random

from engine.ai.trio.hard import Prospects
from engine.core import Move
from engine.steps import Step
from engine.trio.view import TrioView

NOISE = 0.15


def rate(view: TrioView, steps: Sequence[Step], rng: Random) -> dict[Move, float]:
    prospects = Prospects(view, steps, rng)
    return {move: prospects.rate(move) for move in view.legal}


def effort(view: TrioView) -> int:
    return 12 * len(view.hand_sizes)
