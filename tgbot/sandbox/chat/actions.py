"""The requests that the page's script makes."""

from aiohttp import web

from locales import languages
from tgbot.sandbox import Chat, User
from tgbot.sandbox.chat.room import Room
from tgbot.sandbox.chat.snapshot import snapshot
from tgbot.sandbox.errors import Json
from tgbot.sandbox.init_data import init_data

_MAX_NAME = 64
_MAX_TEXT = 4096
_SKIPS = {"hour": 3600, "day": 86400}


class Actions:
    def __init__(self, room: Room) -> None:
        self._room = room

    async def state(self, form: Json) -> Json:
        """Returns what the page should show. If the page already has that, it first waits for a change."""
        room = self._room
        if (form.get("run"), form.get("version")) == (room.run, room.version):
            await room.next_change()
        return snapshot(room, self._find_person(form) or room.people[0])

    async def say(self, form: Json) -> Json:
        self._room.say(self._person(form), self._chat(form), _text(form, "text", _MAX_TEXT))
        return {}

    async def tap(self, form: Json) -> Json:
        number, data = form.get("message"), form.get("data")
        if not isinstance(number, int) or not isinstance(data, str):
            raise web.HTTPBadRequest
        person = self._person(form)
        message = next((one for one in self._room.seen_by(person, self._chat(form)) if one.serial == number), None)
        if message is None:  # The message was deleted just before the tap.
            return {"answered": True}
        tap = await self._room.tap(person, message, data)
        return {"answered": tap.answered, "text": tap.text, "alert": tap.alert, "url": tap.url}

    async def sign_in(self, form: Json) -> Json:
        sandbox = self._room.sandbox
        return {"init_data": init_data(self._person(form), sandbox.token, sandbox.clock.now())}

    async def share(self, form: Json) -> Json:
        self._room.pass_on(self._person(form), self._person(form, "friend"), _text(form, "text", _MAX_TEXT))
        return {}

    async def add_person(self, form: Json) -> Json:
        if self._room.full:
            raise web.HTTPConflict
        return {"id": self._room.add_person(_text(form, "name", _MAX_NAME), _language(form)).id}

    async def set_language(self, form: Json) -> Json:
        self._room.set_language(self._person(form), _language(form))
        return {}

    async def set_limits(self, form: Json) -> Json:
        if not isinstance(on := form.get("on"), bool):
            raise web.HTTPBadRequest
        self._room.set_limits(on=on)
        return {}

    async def skip(self, form: Json) -> Json:
        if (seconds := _SKIPS.get(str(form.get("length")))) is None:
            raise web.HTTPBadRequest
        await self._room.skip(seconds)
        return {}

    def _find_person(self, form: Json, field: str = "person") -> User | None:
        return next((person for person in self._room.people if person.id == form.get(field)), None)

    def _person(self, form: Json, field: str = "person") -> User:
        person = self._find_person(form, field)
        if person is None:
            raise web.HTTPBadRequest
        return person

    def _chat(self, form: Json) -> Chat:
        return self._person(form).chat if form.get("chat") == "private" else self._room.group


def _text(form: Json, name: str, limit: int) -> str:
    text = form.get(name)
    if not isinstance(text, str) or not 0 < len(text.strip()) <= limit:
        raise web.HTTPBadRequest
    return text.strip().encode(errors="replace").decode()  # JSON can carry half of an emoji, and Telegram cannot.


def _language(form: Json) -> str:
    if form.get("language") not in languages():
        raise web.HTTPBadRequest
    return str(form["language"])
