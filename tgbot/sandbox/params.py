"""A request's parameters, the same whether they came as a query, a form, multipart or JSON."""

import json
from urllib.parse import parse_qsl

from aiohttp import web

from tgbot.sandbox.errors import BadContent, Json

_NUMBERS = {
    "chat_id",
    "direct_messages_topic_id",
    "ephemeral_message_id",
    "receiver_user_id",
    "limit",
    "max_connections",
    "message_id",
    "message_thread_id",
    "offset",
    "timeout",
    "user_id",
}
_FLAGS = {"disable_notification", "drop_pending_updates", "show_alert", "show_caption_above_media"}
_NESTED = {
    "allowed_updates": list,
    "commands": list,
    "ephemeral_message_parameters": dict,
    "link_preview_options": dict,
    "media": dict,
    "message_ids": list,
    "reply_markup": dict,
    "reply_parameters": dict,
    "scope": dict,
}


class Upload(bytes):
    """A file's bytes, together with its name."""

    name = ""


async def read_params(request: web.Request) -> Json:
    fields: Json = dict(request.query)
    try:
        if request.content_type == "application/json":
            fields.update(json.loads(await request.read() or b"{}"))
        elif request.content_type == "multipart/form-data":
            for name, part in (await request.post()).items():
                fields[name] = _upload(part) if isinstance(part, web.FileField) else part
        else:
            fields.update(parse_qsl((await request.read()).decode()))
    except (TypeError, ValueError):
        raise BadContent("can't parse the request's body") from None
    return {name: _decode(name, value) for name, value in fields.items() if value is not None}


def _upload(part: web.FileField) -> Upload:
    upload = Upload(part.file.read())
    upload.name = part.filename
    return upload


def _decode(name: str, value: object) -> object:
    try:
        if name in _NUMBERS:
            return int(float(str(value)))
        if name in _FLAGS:
            return str(value).lower() in ("true", "1")
        if name in _NESTED:
            nested = json.loads(value) if isinstance(value, str) else value
            if not isinstance(nested, _NESTED[name]):
                raise ValueError(name)
            return nested
    except ValueError:
        raise BadContent(f"can't parse {name}") from None
    return bytes(value) if isinstance(value, bytearray) else value
