"""The schema."""

from storage.tables.admissions import KeptOutRow, MemberPassRow
from storage.tables.daily import DailyDealRow, DailyScoreRow, MemberRow
from storage.tables.learning import HistoryPassRow, LevelTallyRow, ReviewRow
from storage.tables.matches import DealRow, JournalRow, MatchRow, MoveRow, SeatRow
from storage.tables.operator import AnnouncementRow, BlockRow, RecipientRow, RequestRow
from storage.tables.outbox import (
    NoticeRow,
    PictureRow,
    ReminderRow,
    RemovalRow,
    SeenCommandRow,
    SeenUpdateRow,
    SurfaceRow,
    WaitingUpdateRow,
)
from storage.tables.people import ChatRow, DeckRow, FeatRow, PersonRow, RatingRow
from storage.tables.results import CallRequestRow, MonthTotalRow, ResultRow
from storage.tables.timers import HeartbeatRow, OutageRow, TimerRow
from storage.tables.tournaments import BoardRow, EntrantRow, SittingRow, TournamentRow

__all__ = [
    "AnnouncementRow",
    "BlockRow",
    "BoardRow",
    "CallRequestRow",
    "ChatRow",
    "DailyDealRow",
    "DailyScoreRow",
    "DealRow",
    "DeckRow",
    "EntrantRow",
    "FeatRow",
    "HeartbeatRow",
    "HistoryPassRow",
    "JournalRow",
    "KeptOutRow",
    "LevelTallyRow",
    "MatchRow",
    "MemberPassRow",
    "MemberRow",
    "MonthTotalRow",
    "MoveRow",
    "NoticeRow",
    "OutageRow",
    "PersonRow",
    "PictureRow",
    "RatingRow",
    "RecipientRow",
    "ReminderRow",
    "RemovalRow",
    "RequestRow",
    "ResultRow",
    "ReviewRow",
    "SeatRow",
    "SeenCommandRow",
    "SeenUpdateRow",
    "SittingRow",
    "SurfaceRow",
    "TimerRow",
    "TournamentRow",
    "WaitingUpdateRow",
]
