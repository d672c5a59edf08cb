"""Wakes for the earliest timer, and has the computer players think."""

import asyncio
import logging
import random
from collections.abc import Callable
from math import inf

from engine.ai import choose
from engine.core import Move
from storage.errors import DatabaseAway, DatabaseDamaged
from storage.states import TimerKind
from tgbot.common.clock import Cancel, Clock
from tgbot.matches.context import Changes, Context
from tgbot.matches.match import ComputerTurn
from tgbot.matches.service import Service
from tgbot.matches.upkeep import timeouts
from tgbot.scheduler.due_timers import DueTimers
from tgbot.scheduler.outages import OutageWatch

log = logging.getLogger(__name__)

BATCH = 50
RETRY_SECONDS, RETRY_SECONDS_AFTER_DAMAGE = 1, 60
SLOW_TIMERS_APART = 0.125  # Slow timers that fall due together are spread this many seconds apart.


class TimerLoop:
    def __init__(self, service: Service, clock: Clock, outages: OutageWatch, may_move: Callable[[str], bool]) -> None:
        """`may_move` says whether a match's last computer move has been shown, so that the next may be made."""
        self.held: set[str] = set()  # In these matches a computer is waiting for its last move to be shown.
        self._service, self._clock, self._outages, self._may_move = service, clock, outages, may_move
        self._due = DueTimers(service)
        self._bell = asyncio.Event()
        self._alarm_at = inf
        self._cancel_alarm: Cancel | None = None

    def take(self, changes: Changes) -> None:
        self._due.take(changes)
        self._wake_by(changes.wake_at)

    def note_shown(self, match_id: str) -> None:
        if match_id in self.held and self._may_move(match_id):
            self.held.remove(match_id)
            self._bell.set()

    async def run(self) -> None:
        try:
            while True:
                await self._outages.in_touch.wait()
                self._clear_alarm()
                self._bell.clear()
                try:
                    await self._fire_what_is_due()
                except DatabaseAway as error:
                    self._outages.lose(str(error))
                    self._wake_by(self._clock.now() + RETRY_SECONDS)
                except DatabaseDamaged:
                    self._wake_by(self._clock.now() + RETRY_SECONDS_AFTER_DAMAGE)
                await self._bell.wait()
        finally:
            self._clear_alarm()

    async def _fire_what_is_due(self) -> None:
        most = BATCH + len(self.held)
        earliest = await self._due.earliest(most)
        if len(earliest) == most and earliest[-1].wake_at <= self._clock.now():
            self._bell.set()  # More timers may be due after this batch.
            await self._service.run_unless_damaged(_spread_slow_timers)
            earliest = await self._due.earliest(most)
        for match_id, wake_at, kind in earliest:
            if wake_at > self._clock.now() or not self._outages.is_in_touch():
                self._wake_by(wake_at)
                return
            if kind is TimerKind.COMPUTER and not self._may_move(match_id):
                self.held.add(match_id)
                continue
            self.held.discard(match_id)
            await self._fire(match_id)
            self._bell.set()  # The match's timer has moved, so the earliest must be read again.

    async def _fire(self, match_id: str) -> None:
        try:
            turn = await self._service.run_around_damage(lambda ctx: timeouts.wake(ctx, match_id))
            if turn and (not turn.is_timeout or await self._outages.confirm()):
                move = await asyncio.to_thread(_think, turn)
                await self._service.run(lambda ctx: timeouts.play_for_seat(ctx, turn, move))
        except DatabaseAway:
            raise
        except DatabaseDamaged:
            await self._due.put_off(match_id)
        except Exception:
            log.exception("the timer of match %s failed, and is put off", match_id)
            await self._due.put_off(match_id)

    def _wake_by(self, moment: float) -> None:
        if moment <= self._clock.now():
            self._bell.set()
        elif moment < self._alarm_at:
            self._clear_alarm()
            self._alarm_at, self._cancel_alarm = moment, self._clock.set_alarm(moment, self._bell)

    def _clear_alarm(self) -> None:
        if self._cancel_alarm:
            self._cancel_alarm()
        self._alarm_at, self._cancel_alarm = inf, None


def _spread_slow_timers(ctx: Context) -> None:
    """Keeps live matches from waiting behind slow ones. A delayed reminder still leaves half of the time to act."""
    moments = {}
    for index, (match_id, due_at) in enumerate(ctx.tx.timers.slow_and_due(ctx.now)):
        latest = (ctx.now + due_at) / 2 if due_at > ctx.now else inf
        moments[match_id] = min(latest, ctx.now + index * SLOW_TIMERS_APART)
    ctx.tx.timers.wake_at(moments)


def _think(turn: ComputerTurn) -> Move:
    try:
        return turn.scripted or choose(turn.game, turn.level, turn.view, turn.steps, turn.rng)
    except Exception:
        log.exception("a computer player failed in match %s, and makes any legal move", turn.match_id)
        return random.choice(turn.view.legal)
