"""Hands a screen the snapshot of its one reader, and nothing else of the match."""

from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import Hand, Owner
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen
from tgbot.screens.match import ways_to_touch
from tgbot.screens.match.hand import hand
from tgbot.screens.match.table import table


def presenter_for(display: Display, owner: Owner, username: str) -> MatchPresenter:
    snapshot = display.snapshots.of(owner.user_id if isinstance(owner, Hand) else None)
    return MatchPresenter(snapshot, username, display.request(owner).menu)


def screen_for(display: Display, owner: Owner, username: str) -> Screen | None:
    """Returns None if the surface is to have no message."""
    match = presenter_for(display, owner, username)
    if isinstance(owner, Hand):
        return ways_to_touch.hand_while_there(match) if display.is_at_touch_table(owner) else hand(match)
    return table(match, [user_id for user_id, moment in display.in_the_group().items() if moment])
