"""Whether a message about a match may make a sound."""

from tgbot.matches.snapshot import MatchSnapshot


def is_quiet_for(snapshot: MatchSnapshot, receiver: int, now: float) -> bool:
    """The receiver is a chat, so a person's id or a group's. Every new message about a match asks here."""
    return snapshot.calendar.is_quiet(now)
