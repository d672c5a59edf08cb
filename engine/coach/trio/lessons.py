"""The tutorial of Trio. Seats 0 and 1 each hold a 1; the centre has the third, and all the 7s."""

from engine.coach.script import Cue, Tutorial
from engine.core import Setup

TUTORIAL = Tutorial(
    Setup(game="trio", players=3, first=0, seed="00000000000000000000000000002ef1", options={"mode": "simple"}),
    (
        Cue(0, "low 0", "own_end"),
        Cue(0, "low 1", "rival_end"),
        Cue(0, "center 0", "center"),
        Cue(1, "high 1"),
        Cue(1, "high 2"),
        Cue(2, "low 2"),
        Cue(2, "center 8"),
        Cue(0, "low 0", "miss"),
        Cue(0, "center 8", "remember"),
        Cue(0, "low 1", "trio"),
        Cue(1, "high 1"),
        Cue(1, "center 2"),
        Cue(2, "low 2"),
        Cue(2, "center 6"),
        Cue(0, "center 0", "sevens"),
        Cue(0, "center 2", "second_seven"),
        Cue(0, "center 6", "win"),
    ),
)
