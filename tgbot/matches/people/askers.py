"""Someone who has given a command in a group, and is watching for its effect."""

from typing import NamedTuple

from tgbot.matches.venues import Address


class Asker(NamedTuple):
    user_id: int
    language: str
    address: Address
    command: str
