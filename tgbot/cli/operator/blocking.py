"""The blocks as they will be once the bot has carried out the requests that are waiting."""

from typing import NamedTuple

from storage.desk import Desk
from storage.states import RequestKind


class Block(NamedTuple):
    since: float
    is_in_force: bool


def blocks_asked_for(desk: Desk) -> dict[int, Block]:
    blocks = {row.id: Block(row.blocked_at, is_in_force=True) for row in desk.blocks.all()}
    for request in desk.requests.all():
        if request.kind is RequestKind.BLOCK:
            blocks.setdefault(desk.blocks.current_id(request.details["id"]), Block(request.created_at, False))
        elif request.kind is RequestKind.UNBLOCK:
            blocks.pop(desk.blocks.current_id(request.details["id"]), None)
    return blocks
