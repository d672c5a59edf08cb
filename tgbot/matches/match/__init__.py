"""One match: the `Match`, the parts that it is made of, and the events that it emits.

Nothing outside this folder changes a match's rows. Nothing inside it knows of menus, messages or who has just tapped.
"""

from tgbot.matches.match.match import Match, new_match_row
from tgbot.matches.match.pace_agreement import LONGEST_LIVE_STOP
from tgbot.matches.match.part import Surroundings
from tgbot.matches.match.removals import Removers
from tgbot.matches.match.seats import PERSONAS
from tgbot.matches.match.snapshots import Snapshots
from tgbot.matches.match.timeouts import ComputerTurn

__all__ = [
    "LONGEST_LIVE_STOP",
    "PERSONAS",
    "ComputerTurn",
    "Match",
    "Removers",
    "Snapshots",
    "Surroundings",
    "new_match_row",
]
