"""Who is told an announcement, and when."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from storage.queries.announcements import Engagement
from storage.tables import AnnouncementRow, PersonRow, RecipientRow
from tgbot.matches.context import Context
from tgbot.matches.pace import Pace
from tgbot.matches.people import profiles
from tgbot.matches.slow.calendar import calendar_of, own_calendar


class Recipient(NamedTuple):
    announcement_id: int
    user_id: int


class Slot(NamedTuple):
    """The first moment at which a person may be told."""

    moment: float
    is_silent: bool


class Letter(NamedTuple):
    text: str
    language: str
    is_silent: bool


def slot_for(person: PersonRow, engagements: Sequence[Engagement], now: float) -> Slot:
    """Someone at a live table is awake whatever the hour. A weekend is nobody's night."""

    def is_live(one: Engagement) -> bool:
        return not Pace(one.turn_seconds, None).is_slow

    home = max(reversed(engagements), key=lambda one: (one.chat.id < 0, not is_live(one)))
    morning = own_calendar(person, calendar_of(home.chat)._replace(quiet_weekends=False)).after(now, 0)
    if any(one.is_active and is_live(one) for one in engagements):
        return Slot(now, is_silent=morning > now)
    return Slot(morning, is_silent=bool(person.away_until or person.digest_at))


def begin(ctx: Context, text: str, created_at: float, expires_at: float) -> None:
    row = ctx.tx.add_parent(AnnouncementRow(text=text, created_at=created_at, expires_at=expires_at))
    ctx.tx.announcements.address_to_the_audience(row, ctx.now)
    publish(ctx)


def withdraw(ctx: Context) -> None:
    ctx.tx.announcements.expire_all(ctx.now)
    publish(ctx)


def publish(ctx: Context) -> None:
    ctx.changes.announcing_until = ctx.tx.announcements.last_expiry()


def find_due(ctx: Context, most: int, but: Collection[Recipient]) -> tuple[list[Recipient], float | None]:
    """Returns those who may be told now, and when to look again. Whoever is asleep is put off."""
    rows = ctx.tx.announcements.due(ctx.now, most + len(but))
    due = [(row, person) for row, person in rows if _key_of(row) not in but][:most]
    engagements = ctx.tx.announcements.engagements({person.id for _, person in due})
    ready = [_key_of(row) for row, person in due if _slot_if_now(row, person, engagements[person.id], ctx.now)]
    return ready, ctx.now if len(due) == most else ctx.tx.announcements.next_due(ctx.now)


def claim(ctx: Context, recipient: Recipient) -> Letter | None:
    """Notes the message as sent before it goes, so that no crash can make it go twice."""
    row, person = ctx.tx.get(RecipientRow, recipient), ctx.tx.get(PersonRow, recipient.user_id)
    announcement = ctx.tx.get(AnnouncementRow, recipient.announcement_id)
    if not (row and row.due_at and person and announcement and announcement.expires_at > ctx.now):
        return None
    slot = _slot_if_now(row, person, ctx.tx.announcements.engagements([person.id])[person.id], ctx.now)
    if slot is None:
        return None
    row.due_at, row.is_sent = None, True
    return Letter(announcement.text, profiles.language_of(person), slot.is_silent)


def note_unsent(ctx: Context, recipient: Recipient, *, is_owed: bool) -> None:
    if row := ctx.tx.get(RecipientRow, recipient):
        row.due_at, row.is_sent = ctx.now if is_owed else None, False


def _slot_if_now(row: RecipientRow, person: PersonRow, engagements: Sequence[Engagement], now: float) -> Slot | None:
    """Otherwise it stores the person's morning, or drops them if they no longer have anything open."""
    slot = slot_for(person, engagements, now) if engagements else None
    if slot and slot.moment <= now:
        return slot
    row.due_at = slot.moment if slot else None
    return None


def _key_of(row: RecipientRow) -> Recipient:
    return Recipient(row.announcement_id, row.user_id)
