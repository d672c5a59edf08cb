"""Tables and hands: one message each, edited in place or posted afresh."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from telegram.error import TelegramError

from tgbot.botapi.errors import Failure, is_topic_closed
from tgbot.delivery import reposting
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender, SendsWait, Shown
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.quiet import is_quiet_for
from tgbot.delivery.records import Surface
from tgbot.delivery.rendering import screen_for
from tgbot.delivery.tracked_matches import TrackedMatch, question_for
from tgbot.matches.pace import MINUTE
from tgbot.matches.people import profiles
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import TABLE, Hand, Owner
from tgbot.screens.kit.screen import Screen

# Without this limit, a match could wait for ever on a chat that keeps failing.
FAILING_COUNTS_AS_CLOSED_AFTER = 10 * MINUTE


@dataclass(frozen=True, slots=True)
class SurfaceWatchers:
    on_shown: Callable[[TrackedMatch], None]
    on_doubt: Callable[["SurfaceJob"], None]


class SurfaceJob(Job):
    def __init__(
        self,
        context: JobContext,
        watchers: SurfaceWatchers,
        tracked: TrackedMatch,
        owner: Owner,
        *,
        is_answer: bool = False,
        is_check: bool = False,
    ) -> None:
        """With `is_check`, the message is written again, since a late edit may have changed it."""
        super().__init__(context, (tracked.snapshot.id, owner), tracked.display.address_of(owner))
        self.tracked, self.owner, self.match_id = tracked, owner, tracked.snapshot.id
        self._watchers, self._is_answer, self.best_rank = watchers, is_answer, tracked.best_rank
        self._in_doubt = self._is_only_a_check = is_check
        self._surface: Surface | None = None
        self._display = tracked.display  # This is the display that the job is showing.
        self._rendered: tuple[Display, Screen | None, str] | None = None
        self._edited_meanwhile = ""  # This is the digest of what the old message was given while a new one had to wait.
        tracked.holds += 1

    @property
    def rank(self) -> Rank:
        tracked, snapshot = self.tracked, self.tracked.snapshot
        if self._is_answer:
            return Rank.ANSWER
        is_new_message = self._surface and self._surface.repost != tracked.display.request(self.owner).reposts
        is_asked = question_for(self.owner, snapshot) is not None
        calls_them = self.owner == TABLE and is_new_message and snapshot.question
        if (is_asked and tracked.undelivered) or (calls_them and not calls_them.person.reachable):
            return Rank.LIVE_QUESTION if tracked.is_live else Rank.SLOW_QUESTION
        shows_the_table = self.owner == TABLE or not snapshot.venue.has_table
        if self._is_only_a_check or not (shows_the_table or is_asked or is_new_message):
            return Rank.TIDYING
        return Rank.LIVE_NEWS if tracked.is_live or not snapshot.is_open else Rank.SLOW_NEWS

    def absorb(self, newer: Self) -> None:
        self._in_doubt |= newer._in_doubt
        self._is_answer |= newer._is_answer
        self._is_only_a_check &= newer._is_only_a_check
        newer.close()

    def close(self) -> None:
        self.tracked.release()

    async def is_needed(self) -> bool:
        await self.tracked.load()
        display = self._display = self.tracked.as_shown()
        if display.address_of(self.owner).chat_id != self.chat_id:
            return False  # The group has moved, and its new chat has a job of its own.
        self.address = display.address_of(self.owner)
        surface = self._surface = self.tracked.surface(self.owner, self.chat_id)
        if self._in_doubt:
            surface.digest, self._edited_meanwhile, self._in_doubt = "", "", False
        if self._is_closed() and not self._is_repost_due() and not self.tracked.is_worth_trying(self.owner):
            self._finish(arrived=False)
            return False
        screen, digest = self._render()
        if screen is None:
            if surface.message_id:
                self.tracked.retire(surface)
                self.tracked.save(surface)
        elif not surface.message_id or digest != surface.digest or self._is_repost_due():
            return True
        reposting.note_shown(surface, display)
        self._finish(arrived=True)
        return False

    async def run(self, sender: ChatSender) -> None:
        surface, display, (screen, digest), shown = self._surface, self._display, self._render(), None
        assert surface is not None
        assert screen is not None
        if surface.message_id and not self._is_repost_due():
            surface.digest = ""  # What the message shows is unknown until Telegram replies.
            shown = await sender.edit(Shown(surface.message_id, surface.is_photo), screen)
        if shown is None and reposting.is_too_late(surface, display, self.context.clock.now()):
            self.tracked.retire(surface)
            self.tracked.save(surface)
            self._finish(arrived=False)
            return
        if shown is None:
            is_quiet = is_quiet_for(display.snapshots, self.chat_id, self.context.clock.now())
            silent = is_quiet or not reposting.rings(surface, display)
            try:
                shown = await sender.send(screen, self.address.thread, silent=silent)
            except (SendsWait, TelegramError) as error:
                if not isinstance(error, TelegramError) or is_topic_closed(error):
                    await self._edit_meanwhile(sender, surface, screen, digest)
                raise
            surface.repost_after = reposting.next_interval(surface, shown.message_id, display)
            self.tracked.retire(surface)
            surface.posted_at = self.context.clock.now()
        surface.message_id, surface.is_photo, surface.digest = *shown, digest
        reposting.note_shown(surface, display)
        self.tracked.save(surface)
        self._finish(arrived=True)
        if self._is_closed():
            # The delivery is stored first, or marking the chat as open would restart their clock.
            await self.context.delivery_log.flush()
            await self.context.service.try_to(lambda ctx: profiles.set_reachable(ctx, self.chat_id, True))

    async def give_up(self, failure: Failure) -> None:
        if failure is Failure.SHUT_OUT and self._surface and self.owner != TABLE:
            reposting.note_shown(self._surface, self._display)
            self.tracked.note_refusal(self.owner, self._display.public)
            self.tracked.save(self._surface)
        # If its topic is gone, the message is about to go to the chat itself, so it is not finished.
        if failure is not Failure.TOPIC_GONE or not self.address.thread:
            self._finish(arrived=False)

    def note_setback(self, failure: Failure) -> None:
        if self.context.clock.monotonic() - self.due_since > FAILING_COUNTS_AS_CLOSED_AFTER:
            self._start_clock(arrived=False)
        self._note_shown()
        if failure is Failure.UNSURE:
            self._watchers.on_doubt(self)

    async def _edit_meanwhile(self, sender: ChatSender, surface: Surface, screen: Screen, digest: str) -> None:
        """Keeps the old message true while the chat refuses a new one."""
        if not surface.message_id or digest in (surface.digest, self._edited_meanwhile):
            return
        old = Shown(surface.message_id, surface.is_photo)
        surface.digest = self._edited_meanwhile = ""  # What the message shows is unknown until Telegram replies.
        if shown := await sender.edit(old, screen):
            surface.is_photo, surface.digest = shown.is_photo, digest
            self.askers.clear()  # The askers can now see what their commands did.
        elif old.is_photo:
            await sender.edit_caption(old, screen)
        self._edited_meanwhile = digest
        self.tracked.save(surface)

    def _finish(self, *, arrived: bool) -> None:
        if not arrived and not self._display.public.is_open and self._surface and self._surface.message_id:
            self._surface.digest = ""  # The message is found by this, and mended, when its chat opens again.
            self.tracked.save(self._surface)
        self._start_clock(arrived=arrived)
        self._note_shown()

    def _start_clock(self, *, arrived: bool) -> None:
        if not self._display.is_at_touch_table(self.owner):  # There, only the socket carries the question.
            self.tracked.start_clock(self.owner, self._display.public, arrived=arrived)

    def _note_shown(self) -> None:
        self.tracked.note_shown(self.owner, self._display.public)
        self._watchers.on_shown(self.tracked)

    def _is_closed(self) -> bool:
        reader = self._display.snapshots.readers.get(self.owner.user_id) if isinstance(self.owner, Hand) else None
        return reader is not None and not reader.person.reachable

    def _is_repost_due(self) -> bool:
        return self._surface is not None and reposting.is_due(self._surface, self._display, self.context.clock.now())

    def _render(self) -> tuple[Screen | None, str]:
        if self._rendered is None or self._rendered[0] is not self._display:
            screen = screen_for(self._display, self.owner, self.context.username)
            self._rendered = self._display, screen, screen.digest() if screen else ""
        return self._rendered[1:]
