"""Finds the hands that a change leaves as they were. A move concerns few of them, and the rest need no job."""

import contextlib
from collections.abc import Iterable

from tgbot.delivery.rendering import presenter_for
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import Hand, Owner
from tgbot.screens.match.hand import is_a_bystander_since


def staying_at_the_touch_table(old: Display, new: Display) -> set[Owner]:
    return {hand for hand in _undisturbed(old, new) if old.is_at_touch_table(hand) and new.is_at_touch_table(hand)}


def likely_bystanders(old: Display, new: Display) -> set[Owner]:
    """Returns the hands whose people were asked neither before the change nor after it."""
    asked = {Hand(one.question.person.id) for one in (old.public, new.public) if one.question}
    return _undisturbed(old, new) - asked


def unchanged_hands(old: Display, new: Display, bystanders: Iterable[Owner], username: str) -> set[Owner]:
    """Returns those of the likely bystanders that are sure to read as they did."""
    before = old.snapshots.position
    if before and new.snapshots.differs_only_by_moves_from(old.snapshots):
        with contextlib.suppress(Exception):  # Each hand's own job will meet the same fault, and report it.
            shown = ((hand, presenter_for(new, hand, username)) for hand in bystanders)
            return {hand for hand, match in shown if is_a_bystander_since(match, before.view(match.view.seat))}
    return set()


def _undisturbed(old: Display, new: Display) -> set[Owner]:
    """Returns the hands of which nothing new is asked, and whose people's settings and plans are as they were."""
    if old.snapshots.position is None or new.revision != old.revision + 1:
        return set()
    return {
        hand
        for player in new.public.players
        if player.person
        and new.request(hand := Hand(player.person.id)) == old.request(hand)
        and new.snapshots.readers[hand.user_id] == old.snapshots.readers.get(hand.user_id)
    }
