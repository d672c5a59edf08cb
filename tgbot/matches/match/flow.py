"""What follows from any change to a match: the one path that every move takes, and the invariants."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from engine.core import ALWAYS_ASK, Move
from engine.position import Position
from storage.states import OPEN, Ending, PauseReason, Purpose, Status, TimerKind, VenueKind
from storage.tables import MatchRow, SeatRow
from tgbot.matches import journal
from tgbot.matches.journal import PRIVATE_AGENTS, Agent, Journal
from tgbot.matches.match.calendars import seat_calendar
from tgbot.matches.match.presence import MatchPresence
from tgbot.matches.match.seats import is_playing
from tgbot.matches.match.state import Surroundings
from tgbot.matches.match.timer import ASKING, Wait, until_the_reminder
from tgbot.matches.notices import Notice, Result
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.surfaces import TABLE
from tgbot.matches.venues import Address

WATCHING_THE_GROUP_LASTS = HOUR // 6  # after a tap there
LIVE_LOBBY_LASTS, SLOW_LOBBY_LASTS = HOUR, 3 * DAY
UNATTENDED_LIVE_MATCH_LASTS, UNTOUCHED_MATCH_LASTS = DAY, 30 * DAY

M = TypeVar("M", bound="MatchFlow")
P = ParamSpec("P")
T = TypeVar("T")


def change(method: Callable[Concatenate[M, P], T]) -> Callable[Concatenate[M, P], T]:
    """Marks a method that changes the match. It states its own change, and `_settle` does all that follows."""

    @wraps(method)
    def changing(self: M, /, *args: P.args, **kwargs: P.kwargs) -> T:
        asked_before = self._decision_asked()
        result = method(self, *args, **kwargs)
        self._settle(asked_before)
        return result

    return changing


class MatchFlow(MatchPresence, ABC):
    def __init__(self, row: MatchRow, position: Position | None, journal: Journal, around: Surroundings) -> None:
        super().__init__(row, position, journal, around)
        self.is_changed = False
        self.notices: list[tuple[Address, Notice]] = []
        self._attentive: int | None = None  # the person who has just tapped, and so needs no new message

    @change
    def refresh(self) -> None:
        """Something that it shows or obeys has changed outside it: a name, a setting, a standing order."""

    def _settle(self, asked_before: tuple[int, int] | None) -> None:
        """Afterwards an open match has a host who has not left, a timer, and no move that needs nobody."""
        row = self._row
        if row.status in OPEN:
            self._keep_a_host()
            self._settle_proposal()
        if row.status is Status.LOBBY:
            self._suit_modes_to_pace()
        if row.status is Status.RUNNING:
            self._follow_trips()
            self._make_foregone_moves()
        if self._decision_asked() != asked_before:
            self._ask()
        self._timer.follow(self._wait(), self._position.decision if self._position else 0)
        self._timer.outlast_trips()
        for seat in self._seats:
            if seat.is_open != (row.status in OPEN):
                seat.is_open = row.status in OPEN
        if not self.is_changed:
            self.is_changed = row.dirty = True
            row.revision += 1
        self._attentive = self._snapshot = None

    @abstractmethod
    def _settle_proposal(self) -> None:
        """Of a pace, once the last who had not agreed to it is no longer playing."""

    def _append(self, seat: SeatRow, move: Move, by: Agent | None = None) -> None:
        before = self.position
        self._position = before.play(seat.number, move)
        if by and seat.user_id:
            self._write(journal.MoveMadeFor(seat.user_id, by), private=by in PRIVATE_AGENTS)
        self._row.length += 1
        for other in self._seats:
            if other.voted and self._position.decision != before.decision:
                other.voted = False
        if self._is_slow_among_people():
            self._tell_of_losses()

    def _end(self, ending: Ending, by: int | None = None) -> None:
        row = self._row
        row.status, row.ending, row.ended_at = Status.CANCELLED, ending, self._around.now
        self._write(journal.Cancelled(by, ending))
        self._tell_everyone(but=by)

    def _pause(self, reason: PauseReason, by: int | None = None) -> None:
        self._row.paused = reason
        self._write(journal.Paused(by))
        self._tell_everyone(but=by)

    def _tell_everyone(self, but: int | None = None) -> None:
        """In a slow match nobody is watching the table, so each person gets their hand again, with the news."""
        if self._row.slow and (self._position or self._row.venue is VenueKind.INVITATION):
            for user_id in self._seats.stayed():
                if user_id != but:
                    self._surfaces.repost(user_id, rings=True)

    def _is_slow_among_people(self) -> bool:
        return self._row.slow and self._row.venue is not VenueKind.SOLO

    def _keep_a_host(self) -> None:
        stayed = self._seats.stayed()
        if not stayed:
            self._end(Ending.DESERTED)
        elif self._row.host_id not in stayed:
            self._row.host_id = stayed[0]
            self._write(journal.BecameHost(stayed[0]))

    def _suit_modes_to_pace(self) -> None:
        """Unless somebody has chosen otherwise. Alone, a match with no clock is still played at one sitting."""
        left_alone = set(self.game.slow_modes) - {fact.mode for fact in self._journal.facts(journal.ModeChosen)}
        on = {*self.modes, *left_alone} if self._is_slow_among_people() else set(self.modes) - left_alone
        self._row.modes = " ".join(mode for mode in self.game.modes if mode in on)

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

    def _tell_of_losses(self) -> None:
        for victim in map(self.game.victim, self.position.steps[-1].events):
            seat = None if victim is None else self._seats[victim]
            person = seat.person if seat and is_playing(seat) else None
            if person and person.losses and person.id != self._attentive:
                self._surfaces.repost(person.id)

    def _finish(self) -> None:
        self._row.status, self._row.ended_at = Status.FINISHED, self._around.now
        addresses = [self.address]
        if self._row.venue is VenueKind.INVITATION:
            addresses = [Address(seat.user_id) for seat in self._seats if seat.user_id]
        self.notices += [(address, Result()) for address in addresses]

    def _decision_asked(self) -> tuple[int, int] | None:
        asked = self._asked()
        return (self.position.decision, asked.number) if asked else None

    def _ask(self) -> None:
        """An edit makes no sound, so a question is a new message. Alone, the person is watching already."""
        asked = self._asked()
        if asked is None or asked.person is None:
            return
        self._surfaces.open_menu(asked.person.id, "")
        if asked.person.id != self._attentive and self._row.venue is not VenueKind.SOLO:
            since = self._around.now - (self._surfaces.of(asked.person.id).in_group_at or 0)
            is_in_the_group = not self._row.slow and since < WATCHING_THE_GROUP_LASTS and not asked.missed_turns
            self._surfaces.repost(asked.person.id, rings=not is_in_the_group and not self._digest_comes_in_time())
            if not is_in_the_group and not asked.person.reachable and self._row.venue is VenueKind.GROUP:
                self._surfaces.repost(TABLE, rings=True)

    def _digest_comes_in_time(self) -> bool:
        """Whether the person asked will hear of it in their daily message, by the time a reminder would be due."""
        asked, timer, now = self._asked(), self._row.timer, self._around.now
        if not asked or not asked.person or not asked.person.digest_at or not self._row.slow:
            return False
        calendar, digest_at = seat_calendar(self._row, asked.number), asked.person.digest_at
        latest: float | None = calendar.after(now, until_the_reminder(self._allowance()))
        if timer and timer.seat is not None and timer.decision == self.position.decision:  # its clock has run already
            latest = timer.remind_at if timer.kind in ASKING and not timer.reminded else None
        return latest is not None and now < digest_at <= latest and not calendar.is_quiet(digest_at)

    def _wait(self) -> Wait | None:
        row, waited = self._row, self._waited()
        if row.status is Status.LOBBY:
            return Wait(TimerKind.LOBBY, SLOW_LOBBY_LASTS if row.slow else LIVE_LOBBY_LASTS)
        if waited is None:
            return None
        if row.paused:
            walked_away = row.paused is PauseReason.UNATTENDED and not row.slow
            lasts = UNATTENDED_LIVE_MATCH_LASTS if walked_away else UNTOUCHED_MATCH_LASTS
            return Wait(TimerKind.PAUSED, lasts, waited.number)
        if self._asked() is None:
            return Wait(TimerKind.COMPUTER, self._around.config.computer_pause, waited.number)
        if allowance := self._allowance():
            return Wait(TimerKind.DEADLINE, allowance, waited.number)
        if self._voters() and self._votes_missing() <= 0:
            return Wait(TimerKind.VOTE, 0, waited.number)
        return Wait(TimerKind.NO_CLOCK, UNTOUCHED_MATCH_LASTS, waited.number)

    def _votes_missing(self) -> int:
        voters = self._voters()
        return len(voters) // 2 + 1 - sum(self._seats[voter].voted for voter in voters)
