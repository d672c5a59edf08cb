"""Tells whoever taps that their update has to wait for the database. The update itself stays with Telegram."""

import contextlib
from collections import deque
from collections.abc import Callable
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

from locales import Words
from tgbot.botapi.errors import told_to_wait
from tgbot.common.clock import Clock
from tgbot.common.tasks import Tasks
from tgbot.inbound.reading.updates import read
from tgbot.inbound.receiving.fetching import fetch_updates

REMEMBERED = 1000
SECONDS_BETWEEN_LOOKS = 1
SECONDS_AFTER_MEETING_A_WORKER = 60


class HeldUp:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self._told: deque[int] = deque(maxlen=REMEMBERED)
        self._answers = Tasks()

    def __contains__(self, update_id: int) -> bool:
        return update_id in self._told

    def tell(self, data: dict[str, Any]) -> None:
        try:
            incoming = read(data, self._bot.bot)
        except Exception:  # The inbox logs it, once the database is back.
            return
        if incoming and incoming.update_id not in self._told:
            self._told.append(incoming.update_id)
            if incoming.tap:
                self._answers.start(self._answer(incoming.tap.id, Words(incoming.app_language)))

    async def watch(self, is_database_away: Callable[[], bool]) -> None:
        """Looks for taps while this process has no worker to take them.

        Another replica may still have the database, and a look cuts its poll short. So an update counts as held up
        only when it is seen twice, and a queue that somebody else is emptying is left alone for a while.
        """
        seen: set[int] = set()
        wait: float = SECONDS_BETWEEN_LOOKS
        while True:
            await self._clock.sleep(wait)
            try:
                waiting = await self._waiting() if is_database_away() else {}
            except TelegramError as error:
                wait = told_to_wait(error) or SECONDS_BETWEEN_LOOKS
                continue
            for update_id in sorted(seen & waiting.keys()):
                self.tell(waiting[update_id])
            is_being_emptied = seen and waiting and seen.isdisjoint(waiting)
            seen = set() if is_being_emptied else set(waiting)
            wait = SECONDS_AFTER_MEETING_A_WORKER if is_being_emptied else SECONDS_BETWEEN_LOOKS

    async def stop(self) -> None:
        await self._answers.finish(within=2)

    async def _waiting(self) -> dict[int, dict[str, Any]]:
        """With a webhook, the updates come by themselves. Fetching without an offset confirms none."""
        queue = await self._bot.get_webhook_info()
        if queue.url or not queue.pending_update_count:
            return {}
        return {update["update_id"]: update for update in await fetch_updates(self._bot, None, 0)}

    async def _answer(self, tap_id: str, words: Words) -> None:
        with contextlib.suppress(TelegramError):  # The tap may be too old, or a worker may have answered it.
            await self._bot.answer_callback_query(tap_id, words.plain("toast-database-away"), show_alert=True)
