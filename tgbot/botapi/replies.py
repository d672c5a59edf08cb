"""Tells the Bot API's own replies from those of whatever stands in front of it.

The library goes by the HTTP status, so it would take a proxy's 403 for a block and its 404 for a bad token.
"""

import json
import re
from functools import cache
from http import HTTPStatus
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

T = TypeVar("T")
S = TypeVar("S", bound=BaseModel)


class _Shape(BaseModel):
    """A shape lists only the fields that the bot or the library cannot do without."""

    model_config = ConfigDict(strict=True)


class _Advice(_Shape):
    retry_after: int | None = None
    migrate_to_chat_id: int | None = None


class _Refusal(_Shape):
    ok: Literal[False]
    error_code: int = Field(ge=400, lt=600)
    description: str
    parameters: _Advice | None = None


class _Success(_Shape, Generic[T]):
    ok: Literal[True]
    result: T


class _User(_Shape):
    id: int
    is_bot: bool
    first_name: str


class _Me(_User):
    username: str


class _Sender(_User):
    username: str | None = None


class _Member(_Shape):
    status: str
    user: _User


class _Chat(_Shape):
    id: int
    type: str


class _Photo(_Shape):
    file_id: str
    file_unique_id: str
    width: int
    height: int


class _Message(_Shape):
    message_id: int
    date: int
    chat: _Chat
    sender: _Sender | None = Field(None, alias="from")
    photo: list[_Photo] | None = None
    ephemeral_message_id: int | None = None


class _Update(_Shape):
    update_id: int


class _WebhookInfo(_Shape):
    url: str
    has_custom_certificate: bool
    pending_update_count: int
    last_error_date: int | None = None


class _Description(_Shape):
    description: str


class _ShortDescription(_Shape):
    short_description: str


_SUCCESSES: dict[str, type[_Success[Any]]] = {
    "getMe": _Success[_Me],
    "getUpdates": _Success[list[_Update]],
    "getWebhookInfo": _Success[_WebhookInfo],
    "getChatMember": _Success[_Member],
    "getChatAdministrators": _Success[list[_Member]],
    "getMyDescription": _Success[_Description],
    "getMyShortDescription": _Success[_ShortDescription],
    "send(Message|Photo|Document)|editMessage.*": _Success[_Message],
    "(answerCallback|delete|editEphemeral|set).*": _Success[Literal[True]],
}
_PLAIN_SUCCESS = b'{"ok": true, "result": true}'


def telegrams_reply(method: str, status: int, body: bytes) -> tuple[int, bytes] | None:
    """Returns the status and the body for the library to read, or None if the reply is not Telegram's."""
    if status == HTTPStatus.OK and (success := _read(_success_of(method), body)):
        if method == "editMessageText":
            body = _PLAIN_SUCCESS  # Nothing reads the message, which the library would be slow to build.
        elif isinstance(success.result, _Message):
            # The library fails on any part that it cannot parse, such as a new kind of post that the message answers.
            body = json.dumps(success.model_dump(by_alias=True, exclude_none=True)).encode()
        return status, body
    refusal = _read(_Refusal, body)
    return (refusal.error_code, body) if refusal else None


@cache
def _success_of(method: str) -> type[_Success[Any]]:
    return next((shape for names, shape in _SUCCESSES.items() if re.fullmatch(names, method)), _Success[Any])


def _read(shape: type[S], body: bytes) -> S | None:
    try:
        # Python's parser takes half of a surrogate pair, which pydantic's refuses, and a player's name may hold one.
        return shape.model_validate(json.loads(body.decode(errors="replace")))
    except (ValueError, RecursionError):
        return None
