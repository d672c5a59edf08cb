"""Makes a PostgreSQL server beyond the private network prove who it is."""

import os
import ssl
from ipaddress import ip_address

import certifi
from sqlalchemy import URL

ADVICE = "name the authority of its certificate with ?sslrootcert=FILE, or choose another ?sslmode="
_PRIVATE_DOMAINS = (".localhost", ".local", ".localdomain", ".internal", ".svc", ".lan", ".home.arpa")


def tls_options(url: URL) -> dict[str, str]:
    """Returns safe TLS defaults. Whatever the operator chose in the URL, or in libpq's variables and files, wins."""
    if _chosen(url, "service"):
        return {}
    hosts = url.host or _chosen(url, "host") or _chosen(url, "hostaddr")
    is_private = all(map(_is_private, hosts.split(",")))
    mode = _chosen(url, "sslmode") or ("" if is_private else "verify-full")
    if mode != "verify-full":
        return {}
    if _chosen(url, "sslrootcert") or os.path.exists(os.path.expanduser("~/.postgresql/root.crt")):  # noqa: PTH110, PTH111
        return {"sslmode": mode}
    # The OpenSSL that comes with psycopg does not know where this system keeps its roots.
    return {"sslmode": mode, "sslrootcert": ssl.get_default_verify_paths().cafile or certifi.where()}


def is_the_cause(failure: str) -> bool:
    return any(words in failure for words in ("certificate", "does not support SSL"))


def _chosen(url: URL, option: str) -> str:
    return ",".join(url.normalized_query.get(option, ())) or os.environ.get(f"PG{option.upper()}", "")


def _is_private(host: str) -> bool:
    """Says whether the host is a socket, a private address, or a name that only a private network knows."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        name, has_port, _ = host.lower().partition(":")
        if has_port:
            return _is_private(name)
        return name.startswith(("/", "@")) or "." not in name or name.rstrip(".").endswith(_PRIVATE_DOMAINS)
