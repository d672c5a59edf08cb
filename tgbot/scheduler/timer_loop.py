"""Wakes for the earliest timer, and has the computer players think."""

import asyncio
import logging
import random
from math import inf

from engine.ai import choose
from engine.core import Move
from storage.errors import DatabaseAway
from tgbot.common.clock import Cancel, Clock
from tgbot.matches import timeouts
from tgbot.matches.context import Changes
from tgbot.matches.match import ComputerTurn
from tgbot.matches.service import Service
from tgbot.scheduler.outages import OutageWatch

log = logging.getLogger(__name__)

BATCH = 50
RETRY_SECONDS = 1


class TimerLoop:
    def __init__(self, service: Service, clock: Clock, outages: OutageWatch) -> None:
        self._service, self._clock, self._outages = service, clock, outages
        self._bell = asyncio.Event()
        self._alarm_at = inf
        self._cancel_alarm: Cancel | None = None

    def take(self, changes: Changes) -> None:
        self._wake_by(changes.wake_at)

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
                await self._bell.wait()
        finally:
            self._clear_alarm()

    async def _fire_what_is_due(self) -> None:
        for match_id, wake_at, _ in await self._service.run(lambda ctx: ctx.tx.timers.earliest(BATCH)):
            if wake_at > self._clock.now() or not self._outages.is_in_touch():
                self._wake_by(wake_at)
                return
            await self._fire(match_id)
            self._bell.set()  # there may be more behind this batch

    async def _fire(self, match_id: str) -> None:
        try:
            turn = await self._service.run(lambda ctx: timeouts.wake(ctx, match_id))
            if turn and (not turn.is_timeout or await self._outages.confirm()):
                move = await asyncio.to_thread(_think, turn)
                await self._service.run(lambda ctx: timeouts.complete(ctx, turn, move))
        except DatabaseAway:
            raise
        except Exception:
            log.exception("the timer of match %s failed, and is put off", match_id)
            await self._service.run(lambda ctx: timeouts.put_off(ctx, match_id))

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


def _think(turn: ComputerTurn) -> Move:
    try:
        return choose(turn.game, turn.level, turn.view, turn.steps, random.Random(random.getrandbits(64)))
    except Exception:
        log.exception("a computer player failed in match %s, and makes any legal move", turn.match_id)
        return random.choice(turn.view.legal)
