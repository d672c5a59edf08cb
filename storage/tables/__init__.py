"""The schema."""

from storage.tables.matches import DealRow, JournalRow, MatchRow, MoveRow, SeatRow
from storage.tables.outbox import NoticeRow, PictureRow, SeenUpdateRow, SurfaceRow
from storage.tables.people import ChatRow, PersonRow, RatingRow
from storage.tables.timers import HeartbeatRow, OutageRow, TimerRow

__all__ = [
    "ChatRow",
    "DealRow",
    "HeartbeatRow",
    "JournalRow",
    "MatchRow",
    "MoveRow",
    "NoticeRow",
    "OutageRow",
    "PersonRow",
    "PictureRow",
    "RatingRow",
    "SeatRow",
    "SeenUpdateRow",
    "SurfaceRow",
    "TimerRow",
]
