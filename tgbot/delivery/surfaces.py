"""Tables and hands: one message each, edited in place or posted afresh."""

from typing import Self

from tgbot.botapi.errors import Failure
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.delivery_log import Surface
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.tracked_matches import TrackedMatch
from tgbot.matches import people
from tgbot.matches.pace import DAY, MINUTE
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.surfaces import TABLE
from tgbot.screens.screen import Screen
from tgbot.screens.surfaces import screen_for

SWEEP_TRIES = 4  # then the old message is left, or the new one would never be updated


class SurfaceJob(Job):
    def __init__(self, context: JobContext, tracked: TrackedMatch, owner_id: int, *, in_doubt: bool = False) -> None:
        """When `in_doubt`, the message may not show what it was last known to."""
        super().__init__(context, (tracked.snapshot.id, owner_id), tracked.snapshot.address_of(owner_id))
        self.tracked, self.owner_id = tracked, owner_id
        self._in_doubt, self._sweeps_begun = in_doubt, 0
        self._tried_repost: tuple[Surface, int] | None = None
        tracked.holds += 1

    def absorb(self, newer: Self) -> None:
        self._in_doubt = self._in_doubt or newer._in_doubt
        newer.close()

    def close(self) -> None:
        self.tracked.release()

    async def run(self, sender: ChatSender) -> None:
        if self.owner_id == TABLE and self.tracked.snapshot.venue.address.chat_id != self.chat_id:
            return  # the group has moved, and its new chat has a job of its own
        surface = await self.tracked.surface(self.owner_id, self.chat_id)
        if self._in_doubt:
            surface.digest = ""
        await self._sweep(sender, surface)
        snapshot = self.tracked.snapshot
        if self.owner_id == TABLE:
            await self._show_table(sender, surface, snapshot)
        else:
            await self._show_hand(sender, surface, snapshot)
        await self._sweep(sender, surface)

    async def give_up(self, failure: Failure) -> None:
        self._start_clock(self.tracked.snapshot, arrived=False)
        if self._tried_repost and failure is Failure.SHUT_OUT:
            surface, repost = self._tried_repost
            surface.repost = repost
            self.tracked.save(surface)

    def _start_clock(self, snapshot: MatchSnapshot, *, arrived: bool) -> None:
        if (question := snapshot.question) and question.person.id == self.owner_id and question.held_since:
            self.context.delivery_log.delivered(snapshot.id, question, arrived=arrived)

    async def _show_table(self, sender: ChatSender, surface: Surface, snapshot: MatchSnapshot) -> None:
        now, request = self.context.clock.now(), snapshot.request(TABLE)
        turn = snapshot.cards.view(None).turn if snapshot.cards else -1
        is_buried = bool(snapshot.asked) and turn != surface.turn and now - surface.posted_at > surface.repost_after
        old_id, screen = surface.message_id, screen_for(snapshot, TABLE, self.context.username)
        rings = (surface.repost < 0 or 0 < request.rings_at > surface.repost) and not snapshot.calendar.is_quiet(now)
        await self._show(
            sender, surface, screen, afresh=is_buried or surface.repost != request.reposts, silent=not rings
        )
        if surface.message_id != old_id:
            nobody_spoke = old_id is not None and surface.message_id == old_id + 1
            surface.repost_after = _longer(surface.repost_after, slow=snapshot.pace.is_slow) if nobody_spoke else MINUTE
        surface.repost, surface.turn = request.reposts, turn

    async def _show_hand(self, sender: ChatSender, surface: Surface, snapshot: MatchSnapshot) -> None:
        request, person = snapshot.request(self.owner_id), snapshot.person(self.owner_id)
        afresh = surface.repost != request.reposts
        if person and not person.reachable and not afresh:
            self._start_clock(snapshot, arrived=False)
            return  # a closed chat is tried once for each decision
        self._tried_repost = surface, request.reposts
        rings = 0 < request.rings_at > surface.repost and not snapshot.calendar.is_quiet(self.context.clock.now())
        screen = screen_for(snapshot, self.owner_id, self.context.username)
        await self._show(sender, surface, screen, afresh=afresh, silent=not rings)
        surface.repost = request.reposts
        self._start_clock(snapshot, arrived=True)
        if screen and person and not person.reachable:
            await self.context.service.try_to(lambda ctx: people.set_reachable(ctx, self.owner_id, True))

    async def _show(
        self, sender: ChatSender, surface: Surface, screen: Screen | None, *, afresh: bool, silent: bool
    ) -> None:
        if screen is None:
            surface.replaced_message_id, surface.message_id = surface.message_id, None
            return
        digest, shown = screen.digest(), None
        if surface.message_id and not afresh:
            if digest == surface.digest:
                return
            surface.digest = ""  # unknown, until Telegram replies
            shown = await sender.edit(Shown(surface.message_id, surface.is_photo), screen)
        if shown is None:
            self.address = self.tracked.snapshot.address_of(self.owner_id)
            shown = await sender.send(screen, self.address.thread, silent=silent)
            surface.replaced_message_id, surface.posted_at = surface.message_id, self.context.clock.now()
        surface.message_id, surface.is_photo, surface.digest = *shown, digest
        self.tracked.save(surface)

    async def _sweep(self, sender: ChatSender, surface: Surface) -> None:
        if surface.replaced_message_id:
            self._sweeps_begun += 1
            if self._sweeps_begun <= SWEEP_TRIES:
                await sender.remove(surface.replaced_message_id)
            surface.replaced_message_id, self._sweeps_begun = None, 0
            self.tracked.save(surface)


def _longer(seconds: float, *, slow: bool) -> float:
    """A table that nobody has buried can stay where it is for longer."""
    return min(DAY, seconds * 4) if slow else min(8 * MINUTE, seconds * 2)
