"""A person's own quiet hours, and the hour of their daily digest."""

from storage.tables import ChatRow, PersonRow
from tgbot.matches.context import Context
from tgbot.matches.slow.calendar import Calendar, calendar_of, own_calendar
from tgbot.matches.surfaces import reactions

_USUAL = calendar_of(ChatRow(id=0, title="", language=""))


def home_calendar(ctx: Context, person: PersonRow) -> Calendar:
    """Returns the person's hours outside any match. What they have not chosen comes from their latest slow match."""
    slow = (match.venue for match in reversed(ctx.matches_of(person.id)) if match.pace.is_slow)
    usual = next((venue.calendar for venue in slow if venue.has_company), _USUAL)
    return own_calendar(person, Calendar(usual.timezone, usual.quiet_from, usual.quiet_until))


def follow_new_hours(ctx: Context, person: PersonRow) -> None:
    was_due = person.digest_at
    plan_digest(ctx, person)
    apply_hours_to_matches(ctx, person, was_due)


def apply_hours_to_matches(ctx: Context, person: PersonRow, digest_was_due: float | None) -> None:
    """Applies the person's new hours. A question that was left to the digest rings now if the digest will be late."""
    for match in ctx.matches_of(person.id):
        match.timeouts.follow_own_hours(person.id)
        has_moved = match.pace.is_slow and digest_was_due and digest_was_due != person.digest_at
        if has_moved and not reactions.digest_comes_in_time(match, person.id, ctx.now):
            reactions.ring_if_asked(match, ctx.surfaces(match), person.id)


def plan_digest(ctx: Context, person: PersonRow) -> None:
    """Schedules the next digest. If its hour now falls in the person's night, it is sent when the night ends."""
    person.digest_at = None
    if person.digest_hour is not None:
        home = home_calendar(ctx, person)
        person.digest_at = home.after(home.next_time_at(person.digest_hour, ctx.now), 0)
        ctx.wake_people_by(person.digest_at)
