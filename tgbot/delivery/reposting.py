"""When a surface comes as a new message, and whether that rings."""

from storage.states import Status
from tgbot.delivery.records import Surface
from tgbot.matches.pace import DAY, MINUTE
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.surfaces import TABLE

SUPERGROUP_IDS_ARE_BELOW = -(10**12)
HAND_IN_USE_FOR = 5 * MINUTE


def is_due(surface: Surface, snapshot: MatchSnapshot, now: float) -> bool:
    """When it was asked for, and when a person's turn begins at a table that the chat may have buried."""
    if surface.repost != snapshot.request(surface.owner_id).reposts:
        return True
    is_old = surface.owner_id == TABLE and now - surface.posted_at > surface.repost_after
    has_new_turn = is_old and snapshot.question is not None and _turn(snapshot) != surface.turn
    return has_new_turn and not _would_bury_a_hand(snapshot, now)


def rings(surface: Surface, snapshot: MatchSnapshot) -> bool:
    opens_a_lobby = surface.owner_id == TABLE and surface.repost < 0 and snapshot.status is Status.LOBBY
    return opens_a_lobby or snapshot.request(surface.owner_id).rings_at > max(0, surface.repost)


def note_shown(surface: Surface, snapshot: MatchSnapshot) -> None:
    surface.repost = snapshot.request(surface.owner_id).reposts
    if surface.owner_id == TABLE:
        surface.turn = _turn(snapshot)


def next_interval(surface: Surface, new_message_id: int, snapshot: MatchSnapshot) -> float:
    """A table that nobody is known to have buried can stay where it is for longer.

    A gap in the ids shows that people spoke only in a supergroup. A basic group shares its counter with other chats.
    """
    if surface.message_id is None:
        return MINUTE
    if surface.chat_id < SUPERGROUP_IDS_ARE_BELOW and new_message_id != surface.message_id + 1:
        return MINUTE
    return min(DAY, surface.repost_after * 4) if snapshot.pace.is_slow else min(8 * MINUTE, surface.repost_after * 2)


def _would_bury_a_hand(snapshot: MatchSnapshot, now: float) -> bool:
    """A hand in the group cannot be posted again without a tap, so the table stays above one that is in use."""
    return any(one.in_group_at and now - one.in_group_at < HAND_IN_USE_FOR for one in snapshot.requests.values())


def _turn(snapshot: MatchSnapshot) -> int:
    return snapshot.cards.view(None).turn if snapshot.cards else -1
