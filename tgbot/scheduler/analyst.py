"""Works out reviews and the day's par, one at a time, on another thread, with a rest after each."""

import asyncio
import contextlib
import logging
from dataclasses import asdict

from engine.coach import Review
from locales import Words
from storage.errors import DatabaseAway, DatabaseDamaged
from storage.tables import DailyDealRow, PersonRow, ReviewRow
from tgbot.common.clock import Clock
from tgbot.matches.coaching import reviews
from tgbot.matches.context import Changes, Context
from tgbot.matches.daily import deals
from tgbot.matches.history import access
from tgbot.matches.history.replay import Replay
from tgbot.matches.people import profiles
from tgbot.matches.service import Service
from tgbot.matches.venues import Address
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.replies import Reply
from tgbot.screens.kit.screen import Screen
from tgbot.screens.pages.history.review import review_page

log = logging.getLogger(__name__)

REST_SECONDS = 1  # The rest is longer than the longest task, so that the tasks never take half of a core.


class Analyst:
    """Its queue is in the database, so a restart loses nothing. A task that fails is dropped, so the others go on."""

    def __init__(self, service: Service, clock: Clock, username: str) -> None:
        self._service, self._clock, self._username = service, clock, username
        self._bell = asyncio.Event()

    def take(self, changes: Changes) -> None:
        if changes.needs_analysis:
            self._bell.set()

    async def run(self) -> None:
        while True:
            self._bell.clear()
            with contextlib.suppress(DatabaseAway):
                if not (await self._next_par() or await self._next_review()):
                    await self._bell.wait()
                    continue
            await self._clock.sleep(REST_SECONDS)

    async def _next_par(self) -> bool:
        """Returns whether a par was due and has been dealt with."""
        with contextlib.suppress(DatabaseDamaged):
            if deal := await self._service.run(lambda ctx: ctx.tx.daily.deal_without_par()):
                await self._work_out_par(deal)
                return True
        return False

    async def _next_review(self) -> bool:
        """Returns whether a review was due and has been dealt with."""
        with contextlib.suppress(DatabaseDamaged):
            if asked := await self._service.run(lambda ctx: ctx.tx.learning.next_review()):
                await self._work_out_review(asked)
                return True
        return False

    async def _work_out_par(self, deal: DailyDealRow) -> None:
        try:
            par = asdict(await asyncio.to_thread(deals.work_out_par, deal))
        except Exception:
            log.exception("the par of %s for %s failed, and the day has none", deal.game, deal.day)
            par = {}

        def keep(ctx: Context) -> None:
            if row := ctx.tx.get(DailyDealRow, (deal.day, deal.game)):
                row.has_par, row.par = True, par

        await self._service.run(keep)

    async def _work_out_review(self, asked: ReviewRow) -> None:
        try:
            replay = await self._service.run(lambda ctx: access.open_replay(ctx, asked.match_id, _asker(ctx, asked)))
            found = await asyncio.to_thread(reviews.work_out, replay, asked.user_id)
            await self._service.run(lambda ctx: self._send(ctx, asked, replay, found))
        except DatabaseAway:
            raise
        except Exception:
            log.exception("a review of match %s failed, and is dropped", asked.match_id)
            await self._service.run(lambda ctx: _give_up(ctx, asked))

    def _send(self, ctx: Context, asked: ReviewRow, replay: Replay, found: Review) -> None:
        # The row is gone if the person erased their data meanwhile.
        if row := ctx.tx.get(ReviewRow, (asked.match_id, asked.user_id)):
            reviews.keep(row, found)
            _reply(ctx, asked, review_page(MatchPresenter(replay.snapshot, self._username), replay, found))


def _give_up(ctx: Context, asked: ReviewRow) -> None:
    if row := ctx.tx.get(ReviewRow, (asked.match_id, asked.user_id)):
        ctx.tx.delete(row)
        _reply(ctx, asked, Screen(Words(profiles.language_of(_asker(ctx, asked)))("review-failed")))


def _asker(ctx: Context, asked: ReviewRow) -> PersonRow:
    person = ctx.tx.get(PersonRow, asked.user_id)
    assert person is not None
    return person


def _reply(ctx: Context, asked: ReviewRow, screen: Screen) -> None:
    ctx.notify(Address(asked.user_id), Reply(screen.to_json(), asked_by=asked.user_id))
