"""A request that changes nothing."""

from enum import StrEnum


class Why(StrEnum):
    """Each is told by the message `refusal-<value>`."""

    ADMIN_ONLY = "admin-only"
    ADMIN_UNKNOWN = "admin-unknown"
    ALREADY_LEFT = "already-left"
    ALREADY_SEATED = "already-seated"
    ALREADY_STARTED = "already-started"
    ANONYMOUS = "anonymous"
    BAD_DIGEST_HOUR = "bad-digest-hour"
    BAD_DURATION = "bad-duration"
    BAD_QUIET_HOURS = "bad-quiet-hours"
    BAD_TRIP = "bad-trip"
    CALLED_ALREADY = "called-already"
    CANCEL_OVERRULED = "cancel-overruled"
    CANNOT_CALL = "cannot-call"
    CANNOT_VOTE = "cannot-vote"
    DAY_NOT_OVER = "day-not-over"
    DECK_TOO_SMALL = "deck-too-small"
    DIGEST_AT_NIGHT = "digest-at-night"
    FOLLOW_THE_LESSON = "follow-the-lesson"
    HINT_SHOWN = "hint-shown"
    HISTORY_CLOSED = "history-closed"
    HISTORY_UNREADABLE = "history-unreadable"
    HOST_ONLY = "host-only"
    ILLEGAL_MOVE = "illegal-move"
    INVITATION_HOST_ONLY = "invitation-host-only"
    JOIN_FIRST = "join-first"
    KICK_ONLY_IN_LOBBY = "kick-only-in-lobby"
    KICK_YOURSELF = "kick-yourself"
    KICKED = "kicked"
    LINK_WITHDRAWN = "link-withdrawn"
    MATCH_OVER = "match-over"
    NIGHT_TOO_LONG = "night-too-long"
    NO_HAND = "no-hand"
    NO_HINTS = "no-hints"
    NO_MATCH = "no-match"
    NOBODY_TO_KICK = "nobody-to-kick"
    NOT_AWAY = "not-away"
    NOT_PAUSED = "not-paused"
    NOT_SEATED = "not-seated"
    NOT_STARTED = "not-started"
    NOT_YOUR_TURN = "not-your-turn"
    ONLY_IN_A_GROUP = "only-in-a-group"
    PACE_OVERRULED = "pace-overruled"
    PAUSE_OVERRULED = "pause-overruled"
    PAUSED = "paused"
    PLAN_ON_TURN = "plan-on-turn"
    REMATCH_IN_GROUP = "rematch-in-group"
    REMATCH_WHILE_SEATED = "rematch-while-seated"
    REVIEW_NOT_YOURS = "review-not-yours"
    REVIEW_UNDER_WAY = "review-under-way"
    REVIEWS_ENOUGH = "reviews-enough"
    SPENT = "spent"
    STOPS_ENOUGH = "stops-enough"
    TABLE_FULL = "table-full"
    TIME_ENOUGH = "time-enough"
    TIME_TAKEN_ALREADY = "time-taken-already"
    TOO_LATE = "too-late"
    TOO_MANY_MATCHES = "too-many-matches"
    TOO_MANY_TABLES = "too-many-tables"
    UNKNOWN_BUTTON = "unknown-button"
    UNKNOWN_OPTION = "unknown-option"
    UNKNOWN_TIMEZONE = "unknown-timezone"
    VOTE_NOT_OPEN = "vote-not-open"
    WAITING_SPENT = "waiting-spent"
    WRONG_CHAT = "wrong-chat"


class Refusal(Exception):
    def __init__(self, why: Why, **details: str | int) -> None:
        """`details` are the arguments of its message."""
        super().__init__(why.value)
        self.why = why
        self.details = details


class NeedsAdmin(Refusal):
    """It would be granted to an admin of the group, and only Telegram knows who they are."""
