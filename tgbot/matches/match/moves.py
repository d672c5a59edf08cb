"""The moves of a match: those that a person makes now, those chosen ahead, and automatic ones."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from engine.core import Move
from engine.position import Position
from engine.steps import Step
from storage.states import PauseReason, Presence, Status
from storage.tables import MatchRow, SeatRow
from tgbot.matches import journal
from tgbot.matches.journal import PRIVATE_AGENTS, Agent
from tgbot.matches.match import events
from tgbot.matches.match.askings import Timing
from tgbot.matches.match.part import Part, Surroundings, change
from tgbot.matches.match.seats import is_playing
from tgbot.matches.opening import estimate
from tgbot.matches.refusal import Refusal, Why

if TYPE_CHECKING:
    from tgbot.matches.match.match import Match


class Moves(Part):
    """Holds the position, and writes the record's length and each seat's plan and ready answer."""

    def __init__(self, match: "Match", row: MatchRow, around: Surroundings, position: Position | None) -> None:
        super().__init__(match, row, around)
        self.position = position
        self.timings: list[Timing] = []  # It has one for each move that was made in this transaction.

    def next_answers(self, seat: SeatRow) -> tuple[Move, ...]:
        """Returns the answers that this seat may choose ahead, which is worth it only while another person thinks."""
        match = self._match
        if not match.is_dealt or not match.is_answering or not match.asked() or not is_playing(seat):
            return ()
        return tuple(match.game.next_answers(match.position.view(seat.number), self._orders_of(seat)))

    def scores_after(self, count: int) -> tuple[int, ...]:
        position = Position.start(self._match.position.setup)
        for step in self._match.position.steps[:count]:
            position = position.play(step.seat, step.move)
        return position.view(None).scores

    def expect_decision(self, user_id: int, decision: int, move: Move | None = None) -> None:
        match = self._match
        match.expect(Status.RUNNING)
        seat = match.seats.of(user_id)
        if decision != match.position.decision and not (move and self._is_from_this_turn(decision, move)):
            raise Refusal(Why.TOO_LATE)
        if match.position.waiting != seat.number:
            raise Refusal(Why.NOT_YOUR_TURN)

    @change
    def play(self, user_id: int, decision: int, move: Move, *, by_touch: bool = False) -> Step:
        match = self._match
        match.expect(Status.RUNNING)
        seat, is_free = match.seats.of(user_id), move in match.game.free_moves
        if not is_free:
            self.expect_decision(user_id, decision, move)
        if move not in match.position.view(seat.number).legal:
            raise Refusal(Why.ILLEGAL_MOVE)
        if match.paused is PauseReason.ASKED or (match.paused and match.waited() is not seat):
            raise Refusal(Why.PAUSED)
        if match.waited() is seat:
            if not is_free:
                self._note_time_taken(seat)
            match.absences.take_seat_back(seat)  # Whoever makes a move is back at the table.
            match.events.append(events.Decided(user_id))
        self.append(seat, move, by_touch=by_touch)
        return match.position.steps[-1]

    @change
    def plan(self, user_id: int, decision: int, move: Move) -> None:
        match = self._match
        match.expect(Status.RUNNING)
        seat = match.seats.of(user_id)
        view = match.position.view(seat.number)
        plans = match.game.plans(view)
        if view.waiting == seat.number and not view.answering:
            raise Refusal(Why.PAUSED if match.paused else Why.PLAN_ON_TURN)
        if decision != match.position.decision:  # An old button could aim at a set of cards that the person never saw.
            raise Refusal(Why.TOO_LATE)
        if move not in plans or seat.presence is not Presence.HERE:
            raise Refusal(Why.ILLEGAL_MOVE)
        seat.plan, seat.plan_target = move, plans[move]
        match.events.append(events.Decided(user_id))

    @change
    def withdraw_plan(self, user_id: int) -> None:
        self._match.expect(Status.RUNNING)
        self.drop_plan(self._match.seats.of(user_id))

    @change
    def plan_answer(self, user_id: int, decision: int, move: Move, *, by_touch: bool = False) -> None:
        """An empty move withdraws the answer. If the opponent has played on meanwhile, the answer is made now."""
        match = self._match
        match.expect(Status.RUNNING)
        seat, current = match.seats.of(user_id), match.position.decision
        if move and current == decision + 1 and match.waited() is seat and match.is_answering:
            self.play(user_id, current, move, by_touch=by_touch)
        elif decision != current:
            raise Refusal(Why.TOO_LATE)
        elif move and move not in self.next_answers(seat):
            raise Refusal(Why.PAUSED if match.paused else Why.ILLEGAL_MOVE)
        else:
            seat.ready_answer = move

    def drop_plan(self, seat: SeatRow) -> None:
        seat.plan = ""

    def append(self, seat: SeatRow, move: Move, by: Agent | None = None, *, by_touch: bool = False) -> None:
        match, before = self._match, self._match.position
        self.position = after = before.play(seat.number, move)
        if by and seat.user_id:
            match.write(journal.MoveMadeFor(seat.user_id, by), private=by in PRIVATE_AGENTS)
        self._row.length += 1
        self.timings.append(Timing(match.askings.take() if after.decision != before.decision else (), by_touch))
        if after.decision != before.decision:
            match.votes.clear()
        for other in match.seats:
            if other.ready_answer and (other is seat or not match.is_answering):
                other.ready_answer = ""
        if any(map(match.game.ends_a_round, after.steps[-1].events)):
            match.events.append(events.RoundEnded(after.steps[-1].turn))
        for victim in map(match.game.victim, after.steps[-1].events):
            if victim is not None and (user_id := match.seats[victim].user_id):
                match.events.append(events.Robbed(user_id))

    def make_automatic_moves(self) -> None:
        while not self._match.paused:
            self._drop_lapsed_plans()
            if (automatic := next(self._automatic_moves(), None)) is None:
                return
            seat, move, by = automatic
            if by is Agent.PLAN and not self._match.is_answering:
                self.drop_plan(seat)
                self._match.absences.forgive_missed_turns(seat)
            self.append(seat, move, by)

    def _automatic_moves(self) -> Iterator[tuple[SeatRow, Move, Agent]]:
        """Yields computers' free moves first, as an attentive person would make them, then forced or chosen ones."""
        match, game = self._match, self._match.game
        for seat in match.seats:
            if game.free_moves and not is_playing(seat):
                legal = match.position.view(seat.number).legal
                yield from ((seat, move, Agent.STAND_IN) for move in legal if move in game.free_moves)
        if (waited := match.waited()) is None:
            return
        view = match.position.view(waited.number)
        if game.concession and view.legal == (game.concession,) and self._skipping_hides_nothing(waited):
            yield waited, game.concession, Agent.NO_CHOICE
        elif waited.plan and not view.answering:
            yield waited, waited.plan, Agent.PLAN
        elif is_playing(waited) and (ordered := game.obey(view, self._orders_of(waited))):
            yield waited, ordered, Agent.ORDER  # No answer can be left ready under an order, so the order is newer.
        elif view.answering and is_playing(waited) and waited.ready_answer in view.legal:
            yield waited, waited.ready_answer, Agent.PLAN

    def _skipping_hides_nothing(self, waited: SeatRow) -> bool:
        """Skipping a question shows that the seat has no answer, which must be no news to any other person."""
        match = self._match
        is_watched = any(seat.user_id for seat in match.seats if seat is not waited)
        return not is_watched or match.game.must_concede(match.position.view(None))

    def _drop_lapsed_plans(self) -> None:
        """Plans are checked between turns only, since a challenge may leave things as they were."""
        match = self._match
        for seat in match.seats:
            if seat.plan and not (view := match.position.view(seat.number)).answering:
                if match.game.plans(view).get(seat.plan) == seat.plan_target:
                    continue
                match.write(journal.PlanLapsed(seat.user_id, seat.plan), private=True)
                self.drop_plan(seat)

    def _orders_of(self, seat: SeatRow) -> Mapping[str, str]:
        return seat.person.orders if seat.person and not self._match.purpose.follows_a_script else {}

    def _note_time_taken(self, seat: SeatRow) -> None:
        """Adds this wait to the person's average. In a slow match, a move straight after their own is not counted."""
        match, steps = self._match, self._match.position.steps
        if not match.venue.has_company or not seat.person or match.asked() is not seat or seat.away_until:
            return
        if match.timeouts.is_waiting_for_a_learner:  # They may have spent the time in the tutorial.
            return
        follows_own_move = steps and steps[-1].seat == seat.number and not match.journal.since(len(steps) - 1).entries
        if not (match.pace.is_slow and follows_own_move):
            estimate.note_wait(seat.person, match.pace.current, match.timer.time_taken())

    def _is_from_this_turn(self, decision: int, move: Move) -> bool:
        """Buttons in a group fall behind a quick player, so those from earlier in the turn still act, once each."""
        game, position = self._match.game, self._match.position
        if not game.public_moves or decision > position.decision:
            return False
        since = [step for step in position.steps if step.move not in game.free_moves][decision:]
        return all(step.turn == position.view(None).turn and step.move != move for step in since)
