"""The values of the columns that hold one of a few words. A stored value never changes its meaning."""

from enum import StrEnum


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    SET_ASIDE = "set_aside"  # its record does not replay


OPEN = (Status.LOBBY, Status.RUNNING)


class Ending(StrEnum):
    """Why a match was cancelled."""

    NONE = ""
    CANCELLED = "cancelled"  # by a person
    EXPIRED = "expired"  # a lobby that nobody started
    ABANDONED = "abandoned"  # a match that nobody touched
    DESERTED = "deserted"  # everyone left


class PauseReason(StrEnum):
    NONE = ""
    ASKED = "asked"
    UNATTENDED = "quiet"  # its last person stopped playing


class Presence(StrEnum):
    HERE = "here"
    IDLE = "quiet"  # let the clock run out
    AWAY = "away"  # on a trip
    LEFT = "left"
    GONE = "gone"  # from the group too, or from Telegram


class TimerKind(StrEnum):
    DEADLINE = "deadline"  # a person must decide by then
    NO_CLOCK = "expiry"  # a person must decide, with no deadline
    VOTE = "vote"  # the others have voted to have the move made
    COMPUTER = "computer"
    LOBBY = "lobby"
    PAUSED = "paused"


class VenueKind(StrEnum):
    GROUP = "group"
    SOLO = "solo"
    INVITATION = "invitation"


class Purpose(StrEnum):
    ORDINARY = "ordinary"
    TUTORIAL = "tutorial"
    DAILY = "daily"  # the deal of the day


class ThreadKind(StrEnum):
    TOPIC = "topic"  # of a forum, or of a private chat
    COMMENTS = "comments"  # under a channel's post
    DIRECT = "direct"  # one person's direct messages to a channel
