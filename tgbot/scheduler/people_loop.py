"""Wakes for what is due whatever the matches are doing: a trip's end, a daily message, champions or a round."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import inf

from locales import Words
from storage.errors import DatabaseAway, DatabaseDamaged
from storage.tables import PersonRow
from tgbot.common.clock import Clock
from tgbot.matches.context import Changes, Context
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.people import profiles
from tgbot.matches.refusal import Refusal
from tgbot.matches.service import Service
from tgbot.matches.slow import comebacks, nights, trips
from tgbot.matches.tournaments import rounds
from tgbot.matches.venues import Address
from tgbot.scheduler import champions
from tgbot.scheduler.outages import OutageWatch
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.replies import Reply
from tgbot.screens.pages import comeback, digest

log = logging.getLogger(__name__)

BATCH = 20
RETRY_SECONDS_AFTER_DAMAGE = 60
# Batches are this many seconds apart, since many people choose the same hour and live matches need to send too.
SECONDS_BETWEEN_BATCHES = 2


class PeopleLoop:
    def __init__(self, service: Service, clock: Clock, outages: OutageWatch, username: str) -> None:
        self._service, self._clock, self._outages, self._username = service, clock, outages, username
        self._bell = asyncio.Event()
        self._alarm_at = inf

    def take(self, changes: Changes) -> None:
        if changes.people_wake_at < self._alarm_at:
            self._bell.set()

    async def run(self) -> None:
        while True:
            await self._outages.in_touch.wait()
            self._bell.clear()
            self._alarm_at = inf
            try:
                self._alarm_at = await self._attend_to_those_due()
            except DatabaseAway:
                self._alarm_at = self._clock.now() + SECONDS_BETWEEN_BATCHES
            except DatabaseDamaged:
                self._alarm_at = self._clock.now() + RETRY_SECONDS_AFTER_DAMAGE
            cancel = self._clock.set_alarm(self._alarm_at, self._bell) if self._alarm_at < inf else None
            try:
                await self._bell.wait()
            finally:
                if cancel:
                    cancel()

    async def _attend_to_those_due(self) -> float:
        """Returns when to look again."""
        due = await self._service.run(lambda ctx: ctx.tx.people.due(ctx.now, BATCH))
        groups = await self._service.run(lambda ctx: ctx.tx.people.groups_due(ctx.now, BATCH - len(due)))
        chores = [(partial(self._attend, one), partial(_put_off, one)) for one in due]
        chores += [(partial(champions.announce, one), partial(champions.put_off, one)) for one in groups]
        breaks = await self._service.run(lambda ctx: ctx.tx.tournaments.due(ctx.now, BATCH - len(chores)))
        chores += [(partial(rounds.attend, one), partial(rounds.put_off, one)) for one in breaks]
        rest = SECONDS_BETWEEN_BATCHES if len(chores) == BATCH else 0
        for chore, put_off in chores:
            try:
                await self._do_or_put_off(chore, put_off)
            except DatabaseDamaged:
                rest = RETRY_SECONDS_AFTER_DAMAGE  # The person is still due, so without a rest the loop would spin.
        next_due = await self._service.run(_next_due)
        return max(next_due, self._clock.now() + rest)

    async def _do_or_put_off(self, chore: Callable[[Context], None], put_off: Callable[[Context], None]) -> None:
        try:
            await self._service.run_around_damage(chore)
        except (DatabaseAway, DatabaseDamaged):
            raise
        except Refusal:
            await self._service.run(put_off)
        except Exception:
            log.exception("what was due to a person or a group failed, and is put off")
            await self._service.run(put_off)

    def _attend(self, user_id: int, ctx: Context) -> None:
        person = ctx.tx.get(PersonRow, user_id)
        assert person is not None
        morning = nights.home_calendar(ctx, person).after(ctx.now, 0)
        if morning > ctx.now:  # An outage or a change of quiet hours has put this in the person's night.
            _put_off(user_id, ctx, until=morning)
            return
        if person.away_until and person.away_until <= ctx.now:
            self._end_trip(ctx, person)
        if person.digest_at and person.digest_at <= ctx.now:
            self._send_digest(ctx, person)

    def _end_trip(self, ctx: Context, person: PersonRow) -> None:
        finished = comebacks.finished_during_the_trip(ctx, person)
        trips.end(ctx, person)
        if person.reachable and ((recaps := comebacks.after_a_trip(ctx, person.id)) or finished):
            words = Words(profiles.language_of(person))
            screen = comeback.page(words, recaps, self._username, asked_for=False, finished=finished)
            ctx.notify(Address(person.id), Reply(screen.to_json(), worth_sending_for=comebacks.WORTH_TELLING_FOR))

    def _send_digest(self, ctx: Context, person: PersonRow) -> None:
        nights.plan_digest(ctx, person)
        slow = [match.snapshot(person.id) for match in ctx.matches_of(person.id) if match.pace.is_slow]
        waiting = [
            MatchPresenter(match, self._username)
            for match in slow
            if (asked := match.asked)
            and asked.user_id == person.id
            and not asked.away_until
            and match.venue.has_company
        ]
        if waiting and person.reachable:
            lasts = min(DAY, max(match.snapshot.deadline or inf for match in waiting) - ctx.now)
            ctx.notify(Address(person.id), Reply(digest.digest(waiting, ctx.now).to_json(), lasts=max(lasts, 1)))


def _next_due(ctx: Context) -> float:
    return min(ctx.tx.people.next_due() or inf, ctx.tx.tournaments.next_due() or inf)


def _put_off(user_id: int, ctx: Context, until: float | None = None) -> None:
    person, until = ctx.tx.get(PersonRow, user_id), until or ctx.now + HOUR
    assert person is not None
    if person.digest_at and person.digest_at <= ctx.now:
        person.digest_at = until
    if person.away_until and person.away_until <= ctx.now:
        person.away_until = until
        for match in ctx.matches_of(user_id):
            match.settle()
