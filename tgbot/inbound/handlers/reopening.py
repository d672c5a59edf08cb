"""Offers a match that was just cancelled to a command that finds no open one."""

from storage.states import Ending
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands import Reopen, permissions
from tgbot.matches.match import Match
from tgbot.matches.pace import REOPENING_LASTS
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.pages import listings


def offer(update: UpdateContext) -> bool:
    """Returns whether there was a match to offer."""
    if update.is_private:
        matches = of_the_sender(update)
    else:
        cancelled = update.ctx.cancelled_in(update.chat.id, within=REOPENING_LASTS)
        matches = _worth_offering(update, [one for one in cancelled if one.address.shares_a_table_with(update.address)])
    if matches:
        page = listings.cancelled(update.words, list(map(update.presenter, matches)), private=update.is_private)
        update.reply(page, lasts=QUESTION_LASTS)
    return bool(matches)


def of_the_sender(update: UpdateContext) -> list[Match]:
    return _worth_offering(update, update.ctx.cancelled_for(update.user_id, within=REOPENING_LASTS))


def _worth_offering(update: UpdateContext, cancelled: list[Match]) -> list[Match]:
    """Returns the latest match of each game in each place, unless the sender has sat down to another since."""
    seated = update.ctx.matches_of(update.sender_id) if cancelled and update.sender_id else []
    taken = {(match.address, match.game.id) for match in seated}
    offered = []
    for match in sorted(cancelled, key=lambda match: -(match.snapshot().ended_at or 0)):
        snapshot, place = match.snapshot(), (match.address, match.game.id)
        is_missed = match.is_dealt or snapshot.ending is Ending.CANCELLED
        if is_missed and place not in taken and permissions.may(snapshot, update.actor_in(match), Reopen()):
            taken.add(place)
            offered.append(match)
    return offered
