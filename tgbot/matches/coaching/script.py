"""Keeps a tutorial on its script."""

from collections.abc import Sequence

from engine.coach import Cue, tutorial
from engine.steps import Step


def next_cue(game_id: str, steps: Sequence[Step]) -> Cue | None:
    """Returns the script's next move, or None at its end.

    It also returns None if a release has changed the script during a match, which then goes on as a free one.
    """
    script = tutorial(game_id)
    cues = script.cues if script else ()
    is_on_script = all((step.seat, step.move) == (cue.seat, cue.move) for step, cue in zip(steps, cues, strict=False))
    return cues[len(steps)] if is_on_script and len(steps) < len(cues) else None
