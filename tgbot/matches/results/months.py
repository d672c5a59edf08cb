"""When a group's month ends, so that its champions can be announced."""

from datetime import datetime

from storage.tables import ChatRow
from tgbot.matches.pace import DAY
from tgbot.matches.slow.calendar import Calendar, calendar_of

ANNOUNCED_AT_HOUR = 9
WELL_INSIDE_THE_MONTH = 7 * DAY  # This long before an announcement it is the month announced, in any time zone.


def month_of(calendar: Calendar, moment: float) -> str:
    return f"{calendar.local(moment):%Y-%m}"


def plan_announcement(chat: ChatRow, now: float) -> float:
    """Has this month's champions announced on the next month's first morning, and returns when one is next due."""
    if chat.champions_due_at is None:
        calendar = calendar_of(chat)
        today = calendar.local(now)
        years, month = divmod(today.month, 12)
        morning = datetime(today.year + years, month + 1, 1, ANNOUNCED_AT_HOUR, tzinfo=today.tzinfo)
        chat.champions_due_at = morning.timestamp()
    return chat.champions_due_at
