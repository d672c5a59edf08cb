"""The owners of surfaces. A surface is one message that is kept up to date."""

from dataclasses import dataclass
from typing import NamedTuple, assert_never


class Table:
    """The message in the group, which is everyone's. `TABLE` is the only instance."""


class Hand(NamedTuple):
    """A person's message in their private chat."""

    user_id: int


@dataclass(frozen=True, slots=True)
class GroupHand:
    """A person's message in the group, which only they see. It repeats their hand."""

    user_id: int


TABLE = Table()

Owner = Table | Hand
AnyOwner = Owner | GroupHand


def stored_id(owner: AnyOwner) -> int:
    match owner:
        case Table():
            return 0
        case Hand(user_id):
            return user_id
        case GroupHand(user_id):
            return -user_id
        case _:
            assert_never(owner)


def from_stored_id(number: int) -> AnyOwner:
    return Hand(number) if number > 0 else GroupHand(-number) if number else TABLE
