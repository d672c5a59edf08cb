"""Whether a message about a match may make a sound."""

from tgbot.matches.match import Snapshots


def is_quiet_for(match: Snapshots, chat_id: int, now: float) -> bool:
    """Says whether a new message about the match must be silent. Every such message is checked here.

    A group's message rings for all its members, so it is silent during the night of anyone seated or called. A
    player's trip does not silence it.
    """
    if reader := match.readers.get(chat_id):
        return reader.calendar.is_quiet(now)
    people = (*(player.person for player in match.public.players if player.person), *match.public.called)
    nights = (match.readers[person.id].calendar._replace(held_until=0) for person in people)
    return match.public.venue.calendar.is_quiet(now) or any(night.is_quiet(now) for night in nights)
