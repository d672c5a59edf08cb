"""Checks the `initData` by which Telegram tells a Mini App who has opened it."""

import hmac
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from tgbot.matches.pace import DAY

LASTS = 7 * DAY  # Reopening a page may bring the data of its first opening, so the limit is generous.


class User(BaseModel):
    id: int = Field(gt=0, lt=2**63)
    language_code: str | None = None


def signed_fields(init_data: str, token: str) -> dict[str, str] | None:
    """Returns None unless this bot's token signed every field."""
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields = dict(pairs)
    if len(fields) != len(pairs):
        return None
    given = fields.pop("hash", "").encode(errors="replace")
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields)).encode(errors="replace")
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return fields if hmac.compare_digest(hmac.digest(key, text, "sha256").hex().encode(), given) else None


def user_in(init_data: str, token: str, now: float) -> User | None:
    fields = signed_fields(init_data, token) or {}
    try:
        return User.model_validate_json(fields["user"]) if now - int(fields["auth_date"]) <= LASTS else None
    except (KeyError, ValueError):
        return None
