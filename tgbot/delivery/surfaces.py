"""Tables and hands: one message each, edited in place or posted afresh."""

from collections.abc import Iterator
from typing import Self

from tgbot.botapi.errors import Failure
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.delivery_log import Surface
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.tracked_matches import TrackedMatch
from tgbot.matches import clocks, people
from tgbot.matches.pace import DAY, MINUTE
from tgbot.matches.snapshot import MatchSnapshot, Player, Status
from tgbot.screens.hand import hand
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import Screen
from tgbot.screens.table import table

TABLE = 0  # in place of a person's id
SWEEP_TRIES = 4  # then the old message is left, or the new one would never be updated
WAIT_WORTH_GIVING_BACK = 5  # seconds


def owners(snapshot: MatchSnapshot) -> Iterator[int]:
    """The person being waited on comes first."""
    was_dealt = snapshot.play or snapshot.status == Status.SET_ASIDE
    people_first = sorted(snapshot.players, key=lambda player: player is not snapshot.asked) if was_dealt else ()
    yield from (player.user_id for player in people_first if player.user_id)
    if not snapshot.is_solo:
        yield TABLE


class SurfaceJob(Job):
    def __init__(self, context: JobContext, tracked: TrackedMatch, owner_id: int, *, in_doubt: bool = False) -> None:
        """When `in_doubt`, the message may not show what it was last known to."""
        room = tracked.snapshot.room
        chat_id, topic = (room.chat_id, room.topic) if owner_id == TABLE else (owner_id, None)
        super().__init__(context, (tracked.snapshot.id, owner_id), chat_id, topic)
        self.tracked, self.owner_id = tracked, owner_id
        self._in_doubt, self._was_excused, self._sweeps_begun = in_doubt, False, 0
        self._tried_repost: tuple[Surface, int] | None = None
        tracked.holds += 1

    def absorb(self, newer: Self) -> None:
        self._in_doubt = self._in_doubt or newer._in_doubt
        newer.close()

    def close(self) -> None:
        self.tracked.release()

    async def run(self, sender: ChatSender) -> None:
        if self.owner_id == TABLE and self.tracked.snapshot.room.chat_id != self.chat_id:
            return  # the group has moved, and its new chat has a job of its own
        surface = await self.tracked.surface(self.owner_id, self.chat_id)
        if self._in_doubt:
            surface.digest = ""
        await self._sweep(sender, surface)
        snapshot = self.tracked.snapshot
        if self.owner_id == TABLE:
            await self._show_table(sender, surface, snapshot)
        elif player := snapshot.player_of(self.owner_id):
            await self._show_hand(sender, surface, snapshot, player)
        await self._sweep(sender, surface)

    async def give_up(self, failure: Failure) -> None:
        if self._tried_repost and failure is Failure.SHUT_OUT:
            surface, repost = self._tried_repost
            surface.repost = repost
            self.tracked.save(surface)

    async def held_back(self, seconds: float) -> None:
        snapshot = self.tracked.snapshot
        is_question = snapshot.asked and snapshot.asked.user_id == self.owner_id
        if seconds >= WAIT_WORTH_GIVING_BACK and is_question and snapshot.play and not self._was_excused:
            self._was_excused, decision = True, snapshot.play.decision  # once, or a match could wait for ever
            await self.context.service.try_to(lambda ctx: clocks.excuse(ctx, snapshot.id, decision, seconds))

    async def _show_table(self, sender: ChatSender, surface: Surface, snapshot: MatchSnapshot) -> None:
        self.topic = snapshot.room.topic
        now, view = self.context.clock.now(), snapshot.play.view(None) if snapshot.play else None
        turn = view.turn if view else -1
        is_buried = bool(snapshot.asked) and turn != surface.turn and now - surface.posted_at > surface.repost_after
        # In a slow match the hand has just made its own sound.
        silent = snapshot.calendar.is_quiet(now) or (is_buried and snapshot.pace.is_slow)
        old_id, screen = surface.message_id, table(MatchPresenter(snapshot, self.context.username))
        await self._show(
            sender, surface, screen, afresh=is_buried or surface.repost != snapshot.table_reposts, silent=silent
        )
        if surface.message_id != old_id:
            nobody_spoke = old_id is not None and surface.message_id == old_id + 1
            surface.repost_after = _longer(surface.repost_after, slow=snapshot.pace.is_slow) if nobody_spoke else MINUTE
        surface.repost, surface.turn = snapshot.table_reposts, turn

    async def _show_hand(self, sender: ChatSender, surface: Surface, snapshot: MatchSnapshot, player: Player) -> None:
        repost = player.hand_reposts + (snapshot.table_reposts if snapshot.is_solo else 0)
        afresh = surface.repost != repost
        if not player.reachable and not afresh:
            return  # a closed chat is tried once for each decision
        self._tried_repost = surface, repost
        silent = not afresh or snapshot.calendar.is_quiet(self.context.clock.now())
        await self._show(
            sender,
            surface,
            hand(MatchPresenter(snapshot, self.context.username, player), player),
            afresh=afresh,
            silent=silent,
        )
        surface.repost = repost
        if not player.reachable:
            await self.context.service.try_to(lambda ctx: people.set_reachable(ctx, self.owner_id, True))

    async def _show(self, sender: ChatSender, surface: Surface, screen: Screen, *, afresh: bool, silent: bool) -> None:
        digest, shown = screen.digest(), None
        if surface.message_id and not afresh:
            if digest == surface.digest:
                return
            surface.digest = ""  # unknown, until Telegram replies
            shown = await sender.edit(Shown(surface.message_id, surface.is_photo), screen)
        if shown is None:
            shown = await sender.send(screen, self.topic, silent=silent)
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
