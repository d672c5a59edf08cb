"""Opening connections to the Bot API, and saying why one could not be opened."""

import os
import ssl
from typing import Any

import aiohttp
import aiohttp_socks
import certifi
from telegram.error import NetworkError
from yarl import URL

from tgbot.botapi.proxy import Proxy

_BEFORE_SENDING = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    aiohttp.ConnectionTimeoutError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyTimeoutError,
)


class NotSent(NetworkError):
    """The request did not reach Telegram, so it had no effect."""


class Untrusted(NotSent):
    """The server's certificate failed verification."""


class Redirected(NotSent):
    """A redirect is never followed, because the address that it names would be given the token."""


def open_session(url: URL, proxy: Proxy | None) -> aiohttp.ClientSession:
    # Connections are not capped, since each chat has one request in flight, and a slow chat must not queue the others.
    options: dict[str, Any] = {"limit": 0}
    if "https" in (url.scheme, proxy and proxy.scheme):
        options["ssl"] = _tls_context()
    if proxy and proxy.scheme.startswith("socks"):
        kind = aiohttp_socks.ProxyType.SOCKS4 if proxy.scheme.startswith("socks4") else aiohttp_socks.ProxyType.SOCKS5
        # The proxy looks names up whenever it can: where Telegram is blocked, its name often is too.
        socks = aiohttp_socks.ProxyConnector(
            proxy.host, proxy.port, kind, proxy.user, proxy.password, rdns=proxy.scheme != "socks4", **options
        )
        return aiohttp.ClientSession(connector=socks, cookie_jar=aiohttp.DummyCookieJar())
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(**options),
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=proxy.url if proxy else None,
    )


def not_sent(error: Exception, way: str) -> NotSent | None:
    """Returns None if the request may have left. aiohttp's text is not used, as it may hold the token or a password."""
    for link in (error, error.__cause__):
        if isinstance(link, ssl.SSLCertVerificationError) and (reason := getattr(link, "verify_message", "")):
            return Untrusted(f"cannot trust the certificate{way} ({reason})")
    return NotSent(f"cannot connect{way} ({_reason(error)})") if isinstance(error, _BEFORE_SENDING) else None


def _reason(error: Exception) -> str:
    match error:
        case aiohttp.ClientHttpProxyError():
            return f"it answered {error.status}"
        case aiohttp_socks.ProxyError():
            return str(error)
        case aiohttp.ClientConnectorDNSError():
            return "the name was not found"
        case aiohttp.ClientSSLError():
            return "TLS failed"
        case TimeoutError() | aiohttp_socks.ProxyTimeoutError():
            return "no answer in time"
    number = getattr(error, "errno", None) or getattr(error.__cause__, "errno", None) or 0
    return os.strerror(number) if number > 0 else type(error).__name__


def _tls_context() -> ssl.SSLContext:
    """Trusts certifi's roots, since some Pythons have none, and the system's, which may include a company's own."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    context.set_alpn_protocols(["http/1.1"])
    return context
