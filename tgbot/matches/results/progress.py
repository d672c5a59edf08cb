"""What a match played alone has added to its player's figures, for the result to tell."""

from dataclasses import dataclass

from engine.ai.par import Result


@dataclass(frozen=True, slots=True)
class LevelTally:
    level: str
    matches: int
    wins: int  # These are the wins without a hint.
    hinted_wins: int


@dataclass(frozen=True, slots=True)
class DailyScore:
    result: Result
    par: Result | None  # It is None until the par has been worked out.
    streak: int


Progress = LevelTally | DailyScore
