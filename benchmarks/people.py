"""Simulated people who take their time, and sleep."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import log
from random import Random
from zoneinfo import ZoneInfo

BEDTIME, WAKING = 23, 8
SPREAD = 1.0
NEXT_MOVE_OF_A_TURN = 5  # Someone in a slow match who has the phone in their hand takes this many seconds for a move.
FAMILY = ("America/Sao_Paulo",) * 3 + ("Europe/Lisbon",)


@dataclass(frozen=True)
class Sleeper:
    zone: str
    median: float  # Their times to answer are log-normal, with this median in seconds.

    def is_asleep(self, moment: float) -> bool:
        return not WAKING <= datetime.fromtimestamp(moment, ZoneInfo(self.zone)).hour < BEDTIME

    def delay(self, rng: Random) -> float:
        return rng.lognormvariate(log(self.median), SPREAD)

    def answers_at(self, asked_at: float, rng: Random) -> float:
        """An answer that would come in their night is put off until they wake, and takes its time afresh."""
        moment = asked_at + self.delay(rng)
        while self.is_asleep(moment):
            local = datetime.fromtimestamp(moment, ZoneInfo(self.zone))
            morning = local.replace(hour=WAKING, minute=0, second=0) + timedelta(days=local.hour >= BEDTIME)
            moment = morning.timestamp() + self.delay(rng)
        return moment
