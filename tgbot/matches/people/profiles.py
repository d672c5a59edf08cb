"""What is known about a person, and what they have chosen."""

from dataclasses import dataclass

from locales import DEFAULT_LANGUAGE
from storage.states import Presence
from storage.tables import PersonRow
from tgbot.matches.context import Context
from tgbot.matches.pace import DAY
from tgbot.matches.people import groups
from tgbot.matches.slow import nights, trips
from tgbot.matches.surfaces.notices import Result


@dataclass(frozen=True, slots=True)
class Who:
    id: int
    name: str
    language: str | None  # This is their Telegram app's language, if the app gives one and the bot speaks it.


def recognise(ctx: Context, who: Who) -> None:
    """Keeps a known person's name current. A bystander is not stored, and an erased name does not come back."""
    person = ctx.tx.get(PersonRow, who.id)
    if person is None or person.erased:
        return
    if ctx.now - person.seen_at > DAY:
        person.seen_at = ctx.now
    language = who.language or person.app_language
    if (person.name, person.app_language) != (who.name, language):
        person.name, person.app_language = who.name, language
        settle_matches_of(ctx, person)


def enrol(ctx: Context, who: Who) -> PersonRow:
    known = ctx.tx.get(PersonRow, who.id)
    return known or ctx.tx.add_parent(
        PersonRow(id=who.id, name=who.name, app_language=who.language or "", seen_at=ctx.now)
    )


def set_reachable(ctx: Context, user_id: int, reachable: bool) -> None:
    person = ctx.tx.get(PersonRow, user_id)
    if person is None or person.reachable == reachable:
        return
    person.reachable, person.stranded = reachable, False
    for match in ctx.matches_of(user_id):
        if reachable:
            match.timeouts.note_reached(user_id)
        else:
            match.settle()
    _redraw_boards(ctx, user_id)
    if reachable:
        ctx.changes.has_opened_a_chat = True
        for notice in ctx.tx.outbox.notices(user_id):
            ctx.resend(notice)
        groups.mend_ended_matches(ctx, user_id)


def lose_account(ctx: Context, user_id: int) -> None:
    """Takes a deleted Telegram account out of its matches, so that nobody waits for it."""
    for match in ctx.matches_of(user_id):
        if (player := match.snapshot().player_of(user_id)) and player.presence is not Presence.GONE:
            match.absences.leave(user_id, Presence.GONE)
    for tournament in ctx.tournaments_of(user_id):
        tournament.note_presence(user_id, is_in=False)
    set_reachable(ctx, user_id, False)


def language_of(person: PersonRow) -> str:
    return person.language or person.app_language or DEFAULT_LANGUAGE


def erase(ctx: Context, person: PersonRow) -> None:
    digest_was_due = person.digest_at
    if person.away_until:
        trips.end(ctx, person)
    erased = ctx.tx.erasures.erase({person.id: ctx.now})
    ctx.forget_play(erased.journals)
    ctx.changes.erased.add(person.id)
    ctx.changes.withdrawn_notices |= erased.replies
    nights.apply_hours_to_matches(ctx, person, digest_was_due)
    for match in ctx.lobbies_that_may_name(person.id):
        if any(called.id == person.id for called in match.snapshot().called):
            match.lobby.decline(person.id)
        match.settle()
    _redraw_boards(ctx, person.id)
    still_to_be_shown = {*ctx.tx.outbox.matches_owed(Result.tag), *ctx.tx.matches.ended_and_dirty()}
    for ended in map(ctx.find_match, sorted(still_to_be_shown)):
        if ended and ended.snapshot().person(person.id):
            ended.settle()


def keep_name_again(ctx: Context, person: PersonRow, who: Who) -> bool:
    """Undoes an erasure for someone who has just sat down at a new table. Returns whether it did."""
    if not person.erased or person.id not in ctx.newly_seated:
        return False
    person.name, person.erased = who.name, False
    settle_matches_of(ctx, person)
    return True


def settle_matches_of(ctx: Context, person: PersonRow) -> None:
    for match in ctx.matches_of(person.id):
        match.settle()
    _redraw_boards(ctx, person.id)


def _redraw_boards(ctx: Context, user_id: int) -> None:
    for tournament in ctx.tournaments_of(user_id):
        tournament.redraw()
