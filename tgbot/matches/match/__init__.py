"""The `Match` aggregate. Its rows change through its own methods alone, and its parts are private to this folder."""

from tgbot.matches.match.controls import REOPENING_LASTS
from tgbot.matches.match.match import Match, new_match_row
from tgbot.matches.match.seats import PERSONAS
from tgbot.matches.match.state import Surroundings
from tgbot.matches.match.timeouts import ComputerTurn

__all__ = ["PERSONAS", "REOPENING_LASTS", "ComputerTurn", "Match", "Surroundings", "new_match_row"]
