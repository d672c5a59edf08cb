"""What a match played alone has added to its player's figures, for the result to tell."""

from dataclasses import dataclass

from engine.ai.par import Result


@dataclass(frozen=True, slots=True)
class LevelTally:
    level: str
    matches: int
    wins: int  # without a hint
    hinted_wins: int


@dataclass(frozen=True, slots=True)
class DailyScore:
    result: Result
    par: Result | None  # None until it has been worked out
    streak: int  # days in a row


Progress = LevelTally | DailyScore
