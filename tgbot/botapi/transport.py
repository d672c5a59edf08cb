"""python-telegram-bot's requests over aiohttp, which takes a fraction of the stock client's CPU."""

import json
from functools import lru_cache
from http import HTTPStatus
from typing import Any

import aiohttp
import httpx
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from tgbot.botapi.connections import NotSent, Redirected, not_sent, open_session
from tgbot.botapi.proxy import proxy_for
from tgbot.botapi.replies import telegrams_reply

__all__ = ["AiohttpRequest", "NotSent"]

# Telegram may hold a call for 8 s instead of answering 429, and giving up sooner would send it twice.
READ_SECONDS = 15
CONNECT_SECONDS = 5
UPLOAD_SECONDS = 60
_NOWHERE = httpx.URL()
_JSON = {"Content-Type": "application/json"}


class AiohttpRequest(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._api_url = api_url.rstrip("/")
        self.proxy = proxy_for(URL(api_url))
        self.server_date: str | None = None  # This is the Date header of the latest reply.
        self._way = f" through {self.proxy}" if self.proxy else ""
        self._session: aiohttp.ClientSession | None = None

    def bot(self, token: str) -> Bot:
        """Returns a `Bot` that makes all its requests through this transport."""
        return Bot(token, f"{self._api_url}/bot", request=self, get_updates_request=self)

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        self._session = self._session or open_session(URL(self._api_url), self.proxy)

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NotSent("the bot has shut down")
        is_upload = bool(request_data and request_data.contains_files)
        reading = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        timeout, content = _timeout(reading, is_upload=is_upload), _body(request_data)
        try:
            async with self._session.request(
                method, url, timeout=timeout, allow_redirects=False, **content
            ) as response:
                body = await response.read()
        except Exception as error:  # The SOCKS client's errors have no base class in common with aiohttp's.
            raise self._failure(error) from None
        reply = telegrams_reply(url.rpartition("/")[2], response.status, body)
        if reply is None:
            raise self._foreign_reply(response, is_upload=is_upload)
        self.server_date = response.headers.get("Date")
        return reply

    def _foreign_reply(self, response: aiohttp.ClientResponse, *, is_upload: bool) -> NetworkError:
        """The body is never quoted, because an error page may repeat the URL and so the token."""
        status = response.status
        if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return NotSent(f"cannot connect{self._way} (it answered {status})")
        if 300 <= status < 400 and (location := response.headers.get("Location")):
            return Redirected(f"TELEGRAM_API_URL redirects to {_target(response.url, location)}, which is not followed")
        # Some proxies refuse only uploads, and an upload that stays in doubt is soon tried as text.
        kind = NotSent if 300 <= status < 500 and not is_upload else NetworkError
        return kind(f"the reply{self._way} is not the Bot API's (HTTP {status})")

    def _failure(self, error: Exception) -> NetworkError:
        """Describes the error by its type alone, because its own text may hold the URL and so the token."""
        if unsent := not_sent(error, self._way):
            return unsent
        if isinstance(error, TimeoutError):
            return TimedOut(f"no answer in time{self._way}")
        return NetworkError(f"the connection{self._way} failed ({type(error).__name__})")


def _target(asked: URL, location: str) -> str:
    """Returns only the redirect's origin, because the path holds the token."""
    try:
        origin = asked.join(URL(location)).origin()
    except ValueError:
        return "an unreadable address"
    return "another path on its own server" if origin == asked.origin() else str(origin)


@lru_cache(maxsize=16)
def _timeout(reading: float, *, is_upload: bool) -> aiohttp.ClientTimeout:
    """Only an upload may be slow to leave. For the rest one limit is enough, and each limit costs timers."""
    if is_upload:
        return aiohttp.ClientTimeout(UPLOAD_SECONDS, connect=CONNECT_SECONDS, sock_read=reading)
    return aiohttp.ClientTimeout(CONNECT_SECONDS + reading, connect=CONNECT_SECONDS)


def _body(data: RequestData | None) -> dict[str, Any]:
    if data is None:
        return {}
    if not data.contains_files:
        return {"data": json.dumps(data.parameters, ensure_ascii=False).encode(), "headers": _JSON}
    # The library's own client encodes a form in half of aiohttp's time, and as one write to the socket.
    form = httpx.Request("POST", _NOWHERE, data=data.json_parameters, files=data.multipart_data)
    return {"data": form.read(), "headers": {"Content-Type": form.headers["Content-Type"]}}
