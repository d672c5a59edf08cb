"""Ways for a request to go wrong on purpose, and the plan that says which request meets which."""

from collections.abc import Callable
from dataclasses import dataclass

from tgbot.sandbox.errors import Json


@dataclass(frozen=True)
class Refuse:
    code: int
    description: str
    parameters: Json | None = None


@dataclass(frozen=True)
class FloodWait:
    seconds: int


@dataclass(frozen=True)
class BadGateway:
    """A 502 whose body is not JSON."""


@dataclass(frozen=True)
class Intercept:
    """Something in front of the server answers in its place, and the request has no effect."""

    status: int
    body: str = "<html><h1>No</h1></html>"
    location: str | None = None


@dataclass(frozen=True)
class Drop:
    """The connection is cut, and the request has no effect."""


@dataclass(frozen=True)
class LoseReply:
    """The request takes effect, and the connection is cut."""


@dataclass(frozen=True)
class Late:
    """The connection is cut now, and the request takes effect later. A poll is just dropped."""

    seconds: float


@dataclass(frozen=True)
class Hang:
    """The request is held and then served, even if the caller has given up meanwhile."""

    seconds: float


UNAUTHORIZED = Refuse(401, "Unauthorized")  # Telegram is reported to send this now and then, even for a valid token.

Fault = Refuse | FloodWait | BadGateway | Intercept | Drop | LoseReply | Late | Hang
Chaos = Callable[[str, Json], Fault | None]


@dataclass(eq=False)
class Rule:
    fault: Fault
    method: str | None
    chat_id: int | None
    times: int | None

    def covers(self, method: str, chat_id: object) -> bool:
        return self.method in (None, method) and self.chat_id in (None, chat_id) and self.times != 0


class FaultPlan:
    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self.chaos: Chaos | None = None

    def draw(self, method: str, params: Json) -> Fault | None:
        for rule in self.rules:
            if rule.covers(method, params.get("chat_id")):
                if rule.times is not None:
                    rule.times -= 1
                return rule.fault
        return self.chaos(method, params) if self.chaos else None
