"""The first start after a backup was restored."""

import logging

from storage.states import OPEN, Status
from tgbot.matches import journal
from tgbot.matches.context import SURFACES_KEPT, Context

log = logging.getLogger(__name__)


def tell_the_matches(ctx: Context, backed_up_at: float) -> None:
    """A match that was stopped then may have been played since, and may be again, so it gets the fact too."""
    log.warning("the database is a restored backup: its open matches are told, and those under way are not rated")
    matches = ctx.tx.matches
    unfinished = [match_id for status in (*OPEN, Status.SET_ASIDE) for match_id in matches.with_status(status)]
    for match in filter(None, map(ctx.find_match, (*unfinished, *matches.cancelled(backed_up_at - SURFACES_KEPT)))):
        if match.status in OPEN:
            match.go_back()
        elif match.is_dealt:
            match.note(journal.WentBack(None))
    for tournament in ctx.tournaments(ctx.tx.tournaments.all_open()):
        tournament.repost()
    ctx.tx.announcements.expire_all(ctx.now)  # The backup cannot say who has been told since.
