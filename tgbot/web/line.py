"""One socket: its limits, and the task that writes to it."""

import asyncio
import contextlib
import json
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from enum import IntEnum
from math import inf

from aiohttp import WSCloseCode, WSMsgType, web

from tgbot.common.clock import Clock
from tgbot.screens.touch.game import Json

log = logging.getLogger(__name__)

LARGEST_FRAME = 8 * 1024  # It is in characters. A larger one is refused in words.
LARGEST_FRAME_READ = 64 * 1024  # It is in bytes. At a larger one the socket is closed unread, with code 1009.
MOST_FRAMES_A_SECOND = 200
MOST_UNSENT = 50
# All three are in seconds.
WAIT_FOR_A_HELLO, LONGEST_SILENCE, LONGEST_WRITE = 5, 15, 10
_GOODBYES = (WSCloseCode.OK, WSCloseCode.GOING_AWAY)
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Closing(IntEnum):
    """Why the bot closes a socket. The page connects again unless the code is 4000 or more."""

    SILENCE = 1001
    RESTART = 1012
    TRY_AGAIN = 1013
    REFUSED = 4003
    REPLACED = 4009


class Line:
    def __init__(self, request: web.Request, clock: Clock) -> None:
        # Compression would cost 235 KiB a socket, against 15.
        self.socket = web.WebSocketResponse(compress=False, max_msg_size=LARGEST_FRAME_READ, timeout=2)
        self.opened_at = self.heard_at = clock.monotonic()
        self.closing: Closing | None = None
        self.was_cut = False  # The socket ended, and neither side had meant it to.
        self.next_state: Callable[[], Awaitable[Json | None]] | None = None  # It is set once the hello is accepted.
        self._request, self._clock = request, clock
        self._unsent: deque[Json] = deque()
        self._is_behind = False
        self._bell = asyncio.Event()
        self._writing_since, self._frames_this_second = inf, 0

    async def texts(self) -> AsyncIterator[str]:
        """Yields what the page says until the socket closes. A frame that is not text is yielded as nonsense."""
        writing = asyncio.create_task(self._write())
        try:
            while (frame := await self.socket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
                self.heard_at = self._clock.monotonic()
                self._frames_this_second += 1
                if self._frames_this_second > MOST_FRAMES_A_SECOND:
                    self.close(Closing.TRY_AGAIN)
                if not self.closing:
                    yield frame.data if frame.type is WSMsgType.TEXT else ""
            self.was_cut = not self.closing and not (frame.type is WSMsgType.CLOSE and frame.data in _GOODBYES)
        finally:
            if not self.closing:
                writing.cancel()
            await asyncio.wait([writing])

    def send(self, message: Json) -> None:
        if len(self._unsent) >= MOST_UNSENT:
            self.hang_up()
        else:
            self._unsent.append(message)
            self._bell.set()

    def send_state(self) -> None:
        """The state is made when it can be written, so a slow reader gets only the latest."""
        self._is_behind = True
        self._bell.set()

    def close(self, why: Closing) -> None:
        self.closing = self.closing or why
        self._bell.set()

    def hang_up(self) -> None:
        self.close(Closing.TRY_AGAIN)
        if transport := self._request.transport:
            transport.abort()

    def check(self) -> None:
        """Applies the limits of time. It is called once a second."""
        now, self._frames_this_second = self._clock.monotonic(), 0
        if now - self._writing_since > LONGEST_WRITE:
            self.hang_up()
        elif now - self.heard_at >= LONGEST_SILENCE or (
            not self.next_state and now - self.opened_at >= WAIT_FOR_A_HELLO
        ):
            self.close(Closing.SILENCE)

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while self._unsent or not self.closing:
                if message := self._unsent.popleft() if self._unsent else await self._state_when_due():
                    self._writing_since = self._clock.monotonic()
                    await self.socket.send_str(_encode(message))
                    self._writing_since = inf
            self._writing_since = self._clock.monotonic()
            await self.socket.close(code=self.closing)

    async def _state_when_due(self) -> Json | None:
        if not self._is_behind or not self.next_state:
            self._bell.clear()
            await self._bell.wait()
            return None
        self._is_behind = False
        try:
            return await self.next_state()
        except Exception:
            log.exception("a state of the touch table could not be made")
            self.close(Closing.REFUSED)  # The chat then takes over.
            return None
