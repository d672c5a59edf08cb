"""Serves the page's files, compressed once, under a folder that is named by their hash."""

import gzip
import hashlib
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from locales import Words, languages
from tgbot.pictures.artwork import own_drawings, read_drawing
from tgbot.pictures.backs import AVOCADO, CUP
from tgbot.web.frames import REACTIONS

STATIC = Path(__file__).parent / "static"
WORDS_PREFIX = "page-"
TELEGRAMS_WEB_APP = "https://web.telegram.org"
# The types are listed here because, on Windows, `mimetypes` may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".html": "text/html"}
# They are served as one file, in this order, because every six requests cost a round trip.
_STYLE_SHEETS = ("table.css", "cards.css", "cafe.css", "trio.css", "overlays.css")
_ONLY_FOR_THE_TYPE_CHECK = "types.js"
_FOR_EVER = "public, max-age=31536000, immutable"


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    content_type: str


class Page:
    def __init__(self, public_url: str, framed_by: Sequence[str] = ()) -> None:
        origin = URL(public_url).origin()
        # An old Safari does not count a socket as 'self'.
        socket = origin.with_scheme("wss" if origin.scheme == "https" else "ws")
        ancestors = " ".join([TELEGRAMS_WEB_APP, *framed_by])
        self._policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; base-uri 'none'; "
            f"form-action 'none'; connect-src 'self' {socket}; frame-ancestors {ancestors}"
        )
        files()  # They are compressed now, and not while the first player waits.

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/table", _add_a_slash),
            web.get("/table/", self._index),
            web.get("/table/{version}/{name}", self._file),
        ]

    async def _index(self, request: web.Request) -> web.Response:
        return self._respond(request, files()["index.html"], "no-store")

    async def _file(self, request: web.Request) -> web.Response:
        file = files().get(request.match_info["name"])
        if file is None or request.match_info["version"] != version():
            raise web.HTTPNotFound
        return self._respond(request, file, _FOR_EVER)

    def _respond(self, request: web.Request, file: _File, caching: str) -> web.Response:
        headers = {
            "Cache-Control": caching,
            "Content-Security-Policy": self._policy,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Vary": "Accept-Encoding",
        }
        is_packed = "gzip" in request.headers.get("Accept-Encoding", "")
        headers |= {"Content-Encoding": "gzip"} if is_packed else {}
        body = file.packed if is_packed else file.plain
        return web.Response(body=body, content_type=file.content_type, charset="utf-8", headers=headers)


async def _add_a_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(URL("table/").with_query(request.query))


@cache
def version() -> str:
    return hashlib.blake2b(repr(_sources()).encode(), digest_size=6).hexdigest()


@cache
def files() -> dict[str, _File]:
    sources = dict(_sources())
    scripts = (f'<link rel="modulepreload" href="{version()}/{name}">' for name in sources if name.endswith(".js"))
    sources["index.html"] = Template(sources["index.html"]).substitute(version=version(), scripts="\n".join(scripts))
    return {
        name: _File(text.encode(), gzip.compress(text.encode(), mtime=0), _TYPES[Path(name).suffix])
        for name, text in sources.items()
    }


@cache
def _sources() -> dict[str, str]:
    own = {path.name: path.read_text(encoding="utf-8") for path in sorted(STATIC.iterdir()) if path.suffix in _TYPES}
    del own[_ONLY_FOR_THE_TYPE_CHECK]
    own["style.css"] = "".join(own.pop(name) for name in _STYLE_SHEETS)
    data = {
        "words": {language: _words(Words(language)) for language in languages()},
        "art": {name: read_drawing(name) for name in sorted(own_drawings())},
        "backs": {"cafe": CUP, "trio": AVOCADO},
        "reactions": REACTIONS,
    }
    return own | {"data.json": json.dumps(data, ensure_ascii=False)}


def _words(words: Words) -> dict[str, str]:
    """The page fills in `{n}` itself."""
    return {key.removeprefix(WORDS_PREFIX): words.plain(key, n="{n}") for key in words.keys_with(WORDS_PREFIX)}
