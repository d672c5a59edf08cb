"""The values of the columns that hold one of a few words. A stored value never changes its meaning."""

from enum import StrEnum


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    SET_ASIDE = "set_aside"  # The match's record does not replay.


OPEN = (Status.LOBBY, Status.RUNNING)


class Ending(StrEnum):
    """Why a match or a tournament was cancelled."""

    NONE = ""
    CANCELLED = "cancelled"  # A person cancelled it.
    EXPIRED = "expired"  # Nobody started the lobby.
    ABANDONED = "abandoned"  # Nobody touched the match for too long.
    DESERTED = "deserted"  # Everyone left.


class PauseReason(StrEnum):
    NONE = ""
    ASKED = "asked"
    UNATTENDED = "quiet"  # The last person stopped playing.


class Presence(StrEnum):
    HERE = "here"
    IDLE = "quiet"  # The person lost the seat by letting the clock run out.
    AWAY = "away"  # The person is on a trip.
    LEFT = "left"
    GONE = "gone"  # The person is out of the group too, was removed by an admin, or deleted their account.


class TimerKind(StrEnum):
    DEADLINE = "deadline"  # A person must decide before the timer is due.
    NO_CLOCK = "expiry"  # A person must decide, with no deadline.
    VOTE = "vote"  # The others have voted to have the move made.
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
    DAILY = "daily"  # The match is a try at the deal of the day.
    TOURNAMENT = "tournament"


class ThreadKind(StrEnum):
    TOPIC = "topic"  # It is a topic in a forum or in a private chat.
    COMMENTS = "comments"  # It holds the comments under a channel's post.
    DIRECT = "direct"  # It holds one person's direct messages to a channel.


class Stage(StrEnum):
    """How far a tournament has got."""

    SIGN_UP = "sign_up"
    ROUND = "round"  # At least one of the round's tables is still playing. The final is the last round.
    BREAK = "break"
    FINISHED = "finished"
    CANCELLED = "cancelled"


OPEN_STAGES = (Stage.SIGN_UP, Stage.ROUND, Stage.BREAK)


class RequestKind(StrEnum):
    """What the operator asks of the bot."""

    BLOCK = "block"  # Its details hold an `id`, as an unblocking's do.
    UNBLOCK = "unblock"
    ANNOUNCE = "announce"  # Its details hold `text` and `expires_at`.
    WITHDRAW = "withdraw"
