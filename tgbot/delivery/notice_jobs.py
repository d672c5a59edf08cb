"""One-off messages about a match, each written from its latest snapshot."""

from typing import Self

from tgbot.botapi.errors import Failure
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.quiet import is_quiet_for
from tgbot.delivery.tracked_matches import TrackedMatch
from tgbot.matches.surfaces.notices import QueuedNotice, RoundScores, SeatLost
from tgbot.matches.surfaces.owners import Hand
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.match.kicked import kicked
from tgbot.screens.match.results import result, round_end


class MatchNoticeJob(Job):
    def __init__(
        self, context: JobContext, notice: QueuedNotice, tracked: TrackedMatch, key: str | None = None
    ) -> None:
        super().__init__(context, (notice.address, key or notice.id), notice.address)
        self._notices = [(notice, tracked)]
        self.match_id, self._is_owed, self.best_rank = tracked.snapshot.id, False, tracked.best_rank
        tracked.holds += 1

    def absorb(self, newer: Self) -> None:
        self._notices += newer._notices

    def close(self) -> None:
        for notice, tracked in self._notices:
            if self._is_owed:
                self.context.delivery_log.put_back(notice)
            else:
                self.context.delivery_log.dealt_with(notice.id)
            tracked.release()


class ResultJob(MatchNoticeJob):
    @property
    def rank(self) -> Rank:
        return Rank.LIVE_NEWS

    async def run(self, sender: ChatSender) -> None:
        display = self._notices[0][1].display
        match, has_seen_it = display.snapshots, display.request(Hand(self.chat_id)).is_at_touch_table
        screen = result(MatchPresenter(match.of(self.chat_id), self.context.username))
        silent = has_seen_it or is_quiet_for(match, self.chat_id, self.context.clock.now())
        await sender.send(screen, self.address.thread, silent=silent)

    async def give_up(self, failure: Failure) -> None:
        self._is_owed = True  # The notice's row stays, and it is sent when the chat is next heard from.


class RoundScoresJob(MatchNoticeJob):
    @property
    def rank(self) -> Rank:
        """It must go before the new round's first question, which is to stay the chat's last message."""
        return Rank.ANSWER

    async def run(self, sender: ChatSender) -> None:
        queued, tracked = self._notices[0]
        assert isinstance(queued.notice, RoundScores)
        match = MatchPresenter(tracked.display.snapshots.of(self.chat_id), self.context.username)
        await sender.send(round_end(match, queued.notice.turn), self.address.thread, silent=True)


class SeatLostJob(MatchNoticeJob):
    @property
    def rank(self) -> Rank:
        return Rank.LIVE_NEWS

    async def run(self, sender: ChatSender) -> None:
        queued, tracked = self._notices[0]
        assert isinstance(queued.notice, SeatLost)
        match, is_private = tracked.display.snapshots, self.address.is_private
        presenter = MatchPresenter(match.of(self.chat_id), self.context.username)
        rings = is_private and not tracked.is_live and not is_quiet_for(match, self.chat_id, self.context.clock.now())
        if screen := kicked(presenter, queued.notice.user_id, private=is_private):
            await sender.send(screen, self.address.thread, silent=not rings)
