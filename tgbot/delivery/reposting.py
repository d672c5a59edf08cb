"""Decides when a surface is sent as a new message, and whether that rings."""

from storage.states import Status
from tgbot.delivery.records import Surface
from tgbot.matches.pace import DAY, HOUR, MINUTE
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import TABLE, GroupHand
from tgbot.matches.surfaces.requests import SurfaceRequest

SUPERGROUP_IDS_ARE_BELOW = -(10**12)
HAND_IN_USE_FOR = 5 * MINUTE
LAST_HAND_IS_NEWS_FOR = HOUR


def is_due(surface: Surface, display: Display, now: float) -> bool:
    """A repost is due when it was asked for, or when a person's turn begins at a table that may be buried."""
    if surface.repost != _request(surface, display).reposts:
        return True
    is_old = surface.owner == TABLE and now - surface.posted_at > surface.repost_after
    has_new_turn = is_old and display.public.question is not None and _turn(display) != surface.turn
    return has_new_turn and not _would_bury_a_hand(display, now)


def rings(surface: Surface, display: Display) -> bool:
    return _request(surface, display).rings_at > max(0, surface.repost)


def is_too_late(surface: Surface, display: Display, now: float) -> bool:
    """Says whether this is a hand that nobody has asked for, of a match that finished too long ago to be news."""
    match = display.public
    is_old = match.status is Status.FINISHED and now - (match.ended_at or now) > LAST_HAND_IS_NEWS_FOR
    return is_old and surface.owner != TABLE and not is_due(surface, display, now)


def note_shown(surface: Surface, display: Display) -> None:
    surface.repost = _request(surface, display).reposts
    if surface.owner == TABLE:
        surface.turn = _turn(display)


def next_interval(surface: Surface, new_message_id: int, display: Display) -> float:
    """A table that nobody is known to have buried can stay where it is for longer.

    A gap in the ids shows that people spoke only in a supergroup. A basic group shares its counter with other chats.
    """
    if surface.message_id is None:
        return MINUTE
    if surface.chat_id < SUPERGROUP_IDS_ARE_BELOW and new_message_id != surface.message_id + 1:
        return MINUTE
    return (
        min(DAY, surface.repost_after * 4) if display.public.pace.is_slow else min(8 * MINUTE, surface.repost_after * 2)
    )


def _would_bury_a_hand(display: Display, now: float) -> bool:
    """A hand in the group cannot be posted again without a tap, so the table stays above one that is in use."""
    return any(moment and now - moment < HAND_IN_USE_FOR for moment in display.in_the_group().values())


def _turn(display: Display) -> int:
    return display.public.cards.view.turn if display.public.cards else -1


def _request(surface: Surface, display: Display) -> SurfaceRequest:
    assert not isinstance(surface.owner, GroupHand)  # Only a tap can post a hand in the group.
    return display.request(surface.owner)
