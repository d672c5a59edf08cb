"""The `Match` aggregate. Its rows change through its own methods alone, and its parts are private to this folder.

It is one class, written a subject to a file. `state` holds what it knows, and `flow` what follows every change, with
the help of `foregone`, `waiting`, `presence` and `transitions`. The classes named `…Changes` hold what can be asked of
it, and `match` joins them.
"""

from tgbot.matches.match.controls import REOPENING_LASTS
from tgbot.matches.match.match import Match, new_match_row
from tgbot.matches.match.paces import LONGEST_LIVE_STOP
from tgbot.matches.match.seats import PERSONAS
from tgbot.matches.match.state import Surroundings
from tgbot.matches.match.timeouts import ComputerTurn

__all__ = ["LONGEST_LIVE_STOP", "PERSONAS", "REOPENING_LASTS", "ComputerTurn", "Match", "Surroundings", "new_match_row"]
