"""What a learner can ask of a match."""

from dataclasses import dataclass

from tgbot.matches.commands import MatchCommand


@dataclass(frozen=True)
class TakeHint(MatchCommand, tag="hint"):
    decision: int


@dataclass(frozen=True)
class LeaveScript(MatchCommand, tag="aside"):
    """In a tutorial, any move but the lesson's."""
