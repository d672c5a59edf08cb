"""What a match's events add to the figures that outlive it: ratings, results, tallies and the day's scores."""

from storage.transaction import Transaction
from tgbot.matches.coaching import tallies
from tgbot.matches.daily import members, scores
from tgbot.matches.match import Match, events
from tgbot.matches.results import ratings, recording


def follow_events(tx: Transaction, match: Match, now: float) -> None:
    if events.Finished() in match.events:
        recording.record(tx, match, ratings.rate(tx, match.snapshot(), now), now)
        if (host := match.snapshot().person(match.snapshot().host_id)) and not host.is_erased:
            tallies.count(tx, match)
            scores.note(tx, match.snapshot(), match.position)
    if events.Dealt() in match.events:
        members.note_players(tx, match.snapshot())
