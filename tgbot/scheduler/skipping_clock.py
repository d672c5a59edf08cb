"""A clock that can be moved ahead on purpose, for the demo."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tgbot.common.clock import Cancel, Clock


@dataclass(eq=False)
class _Alarm:
    moment: float
    bell: asyncio.Event
    stops_skips: bool
    cancel: Cancel = lambda: None


@dataclass
class _Time:
    real: Clock
    lead: float = 0
    alarms: set[_Alarm] = field(default_factory=set)


class SkippingClock:
    """A skip moves `now` and `monotonic` together, so it looks like time passing and not like a clock being set."""

    def __init__(self, real: Clock) -> None:
        self._time, self._stops_skips = _Time(real), True

    def with_skippable_alarms(self) -> "SkippingClock":
        """Returns a clock with the same time whose alarms, such as the ends of long polls, do not stop a skip."""
        other = SkippingClock(self._time.real)
        other._time, other._stops_skips = self._time, False
        return other

    def now(self) -> float:
        return self._time.real.now() + self._time.lead

    def monotonic(self) -> float:
        return self._time.real.monotonic() + self._time.lead

    async def sleep(self, seconds: float) -> None:
        await self._time.real.sleep(seconds)

    def set_alarm(self, moment: float, bell: asyncio.Event) -> Cancel:
        alarm = _Alarm(moment, bell, self._stops_skips)
        self._time.alarms.add(alarm)
        self._set_real_alarm(alarm)

        def cancel() -> None:
            self._time.alarms.discard(alarm)
            alarm.cancel()

        return cancel

    async def skip(self, seconds: float, warn: Callable[[float], None], settle: Callable[[], Awaitable[None]]) -> None:
        """Jumps from alarm to alarm, so that things happen in order. `warn` is told of each jump just before it."""
        end = self.now() + seconds
        while (now := self.now()) < end:
            stops = (alarm.moment for alarm in self._time.alarms if alarm.stops_skips and alarm.moment > now)
            jump = min([end, *stops]) - now
            warn(jump)
            self._time.lead += jump
            # The other alarms have already rung.
            for alarm in [alarm for alarm in self._time.alarms if alarm.moment > now]:
                alarm.cancel()
                self._set_real_alarm(alarm)
            await settle()

    def _set_real_alarm(self, alarm: _Alarm) -> None:
        alarm.cancel = self._time.real.set_alarm(alarm.moment - self._time.lead, alarm.bell)
