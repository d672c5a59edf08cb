"""How the people at a table tend to answer."""

from engine.core import Game
from storage.tables import MatchRow, SeatRow
from tgbot.matches.calendar import Calendar
from tgbot.matches.config import MatchConfig
from tgbot.matches.estimate import Habit, Habits, mean_wait
from tgbot.matches.match.calendars import person_calendar
from tgbot.matches.pace import Pace


def of_lobby(match: MatchRow, game: Game, config: MatchConfig) -> Habits:
    """A seat that must still be filled counts as a stranger's."""
    pace, computer = Pace(match.turn_seconds, match.answer_seconds), Habit(config.computer_pause, Calendar("UTC"))
    seated = [
        Habit(mean_wait(seat.person, pace), person_calendar(match, seat.person)) if seat.person else computer
        for seat in match.seats
    ]
    strangers = [Habit(mean_wait(None, pace), person_calendar(match, None))] * (game.seats[0] - len(seated))
    return Habits((*seated, *strangers), since=match.created_at)


def offered_order(seat: SeatRow, game: Game) -> tuple[str, str] | None:
    """Not to someone who has given that order since."""
    order, _, choice = seat.offered_order.partition(" ")
    if not order or not seat.person:
        return None
    usual = game.orders[order][0]
    return (order, choice) if seat.person.orders.get(order, usual) == usual else None
