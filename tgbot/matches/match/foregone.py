"""The moves that wait for nobody: a lone concession, a standing order, a plan, and a computer's free moves."""

from collections.abc import Iterator

from engine.core import ALWAYS_ASK, Move
from storage.states import PauseReason, Purpose
from storage.tables import SeatRow
from tgbot.matches import journal
from tgbot.matches.journal import Agent
from tgbot.matches.match.seats import is_playing
from tgbot.matches.match.transitions import Transitions


class ForegoneMoves(Transitions):
    def _make_foregone_moves(self) -> None:
        if not self._row.paused and not self._seats.playing():
            self._pause(PauseReason.UNATTENDED)
        while not self._row.paused:
            self._drop_lapsed_plans()
            if (foregone := next(self._foregone_moves(), None)) is None:
                break
            seat, move, by = foregone
            if by is Agent.PLAN:
                seat.plan, seat.missed_turns = "", 0
            self._append(seat, move, by)
        if self.position.waiting is None:
            self._finish()

    def _foregone_moves(self) -> Iterator[tuple[SeatRow, Move, Agent]]:
        """A computer makes its free moves at once, as an attentive person would. Then what was decided ahead."""
        game = self.game
        for seat in self._seats:
            if game.free_moves and not is_playing(seat):
                legal = self.position.view(seat.number).legal
                yield from ((seat, move, Agent.STAND_IN) for move in legal if move in game.free_moves)
        if (waited := self._waited()) is None:
            return
        view = self.position.view(waited.number)
        orders = waited.person.orders if waited.person and is_playing(waited) else {}
        if self._row.purpose is Purpose.TUTORIAL:
            orders = {}  # they would skip a lesson
        if game.concession and view.legal == (game.concession,):
            never_asks = all(orders.get(order, choices[0]) != choices[0] for order, choices in game.orders.items())
            if ALWAYS_ASK not in self.modes or never_asks:
                yield waited, game.concession, Agent.NO_CHOICE
        elif waited.plan and not view.answering:
            yield waited, waited.plan, Agent.PLAN
        elif is_playing(waited) and (ordered := game.obey(view, orders)):
            yield waited, ordered, Agent.ORDER

    def _drop_lapsed_plans(self) -> None:
        """Between turns only, since a challenge may leave things as they were."""
        for seat in self._seats:
            if seat.plan and not (view := self.position.view(seat.number)).answering:
                if self.game.plans(view).get(seat.plan) == seat.plan_target:
                    continue
                self._write(journal.PlanLapsed(seat.user_id, seat.plan), private=True)
                seat.plan = ""
