"""What a match's events add to the figures that outlive it: ratings, results, tallies and the day's scores."""

from storage.transaction import Transaction
from tgbot.matches.coaching import tallies
from tgbot.matches.daily import members, scores
from tgbot.matches.match import Match, events
from tgbot.matches.results import ratings, recording


def follow_events(tx: Transaction, match: Match, now: float) -> None:
    # The end counts too, since a player's membership may have been dropped or never stored.
    if events.Dealt() in match.events or events.Finished() in match.events:
        members.note_players(tx, match.snapshot())
    if events.Finished() in match.events:
        result = match.snapshot()
        recording.record(tx, match, ratings.rate(tx, result, now), now)
        if (host := result.person(result.host_id)) and not host.is_erased:
            tallies.count(tx, match)
            scores.note(tx, result, match.position)
        match.settle()  # The result shows the figures that were just written.
