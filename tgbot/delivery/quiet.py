"""Whether a message about a match may make a sound."""

from dataclasses import replace

from tgbot.matches.snapshot import MatchSnapshot


def is_quiet_for(snapshot: MatchSnapshot, receiver: int, now: float) -> bool:
    """The receiver is a chat, so a person's id or a group's. Every new message about a match asks here.

    A group's message rings for all its members, so it is silent in the night of any who play, trips aside.
    """
    if person := snapshot.person(receiver):
        return person.calendar.is_quiet(now)
    nights = (replace(player.person.calendar, held_until=0) for player in snapshot.players if player.person)
    return snapshot.venue.calendar.is_quiet(now) or any(night.is_quiet(now) for night in nights)
