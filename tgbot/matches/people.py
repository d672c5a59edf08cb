"""What is known about a person, and what they have chosen."""

from dataclasses import dataclass

from engine.registry import GAMES
from locales import DEFAULT_LANGUAGE, languages
from storage.states import Presence
from storage.tables import PersonRow
from tgbot.matches import nights
from tgbot.matches.context import STALE_BUTTONS_MENDED_FOR, Context
from tgbot.matches.refusal import Refusal

SWITCHES = ("pictures", "follow", "reminders", "losses", "invitations")


@dataclass(frozen=True, slots=True)
class Who:
    id: int
    name: str
    language: str | None  # of their Telegram app, if it says and the bot speaks it


def recognise(ctx: Context, who: Who) -> None:
    """Keep a known person's name current. A bystander is not stored."""
    person = ctx.tx.get(PersonRow, who.id)
    if person is None:
        return
    language = who.language or person.app_language
    if person.erased or (person.name, person.app_language) != (who.name, language):
        person.name, person.app_language, person.erased = who.name, language, False
        _refresh(ctx, person)


def enrol(ctx: Context, who: Who) -> PersonRow:
    known = ctx.tx.get(PersonRow, who.id)
    return known or ctx.tx.add_parent(PersonRow(id=who.id, name=who.name, app_language=who.language or ""))


def set_reachable(ctx: Context, user_id: int, reachable: bool) -> None:
    person = ctx.tx.get(PersonRow, user_id)
    if person is None or person.reachable == reachable:
        return
    person.reachable = reachable
    for match in ctx.matches_of(user_id):
        if reachable:
            match.note_chat_opened(user_id)
        else:
            match.refresh()
    if reachable:
        for notice in ctx.tx.outbox.notices(user_id):
            ctx.resend(notice)
        for match_id in ctx.tx.matches.ended_with_a_hand(user_id, since=ctx.now - STALE_BUTTONS_MENDED_FOR):
            if ended := ctx.find_match(match_id):
                ended.refresh()


def lose_account(ctx: Context, user_id: int) -> None:
    """It was deleted, so nobody need wait for them."""
    for match in ctx.matches_of(user_id):
        if (player := match.snapshot().player_of(user_id)) and player.presence is not Presence.GONE:
            match.leave(user_id, Presence.GONE)
    set_reachable(ctx, user_id, False)


def language_of(person: PersonRow) -> str:
    return person.language or person.app_language or DEFAULT_LANGUAGE


def choose(ctx: Context, person: PersonRow, setting: str, value: str) -> None:
    if setting in SWITCHES:
        setattr(person, setting, value == "on")
    elif setting == "language" and value in languages():
        person.language = value
    else:
        raise Refusal("unknown-button")
    _refresh(ctx, person)


def give_order(ctx: Context, person: PersonRow, order: str, choice: str) -> None:
    if not any(choice in game.orders.get(order, ()) for game in GAMES.values()):
        raise Refusal("unknown-button")
    person.orders = {**person.orders, order: choice}
    _refresh(ctx, person)


def erase(ctx: Context, user_id: int) -> None:
    """The id stays in the seats of their matches, which belong to the other players too."""
    for rating, _ in ctx.tx.ratings.of_person(user_id):
        ctx.tx.delete(rating)
    ctx.tx.results.forget(user_id)
    ctx.tx.call_requests.forget(user_id)
    ctx.tx.learning.erase(user_id)
    ctx.tx.daily.erase(user_id)
    if person := ctx.tx.get(PersonRow, user_id):
        person.timezone = person.quiet_from = person.quiet_until = person.digest_hour = person.away_until = None
        person.trips, person.waits, person.away_waits = {}, {}, False
        nights.apply(ctx, person)
        person.name, person.orders, person.solo_choices, person.erased = "", {}, {}, True
        person.erased_at = ctx.now
        _refresh(ctx, person)


def _refresh(ctx: Context, person: PersonRow) -> None:
    for match in ctx.matches_of(person.id):
        match.refresh()
