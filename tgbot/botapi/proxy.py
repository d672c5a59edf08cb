"""Which proxy the environment asks for."""

import urllib.parse
import urllib.request
from dataclasses import dataclass, field

from yarl import URL

from engine.core import BadInput

SOCKS_PORT = 1080
_THIS_MACHINE = ("127.0.0.1", "::1", "localhost")
_SCHEMES = ("http", "https", "socks", "socks4", "socks4a", "socks5", "socks5h")


@dataclass(frozen=True, slots=True)
class Proxy:
    variable: str
    scheme: str
    host: str
    port: int
    user: str = field(repr=False)
    password: str = field(repr=False)

    def __str__(self) -> str:
        """Leaves out the password, so that it can be logged."""
        return f"the proxy {self.scheme}://{self._address.host_subcomponent}:{self.port} of {self.variable}"

    @property
    def url(self) -> URL:
        return self._address.with_user(self.user).with_password(self.password) if self.user else self._address

    @property
    def _address(self) -> URL:
        return URL.build(scheme=self.scheme, host=self.host, port=self.port)


def proxy_for(url: URL) -> Proxy | None:
    """Finds the proxy once. aiohttp's `trust_env` looks again for every request, and does not support SOCKS."""
    if url.host in _THIS_MACHINE or urllib.request.proxy_bypass(f"{url.host}:{url.port}"):
        return None
    proxies = urllib.request.getproxies()
    for kind in (url.scheme, "all"):
        if text := proxies.get(kind, "").strip().strip("\"'"):
            return _parse(f"{kind.upper()}_PROXY", text)
    return None


def _parse(variable: str, text: str) -> Proxy:
    scheme, _, rest = text.partition("://") if "://" in text else ("http", "", text)
    # The text is split by hand, because a URL parser takes a password with / or # in it for the host, which is printed.
    credentials, _, place = rest.rpartition("@")
    user, _, password = map(urllib.parse.unquote, credentials.partition(":"))
    try:
        address = URL(f"{scheme}://{place}")
        if address.scheme in _SCHEMES and address.raw_host:
            proxy = Proxy(variable, address.scheme, address.raw_host, address.port or SOCKS_PORT, user, password)
            if proxy.url.host:
                return proxy
    except ValueError:
        pass
    raise BadInput(f"{variable} must look like host:3128, http://host:3128 or socks5://user:password@host:1080")
