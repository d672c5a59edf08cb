"""Keeping somebody out of all of a group's tables and lists, and letting them back in."""

from storage.tables import KeptOutRow, PersonRow
from tgbot.matches import journal
from tgbot.matches.context import Context
from tgbot.matches.daily import members
from tgbot.matches.order import removing
from tgbot.matches.order.removing import Cost
from tgbot.matches.people import groups
from tgbot.matches.refusal import Refusal, Why


def known_names(ctx: Context, chat_id: int) -> dict[int, str]:
    """Returns everyone whom the group's lists or tables name, except those who are kept out already."""
    names = ctx.tx.admissions.member_names(chat_id) | _names_at_the_tables(ctx, chat_id)
    kept_out = ctx.tx.admissions.kept_out_names(chat_id)
    return {user_id: name for user_id, name in names.items() if user_id not in kept_out}


def known_name(ctx: Context, chat_id: int, user_id: int) -> str | None:
    """Returns None for a stranger to the group's tables, since a forged button can hold anybody's id."""
    is_known = members.include(ctx.tx, chat_id, user_id) or user_id in _names_at_the_tables(ctx, chat_id)
    person = ctx.tx.get(PersonRow, user_id) if is_known else None
    return person.name if person else None


def cost_of(ctx: Context, chat_id: int, user_id: int, by: int | None) -> Cost:
    cost = Cost.NOTHING
    for place in removing.all_that_a_removal_touches(ctx, chat_id, user_id):
        cost |= removing.cost_of(ctx, place, user_id, by)
    return cost


def expect_not_kept_out(ctx: Context, chat_id: int, user_id: int) -> None:
    if members.is_kept_out(ctx.tx, chat_id, user_id):
        raise Refusal(Why.ALREADY_KEPT_OUT)


def keep_out(ctx: Context, chat_id: int, user_id: int, by: int) -> None:
    expect_not_kept_out(ctx, chat_id, user_id)
    is_named, is_member = bool(known_name(ctx, chat_id, user_id)), members.include(ctx.tx, chat_id, user_id)
    members.forget(ctx.tx, chat_id, user_id)
    ctx.tx.add_parent(KeptOutRow(chat_id=chat_id, user_id=user_id, is_named=is_named, is_member=is_member))
    for place in removing.all_that_a_removal_touches(ctx, chat_id, user_id):
        removing.remove(ctx, place, user_id, by)
    for match in groups.matches_still_playable(ctx, chat_id):
        if match.lobby.awaits(user_id):
            match.note(journal.Kicked(user_id))
    ctx.redraw_boards_in(chat_id)


def let_back_in(ctx: Context, chat_id: int, user_id: int) -> bool:
    """Gives back their place in the lists and lets them rejoin a tournament, but gives no seat back.

    Returns whether the group knew them.
    """
    if (row := ctx.tx.get(KeptOutRow, (chat_id, user_id))) is None:
        return False
    ctx.tx.delete(row)
    ctx.tx.flush()
    for tournament in ctx.tournaments_in(chat_id):
        tournament.readmit(user_id)
    if row.is_member:
        members.note(ctx.tx, chat_id, user_id)
    ctx.redraw_boards_in(chat_id)
    return row.is_named


def _names_at_the_tables(ctx: Context, chat_id: int) -> dict[int, str]:
    readers = (reader for match in ctx.matches_in(chat_id) for reader in match.snapshots().readers.values())
    entrants = (ctx.tx.get(PersonRow, one.user_id) for held in ctx.tournaments_in(chat_id) for one in held.entrants)
    return {one.person.id: one.person.name for one in readers} | {one.id: one.name for one in entrants if one}
