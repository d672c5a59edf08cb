"""Hands a screen the snapshot of its one reader, and nothing else of the match."""

import contextlib

from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import Hand, Owner
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen
from tgbot.screens.match import ways_to_touch
from tgbot.screens.match.hand import hand, is_a_bystander_since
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


def unchanged_hands(old: Display, new: Display, username: str) -> set[Owner]:
    """Returns hands that are sure to read as they did. A move concerns few of them, and the rest then need no job."""
    before = old.snapshots.position
    if before is None or new.revision != old.revision + 1:
        return set()
    seats = {
        hand: player.seat
        for player in new.public.players
        if player.person
        and new.request(hand := Hand(player.person.id)) == old.request(hand)
        and new.snapshots.readers[hand.user_id] == old.snapshots.readers.get(hand.user_id)
    }
    unchanged: set[Owner] = {hand for hand in seats if old.is_at_touch_table(hand) and new.is_at_touch_table(hand)}
    if len(unchanged) < len(seats) and new.snapshots.differs_only_by_moves_from(old.snapshots):
        with contextlib.suppress(Exception):  # Each hand's own job will meet the same fault, and report it.
            unchanged |= {
                hand
                for hand in seats.keys() - unchanged
                if is_a_bystander_since(presenter_for(new, hand, username), before.view(seats[hand]))
            }
    return unchanged
