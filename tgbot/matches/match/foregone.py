"""The moves that wait for nobody: a lone concession, a standing order, a plan, and a computer's free moves."""

from collections.abc import Iterator

from engine.core import Move
from storage.states import PauseReason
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
            if by is Agent.PLAN and not self.position.view(None).answering:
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
        if game.concession and view.legal == (game.concession,) and self._skipping_hides_nothing(waited):
            yield waited, game.concession, Agent.NO_CHOICE
        elif view.answering and is_playing(waited) and waited.ready_answer in view.legal:
            yield waited, waited.ready_answer, Agent.PLAN
        elif waited.plan and not view.answering:
            yield waited, waited.plan, Agent.PLAN
        elif ordered := game.obey(view, self._orders_of(waited)) if is_playing(waited) else None:
            yield waited, ordered, Agent.ORDER

    def _skipping_hides_nothing(self, waited: SeatRow) -> bool:
        """Skipping a question shows that the seat has no answer, which must be no news to any other person."""
        is_watched = any(seat.user_id for seat in self._seats if seat is not waited)
        return not is_watched or self.game.must_concede(self.position.view(None))

    def _drop_lapsed_plans(self) -> None:
        """Between turns only, since a challenge may leave things as they were."""
        for seat in self._seats:
            if seat.plan and not (view := self.position.view(seat.number)).answering:
                if self.game.plans(view).get(seat.plan) == seat.plan_target:
                    continue
                self._write(journal.PlanLapsed(seat.user_id, seat.plan), private=True)
                seat.plan = ""
