"""How the people at a table tend to answer."""

from engine.core import Game
from storage.tables import MatchRow, PersonRow
from tgbot.matches.calendar import Calendar
from tgbot.matches.config import MatchConfig
from tgbot.matches.estimate import Habit, Habits, mean_wait
from tgbot.matches.match.calendars import person_calendar
from tgbot.matches.pace import Pace


def of_lobby(match: MatchRow, game: Game, config: MatchConfig) -> Habits:
    """A seat that must still be filled counts as a stranger's."""
    pace, computer = Pace(match.turn_seconds, match.answer_seconds), Habit(config.computer_pause, Calendar("UTC"))
    seated = [
        Habit(mean_wait(seat.person, pace), person_calendar(match, seat.person), _has_orders(seat.person, game))
        if seat.person
        else computer
        for seat in match.seats
    ]
    strangers = [Habit(mean_wait(None, pace), person_calendar(match, None))] * (game.seats[0] - len(seated))
    return Habits((*seated, *strangers), since=match.created_at)


def _has_orders(person: PersonRow, game: Game) -> bool:
    return all(person.orders.get(order, usual) != usual for order, (usual, *_) in game.orders.items())
