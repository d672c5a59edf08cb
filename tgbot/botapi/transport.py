"""python-telegram-bot's requests over aiohttp, which takes a fraction of the stock client's CPU."""

import json
import urllib.request
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

# Telegram may hold a call for 8 s instead of answering 429, and giving up sooner would send it twice.
READ_SECONDS = 15
CONNECT_SECONDS = 5
WHOLE_REQUEST_SECONDS = 60
_JSON = {"Content-Type": "application/json"}


class NotSent(NetworkError):
    """No connection was made, so the request certainly had no effect."""


class AiohttpRequest(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self._proxy = _proxy_for(URL(api_url))
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        # No cap on connections: a chat has one request in flight, and a slow chat must not queue the others.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar(), proxy=self._proxy
        )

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
        # Errors are told by their type alone, because aiohttp's own text may hold the URL and so the token.
        try:
            async with self._session.request(method, url, timeout=timeout, **_body(request_data)) as response:
                body = await response.read()
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise NotSent(f"cannot connect ({type(error).__name__})") from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None
        if response.status == HTTPStatus.OK:
            body = _without_echo(url.rpartition("/")[2], body)
        return response.status, body


def _without_echo(method: str, body: bytes) -> bytes:
    """Telegram replies with the whole message, and making objects of all that costs more than sending it."""
    if method == "editMessageText":
        return b'{"ok": true, "result": true}'
    if method != "sendMessage":
        return body
    message = BaseRequest.parse_json_payload(body)["result"]
    return json.dumps({"ok": True, "result": {key: message[key] for key in ("message_id", "date", "chat")}}).encode()


def _body(data: RequestData | None) -> dict[str, Any]:
    if data is None:
        return {}
    if not data.contains_files:
        return {"data": json.dumps(data.parameters, ensure_ascii=False).encode(), "headers": _JSON}
    form = aiohttp.FormData(data.json_parameters)
    for field, (filename, content, content_type) in data.multipart_data.items():
        form.add_field(field, content, filename=filename, content_type=content_type)
    return {"data": form}


def _proxy_for(url: URL) -> str | None:
    """Looked up once; aiohttp's `trust_env` does it again for every request."""
    host = url.host or ""
    if host in ("127.0.0.1", "::1", "localhost") or urllib.request.proxy_bypass(host):
        return None
    return urllib.request.getproxies().get(url.scheme)
