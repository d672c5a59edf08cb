"""python-telegram-bot's requests over aiohttp, which takes a fraction of the stock client's CPU."""

import json
import secrets
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from tgbot.botapi.connections import NotSent, not_sent, open_session
from tgbot.botapi.proxy import proxy_for

__all__ = ["AiohttpRequest", "NotSent"]

# Telegram may hold a call for 8 s instead of answering 429, and giving up sooner would send it twice.
READ_SECONDS = 15
CONNECT_SECONDS = 5
WHOLE_REQUEST_SECONDS = 60
_JSON = {"Content-Type": "application/json"}


class AiohttpRequest(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._api_url = api_url.rstrip("/")
        self.proxy = proxy_for(URL(api_url))
        self.server_date: str | None = None  # the Date header of the latest reply
        self._way = f" through {self.proxy}" if self.proxy else ""
        self._session: aiohttp.ClientSession | None = None

    def bot(self, token: str) -> Bot:
        """One that makes all its requests through this."""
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
        reading = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        timeout = aiohttp.ClientTimeout(WHOLE_REQUEST_SECONDS, connect=CONNECT_SECONDS, sock_read=reading)
        content = _body(request_data)
        try:
            async with self._session.request(method, url, timeout=timeout, **content) as response:
                body = await response.read()
        except Exception as error:  # the SOCKS client's errors have no base in common with aiohttp's
            raise self._failure(error) from None
        if response.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            raise NotSent(f"cannot connect{self._way} (it answered {response.status})")
        self.server_date = response.headers.get("Date")
        return response.status, body

    def _failure(self, error: Exception) -> NetworkError:
        """Told by its type alone, because its own text may hold the URL and so the token."""
        if unsent := not_sent(error, self._way):
            return unsent
        if isinstance(error, TimeoutError):
            return TimedOut(f"no answer in time{self._way}")
        return NetworkError(f"the connection{self._way} failed ({type(error).__name__})")


def _body(data: RequestData | None) -> dict[str, Any]:
    if data is None:
        return {}
    if not data.contains_files:
        return {"data": json.dumps(data.parameters, ensure_ascii=False).encode(), "headers": _JSON}
    return _form(data)


def _form(data: RequestData) -> dict[str, Any]:
    """In one piece: aiohttp's own form goes to the socket in some twenty writes, a twentieth of a move's CPU."""
    boundary = secrets.token_hex(16)

    def part(disposition: str, content: bytes) -> bytes:
        return f"--{boundary}\r\nContent-Disposition: form-data; {disposition}\r\n\r\n".encode() + content + b"\r\n"

    parts = [part(f'name="{name}"', value.encode()) for name, value in data.json_parameters.items()]
    for name, (filename, content, kind) in data.multipart_data.items():
        assert isinstance(content, bytes)
        parts.append(part(f'name="{name}"; filename="{quote(filename)}"\r\nContent-Type: {kind}', content))
    body = b"".join([*parts, f"--{boundary}--\r\n".encode()])
    return {"data": body, "headers": {"Content-Type": f"multipart/form-data; boundary={boundary}"}}
