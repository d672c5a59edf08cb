"""Works out reviews and the day's par: one at a time, on a thread of their own, with a rest after each."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import asdict
from typing import TypeVar

from engine.coach import Review
from locales import Words
from storage.errors import DatabaseAway
from storage.tables import DailyDealRow, PersonRow, ReviewRow
from tgbot.common.clock import Clock
from tgbot.matches import people
from tgbot.matches.coaching import reviews
from tgbot.matches.context import Changes, Context
from tgbot.matches.daily import deals
from tgbot.matches.history import access
from tgbot.matches.refusal import Refusal
from tgbot.matches.service import Service
from tgbot.matches.venues import Address
from tgbot.screens.coaching.review import review_page
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.replies import Reply
from tgbot.screens.screen import Screen

log = logging.getLogger(__name__)

REST_SECONDS = 1  # longer than the longest task, so that they never take half of a core
T = TypeVar("T")


class Analyst:
    """What is due is in the database, so a restart loses none of it."""

    def __init__(self, service: Service, clock: Clock, username: str) -> None:
        self._service, self._clock, self._username = service, clock, username
        self._bell = asyncio.Event()

    def take(self, changes: Changes) -> None:
        if changes.needs_analysis:
            self._bell.set()

    async def run(self) -> None:
        while True:
            self._bell.clear()
            try:
                is_idle = not (await self._work_out_a_par() or await self._work_out_a_review())
            except DatabaseAway:
                is_idle = False
            except Exception:
                log.exception("an analysis failed, and waits for the next to be asked for")
                is_idle = True
            await (self._bell.wait() if is_idle else self._clock.sleep(REST_SECONDS))

    async def _work_out_a_par(self) -> bool:
        deal = await self._service.run(lambda ctx: ctx.tx.daily.deal_without_par())
        if deal is None:
            return False
        par = await _off_the_loop(lambda: deals.work_out_par(deal))

        def keep(ctx: Context) -> None:
            if row := ctx.tx.get(DailyDealRow, (deal.day, deal.game)):
                row.has_par, row.par = True, asdict(par) if par else {}

        await self._service.run(keep)
        return True

    async def _work_out_a_review(self) -> bool:
        asked = await self._service.run(lambda ctx: ctx.tx.learning.next_review())
        if asked is None:
            return False
        found = None
        try:
            task = await self._service.run(lambda ctx: _task(ctx, asked))
        except Refusal:
            pass
        else:
            found = await _off_the_loop(task.work_out)
        await self._service.run(lambda ctx: self._send(ctx, asked, found))
        return True

    def _send(self, ctx: Context, asked: ReviewRow, found: Review | None) -> None:
        row, person = ctx.tx.get(ReviewRow, (asked.match_id, asked.user_id)), ctx.tx.get(PersonRow, asked.user_id)
        if row is None or person is None:  # erased meanwhile
            return
        if found is None:
            ctx.tx.delete(row)
            screen = Screen(Words(people.language_of(person))("review-failed"))
        else:
            reviews.keep(row, found)
            replay = access.open_replay(ctx, row.match_id, person)
            screen = review_page(MatchPresenter(replay.snapshot, self._username, person.id), replay, found)
        ctx.notify(Address(person.id), Reply(screen.to_json(), asked_by=person.id))


def _task(ctx: Context, asked: ReviewRow) -> reviews.ReviewTask:
    person = ctx.tx.get(PersonRow, asked.user_id)
    assert person is not None
    return reviews.task_for(access.open_replay(ctx, asked.match_id, person), person.id)


async def _off_the_loop(work: Callable[[], T]) -> T | None:
    """None if it fails, so that one fault does not hold up the rest."""
    try:
        return await asyncio.to_thread(work)
    except Exception:
        log.exception("an analysis failed, and is dropped")
        return None
