"""A person's moves, made now or planned for their turn."""

from engine.core import Move
from engine.position import Step
from storage.states import PauseReason, Presence, Status, VenueKind
from storage.tables import SeatRow
from tgbot.matches import estimate, journal
from tgbot.matches.match.flow import MatchFlow, change
from tgbot.matches.refusal import Refusal


class PlayChanges(MatchFlow):
    @change
    def play(self, user_id: int, decision: int, move: Move) -> Step:
        self._expect(Status.RUNNING)
        seat = self._seats.of(user_id)
        if move not in self.game.free_moves:
            self._expect_decision(seat, decision, move)
        if move not in self.position.view(seat.number).legal:
            raise Refusal("illegal-move")
        if self._row.paused is PauseReason.ASKED or (self._row.paused and self._waited() is not seat):
            raise Refusal("paused")
        self._attentive = user_id
        if self._waited() is seat:
            if move not in self.game.free_moves:
                self._note_time_taken(seat)
            self._take_seat_back(seat)  # whoever makes a move is back at the table
            self._surfaces.open_menu(user_id, "")
        self._append(seat, move)
        return self.position.steps[-1]

    @change
    def browse_moves(self, user_id: int, decision: int, menu: str) -> None:
        self._expect(Status.RUNNING)
        self._expect_decision(self._seats.of(user_id), decision, None)
        self._surfaces.open_menu(user_id, menu)

    @change
    def plan_move(self, user_id: int, decision: int, move: Move) -> None:
        self._expect(Status.RUNNING)
        seat = self._seats.of(user_id)
        view = self.position.view(seat.number)
        plans = self.game.plans(view)
        if view.waiting == seat.number and not view.answering:
            raise Refusal("paused" if self._row.paused else "plan-on-turn")
        if decision != self.position.decision:  # or it could aim at a set that the person never saw
            raise Refusal("too-late")
        if move not in plans or seat.presence is not Presence.HERE:
            raise Refusal("illegal-move")
        seat.plan, seat.plan_target = move, plans[move]
        self._surfaces.open_menu(user_id, "")

    def plan_answer(self, user_id: int, decision: int, move: Move) -> None:
        """An empty move withdraws the answer. If the opponent has played on meanwhile, the answer is made now."""
        self._expect(Status.RUNNING)
        seat, position = self._seats.of(user_id), self.position
        if move and position.decision == decision + 1 and self._waited() is seat and position.view(None).answering:
            self.play(user_id, position.decision, move)
        elif decision != position.decision:
            raise Refusal("too-late")
        elif move and move not in self._next_answers(seat):
            raise Refusal("paused" if self._row.paused else "illegal-move")
        else:
            seat.ready_answer = move
            self.refresh()

    @change
    def give_orders(self, user_id: int, name: str) -> None:
        """They hold from now on, so they answer the question that the person is looking at."""
        self._expect(Status.RUNNING)
        person = self._seats.of(user_id).person
        if person is None or name not in self.game.order_sets:
            raise Refusal("unknown-button")
        person.orders = person.orders | dict(self.game.order_sets[name])
        self._attentive = user_id
        self._surfaces.open_menu(user_id, "")

    @change
    def withdraw_plan(self, user_id: int) -> None:
        self._expect(Status.RUNNING)
        self._seats.of(user_id).plan = ""

    @change
    def note_hint(self, hint: journal.HintTaken) -> None:
        self._expect(Status.RUNNING)
        self._write(hint, private=True)

    def _note_time_taken(self, seat: SeatRow) -> None:
        steps, is_slow = self.position.steps, self._row.slow
        is_hot_on_their_last = (
            bool(steps) and steps[-1].seat == seat.number and not self._journal.since(len(steps) - 1).entries
        )
        if self._row.venue is VenueKind.SOLO or not seat.person:
            return
        if self._asked() is seat and not seat.away_until and not (is_slow and is_hot_on_their_last):
            estimate.note_wait(seat.person, self.pace, self._timer.time_taken())

    def _expect_decision(self, seat: SeatRow, decision: int, move: Move | None) -> None:
        if decision != self.position.decision and not (move and self._table_lags(decision, move)):
            raise Refusal("too-late")
        if self.position.waiting != seat.number:
            raise Refusal("not-your-turn")

    def _table_lags(self, decision: int, move: Move) -> bool:
        """Buttons in a group fall behind a quick player, so those from earlier in the turn still act, once each."""
        position = self.position
        if not self.game.public_moves or decision > position.decision:
            return False
        since = [step for step in position.steps if step.move not in self.game.free_moves][decision:]
        return all(step.turn == position.view(None).turn and step.move != move for step in since)
