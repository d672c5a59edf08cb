"""What a tutorial and the deal of the day do not allow."""

from storage.states import Purpose
from tgbot.matches import commands
from tgbot.matches.coaching.commands import LeaveScript
from tgbot.matches.coaching.script import next_cue
from tgbot.matches.commands import MatchCommand
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import MatchSnapshot


def check(match: MatchSnapshot, command: MatchCommand) -> None:
    """A clock or a plan would make moves that the person did not choose then and there."""
    if match.purpose is Purpose.ORDINARY or match.cards is None:
        return
    if isinstance(command, commands.ChangePace | commands.PlanMove):
        raise Refusal("unknown-button")
    cue = next_cue(match.game.id, match.cards.steps) if match.purpose is Purpose.TUTORIAL else None
    if cue and isinstance(command, commands.PlayMove) and command.decision != match.cards.decision:
        raise Refusal("too-late")
    is_other_move = cue and isinstance(command, commands.PlayMove) and command.move != cue.move
    if is_other_move or isinstance(command, LeaveScript):
        raise Refusal("follow-the-lesson" if match.question else "not-your-turn")
