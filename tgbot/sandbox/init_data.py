"""Signs the `initData` that tells a Mini App who has opened it."""

import hmac
import json
from urllib.parse import quote, urlencode

from tgbot.sandbox.model import User
from tgbot.sandbox.wire import user_json


def init_data(user: User, token: str, now: float) -> str:
    fields = {"auth_date": str(int(now)), "user": json.dumps(user_json(user))}
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(key, text.encode(), "sha256").hex()}, quote_via=quote)
