"""Serves the page, to a browser on this machine and to no other site open in it."""

from pathlib import Path

import font_roboto
from aiohttp import web

from locales import DEFAULT_LANGUAGE
from tgbot.sandbox import Sandbox
from tgbot.sandbox.chat.actions import Actions
from tgbot.sandbox.chat.room import Room
from tgbot.sandbox.errors import Json

_STATIC = Path(__file__).parent / "static"
_LOCAL_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; frame-src http://127.0.0.1:*; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# The types are listed here because, on Windows, `mimetypes` may call a script plain text.
_CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def mount(sandbox: Sandbox, language: str = DEFAULT_LANGUAGE) -> Room:
    """Serves the chat at `sandbox.url`, with three people who speak `language`. The first one adds the bot."""
    room = Room(sandbox, language)
    sandbox.site = _Site(room).handle
    return room


def origins(sandbox: Sandbox) -> list[str]:
    return [f"http://{name}:{sandbox.port}" for name in _LOCAL_NAMES]


class _Site:
    def __init__(self, room: Room) -> None:
        self._photos = room.sandbox.photos
        self._documents = room.sandbox.documents
        self._files = {f"/{file.name}": file for file in _STATIC.iterdir()} | {
            "/": _STATIC / "index.html",
            # This is Android's own font, so that a label is cut off here when it would be on a phone.
            "/regular.ttf": Path(font_roboto.font_files["Roboto"]),
            "/medium.ttf": Path(font_roboto.font_files["RobotoMedium"]),
            "/bold.ttf": Path(font_roboto.font_files["RobotoBold"]),
        }
        actions = Actions(room)
        self._actions = {
            "/state": actions.state,
            "/say": actions.say,
            "/tap": actions.tap,
            "/sign-in": actions.sign_in,
            "/share": actions.share,
            "/skip": actions.skip,
            "/add-person": actions.add_person,
            "/set-language": actions.set_language,
            "/set-limits": actions.set_limits,
        }

    async def handle(self, request: web.Request) -> web.StreamResponse:
        _check_caller(request)
        if request.method == "POST" and (action := self._actions.get(request.path)):
            return web.json_response(await action(await _read_form(request)), headers=_HEADERS)
        if file := self._files.get(request.path):
            return web.Response(body=file.read_bytes(), content_type=_CONTENT_TYPES[file.suffix], headers=_HEADERS)
        if photo := self._photos.by_id.get(request.path.removeprefix("/photo/")):
            return web.Response(body=photo.data, content_type=photo.content_type, headers=_HEADERS)
        if document := self._documents.by_id.get(request.path.removeprefix("/document/")):
            return web.Response(body=document.data, content_type="application/octet-stream", headers=_HEADERS)
        raise web.HTTPNotFound


def _check_caller(request: web.Request) -> None:
    """Another site gives itself away by its Origin, or by its Host if it has pointed its own name at us."""
    own_origin = f"http://{request.host}"
    if request.host.partition(":")[0] not in _LOCAL_NAMES or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden


async def _read_form(request: web.Request) -> Json:
    try:
        form = await request.json() if request.content_type == "application/json" else None
    except ValueError:
        form = None
    if not isinstance(form, dict):
        raise web.HTTPBadRequest
    return form
