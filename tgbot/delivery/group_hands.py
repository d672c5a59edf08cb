"""A person's hand in the group, as an ephemeral message. It is an extra: their private hand is sure to arrive."""

import asyncio
import contextlib
import logging
from typing import Self

from cachetools import TTLCache
from telegram.error import TelegramError

from tgbot.botapi.errors import PASSING, Failure, classify, is_photo_banned
from tgbot.common.clock import Clock
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.ephemeral_sender import EphemeralSender, PostedForAll
from tgbot.delivery.job import BURST_FOR_AN_ANSWER, Job, JobContext
from tgbot.delivery.records import Removal, Surface
from tgbot.delivery.rendering import presenter_for
from tgbot.delivery.tracked_matches import TrackedMatch, question_for
from tgbot.delivery.unanswered import Cause
from tgbot.matches.commands import PlayHere
from tgbot.matches.context import Context
from tgbot.matches.pace import HOUR, MINUTE
from tgbot.matches.people.askers import Asker
from tgbot.matches.surfaces import reactions
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import GroupHand, Hand
from tgbot.matches.venues import EphemeralAddress
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen
from tgbot.screens.match import group_hand

log = logging.getLogger(__name__)

TAP_LASTS = 10  # It is in seconds. Telegram allows 15 for the send, and about as long for the tap's answer.
BURST_FOR_OPENING = 8  # A full table may ask for its hands at once, and the first of them takes two writes.
PROOF_LASTS = 10 * MINUTE
_SERVER = 0


class EphemeralSupport:
    """What this process has seen of ephemeral messages. It is never stored: the server may be another next time."""

    def __init__(self, clock: Clock) -> None:
        self.has_methods = False
        self._old_server: TTLCache[int, bool] = TTLCache(1, HOUR, clock.monotonic)
        self._proven: TTLCache[int, bool] = TTLCache(1, PROOF_LASTS, clock.monotonic)
        self._refusing: TTLCache[int, bool] = TTLCache(10_000, 10 * MINUTE, clock.monotonic)

    @property
    def is_proven(self) -> bool:
        """Says whether the server has lately kept a message private, with no break since in which to swap it."""
        return _SERVER in self._proven

    def note_proof(self) -> None:
        self._proven[_SERVER] = True

    def forget_proof(self) -> None:
        self._proven.clear()

    def is_worth_trying(self, chat_id: int) -> bool:
        return _SERVER not in self._old_server and chat_id not in self._refusing

    def note_old_server(self) -> None:
        self.has_methods, self._old_server[_SERVER] = False, True
        self.forget_proof()

    def note_refusal(self, chat_id: int) -> None:
        self._refusing[chat_id] = True


class _GroupHandJob(Job):
    def __init__(self, context: JobContext, tracked: TrackedMatch, user_id: int, kind: str) -> None:
        self._to = EphemeralAddress(tracked.snapshot.venue.address, user_id)
        super().__init__(context, (tracked.snapshot.id, user_id, kind), self._to.group)
        self._tracked = tracked
        tracked.holds += 1

    def close(self) -> None:
        self._tracked.release()

    @property
    def _surface(self) -> Surface:
        return self._tracked.surface(GroupHand(self._to.user_id), self.chat_id)

    def _screen(self) -> Screen | None:
        return group_hand.screen(self._presenter())

    def _presenter(self) -> MatchPresenter:
        return presenter_for(self._tracked.as_shown(), Hand(self._to.user_id), self.context.username)

    def _note(self, message_id: int | None, screen: Screen | None = None, *, is_photo: bool = False) -> None:
        surface = self._surface
        surface.message_id, surface.is_photo, surface.digest = message_id, is_photo, screen.digest() if screen else ""
        self._tracked.save(surface)

    async def _delete(self, sender: EphemeralSender, message_id: int) -> None:
        with contextlib.suppress(TelegramError):  # The message may have vanished by itself.
            await sender.delete(self._to, message_id)


class OpenGroupHand(_GroupHandJob):
    """It is tried only once, since the person is watching a spinner and the private chat is a tap away."""

    def __init__(
        self, context: JobContext, support: EphemeralSupport, tracked: TrackedMatch, user_id: int, tap_id: str
    ) -> None:
        super().__init__(context, tracked, user_id, "open")
        self.is_done, self.has_opened = asyncio.Event(), False
        self._support, self._tap_id, self._absorbed = support, tap_id, list[OpenGroupHand]()
        # Someone who has only just used their hand waits like any other tap, or hammering would stop the table.
        self.cannot_wait = context.clock.now() - tracked.display.in_the_group().get(user_id, 0) > TAP_LASTS

    @property
    def rank(self) -> Rank:
        return Rank.ANSWER

    @property
    def burst(self) -> int:
        return BURST_FOR_OPENING if self.cannot_wait else BURST_FOR_AN_ANSWER

    def absorb(self, newer: Self) -> None:
        self._absorbed.append(newer)

    def close(self) -> None:
        for job in self._absorbed:
            job.has_opened = self.has_opened
            job.close()
        self.is_done.set()
        super().close()

    async def is_needed(self) -> bool:
        await self._tracked.load()
        is_fresh = self.context.clock.monotonic() - self.due_since < TAP_LASTS
        return is_fresh and self._support.is_worth_trying(self.chat_id) and self._screen() is not None

    async def run(self, sender: ChatSender) -> None:
        old_id = self._surface.message_id
        try:
            await self._open(sender.ephemeral)
        except PostedForAll as posted:
            log.warning("the Bot API server posted an ephemeral message for all to see, so hands stay in private")
            self._support.note_old_server()
            self.context.removals.add(Removal(self.chat_id, posted.message_id))
        except TelegramError as error:
            if is_photo_banned(error):
                raise  # The queue notes the ban, and tries again without the picture.
            if classify(error) not in PASSING:
                self._support.note_refusal(self.chat_id)
        # An id is reused once its message is gone, so the old id may now name the new message.
        if old_id and old_id != self._surface.message_id:
            await self._delete(sender.ephemeral, old_id)

    async def _open(self, sender: EphemeralSender) -> None:
        """Until the server has proved itself, cards go only in an edit, which no server can show to the group."""
        if not (self._support.has_methods or await sender.server_has_methods()):
            self._support.note_old_server()
            return
        self._support.has_methods = True
        cards = self._screen() if self._support.is_proven else None
        first = cards or group_hand.placeholder(self._presenter())
        message_id, is_photo = await sender.send(self._to, self._tap_id, first)
        self._support.note_proof()
        self._note(message_id, first, is_photo=is_photo)
        if not cards and (screen := self._screen()):
            await self._fill(sender, message_id, screen)
        self.has_opened = True
        match_id, user_id = self._tracked.snapshot.id, self._to.user_id
        await self.context.service.try_to(
            lambda ctx: ctx.surfaces(ctx.match(match_id)).note_where_playing(user_id, in_the_group=True)
        )

    async def _fill(self, sender: EphemeralSender, message_id: int, screen: Screen) -> None:
        """After a temporary failure the hand still counts as open, and the next update fills it."""
        try:
            is_photo = await sender.edit(self._to, message_id, screen, is_photo=False)
        except TelegramError as error:
            if classify(error) not in PASSING:
                raise
        else:
            self._note(message_id, screen, is_photo=is_photo)


class UpdateGroupHand(_GroupHandJob):
    def __init__(self, context: JobContext, tracked: TrackedMatch, user_id: int, *, is_answer: bool) -> None:
        super().__init__(context, tracked, user_id, "update")
        self._is_answer = is_answer

    @property
    def rank(self) -> Rank:
        """A hand that neither answers a tap nor asks a question waits behind the group's tables."""
        if self._is_answer:
            return Rank.ANSWER
        is_asked = question_for(Hand(self._to.user_id), self._tracked.snapshot) is not None
        return Rank.LIVE_QUESTION if is_asked and self._tracked.is_live else Rank.SLOW_NEWS

    @property
    def burst(self) -> int:
        return 0 if self.rank is Rank.SLOW_NEWS else BURST_FOR_AN_ANSWER

    def absorb(self, newer: Self) -> None:
        self._is_answer |= newer._is_answer
        newer.close()

    async def is_needed(self) -> bool:
        await self._tracked.load()
        if self._tracked.snapshot.venue.address.chat_id != self.chat_id or not self._surface.message_id:
            return False
        screen = self._screen_unless_they_left()
        return screen is None or screen.digest() != self._surface.digest

    async def run(self, sender: ChatSender) -> None:
        surface, screen = self._surface, self._screen_unless_they_left()
        assert surface.message_id is not None
        if screen is None or (surface.is_photo and screen.picture is None):
            await self._delete(sender.ephemeral, surface.message_id)
            self._note(None)
            return
        try:
            is_photo = await sender.ephemeral.edit(self._to, surface.message_id, screen, is_photo=surface.is_photo)
        except TelegramError as error:
            if classify(error) in PASSING:
                raise
            if classify(error) is not Failure.MESSAGE_GONE:
                await self._delete(sender.ephemeral, surface.message_id)
            await self._note_lost()
        else:
            self._note(surface.message_id, screen, is_photo=is_photo)

    def _screen_unless_they_left(self) -> Screen | None:
        """Returns None if the person now plays in the private chat, so the group's budget is not spent on them."""
        return self._screen() if self._tracked.display.in_the_group().get(self._to.user_id) else None

    async def _note_lost(self) -> None:
        self._note(None)
        match_id, user_id = self._tracked.snapshot.id, self._to.user_id
        if self._tracked.snapshot.is_open:
            await explain(self.context, self._tracked.display, user_id, Cause.HAND_LOST)
        await self.context.service.try_to(lambda ctx: _fall_back_on_private(ctx, match_id, user_id))


async def explain(context: JobContext, display: Display, user_id: int, cause: Cause) -> None:
    language, group = display.snapshots.readers[user_id].language, display.public.venue.address
    await context.unanswered.explain([Asker(user_id, language, group, PlayHere.tag)], cause)


def _fall_back_on_private(ctx: Context, match_id: str, user_id: int) -> None:
    """Moves the person to their private chat. A question that was left to the group must now ring."""
    match = ctx.match(match_id)
    ctx.surfaces(match).note_where_playing(user_id, in_the_group=False)
    reactions.ring_if_asked(match, ctx.surfaces(match), user_id)
