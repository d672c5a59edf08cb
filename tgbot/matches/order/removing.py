"""Removing somebody from one table or tournament: who may, and what it costs them."""

from enum import IntFlag

from storage.states import Presence, Stage, Status
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.context import Context
from tgbot.matches.match import Match, Removers
from tgbot.matches.people import groups
from tgbot.matches.refusal import NeedsAdmin, Why
from tgbot.matches.tournaments import hosting
from tgbot.matches.tournaments.tournament import Tournament

Place = Match | Tournament


class Cost(IntFlag):
    """What a player gives up by removing another. The values are in buttons already sent, so they never change."""

    NOTHING = 0
    THE_WIN = 1
    THE_MATCH = 2
    A_CANCELLED_MATCH = 4
    POINTS = 8
    THE_TITLE = 16


def people_in(ctx: Context, place: Place) -> list[int]:
    """Returns those who can be removed, which includes whoever has left and may yet come back."""
    if isinstance(place, Match):
        return [seat.user_id for seat in place.seats if seat.user_id and seat.presence is not Presence.GONE]
    has_played = {one.user_id for one in place.sittings}
    entrants = [
        one.user_id for one in place.entrants if one.is_in or (one.user_id in has_played and not one.was_removed)
    ]
    seated = (user_id for table in hosting.tables_playing(ctx, place) for user_id in people_in(ctx, table))
    return list(dict.fromkeys([*entrants, *seated]))


def places_in(ctx: Context, chat_id: int) -> list[Place]:
    """A tournament stands for its tables, since nobody is taken off one and left in the other."""
    return [*(match for match in ctx.matches_in(chat_id) if match.purpose.stands_alone), *ctx.tournaments_in(chat_id)]


def places_of(ctx: Context, chat_id: int, user_id: int) -> list[Place]:
    return [place for place in places_in(ctx, chat_id) if user_id in people_in(ctx, place)]


def expect_authority(actor: Actor, *places: Place) -> None:
    """An admin may remove anybody. A host may too, but only before the first deal."""
    if not actor.is_admin and not any(actor.user_id and actor.user_id == _host_before_the_deal(one) for one in places):
        raise NeedsAdmin(Why.KICK_ONLY_IN_LOBBY)


def cost_of(ctx: Context, place: Place, user_id: int, by: int | None) -> Cost:
    if isinstance(place, Tournament):
        table = hosting.table_of(ctx, place, user_id)
        cost = cost_of(ctx, table, user_id, by) if table else Cost.NOTHING
        if cost:
            cost |= Cost.THE_TITLE if place.has_dealt_the_final else Cost.POINTS
        return cost | Cost.THE_TITLE if by and place.stands_in_the_way(user_id, of=by) else cost
    if (fact := place.removals.held_against(by, user_id)) is None:
        return Cost.NOTHING
    if place.status is not Status.RUNNING:
        return Cost.A_CANCELLED_MATCH
    return Cost.THE_MATCH if fact.was_behind else Cost.THE_WIN


def remove(ctx: Context, place: Place, user_id: int, by: int) -> None:
    if isinstance(place, Tournament):
        table = hosting.table_of(ctx, place, user_id)
        place.remove(user_id, Removers((by,)))
        if table:
            remove(ctx, table, user_id, by)
    elif place.status is Status.LOBBY:
        place.lobby.kick(user_id)
    elif not place.is_dealt:
        place.absences.leave(user_id, Presence.GONE)
    elif not place.journal.has_removed(user_id):
        place.removals.remove(user_id, by)


def who_could_gain(ctx: Context, chat_id: int, user_id: int) -> set[int]:
    """Returns those to whom it would cost something to have removed this person from the group."""
    return {
        other
        for place in all_that_a_removal_touches(ctx, chat_id, user_id)
        for other in people_in(ctx, place)
        if cost_of(ctx, place, user_id, other)
    }


def all_that_a_removal_touches(ctx: Context, chat_id: int, user_id: int) -> list[Place]:
    """Unlike `places_of`, it has the matches that could be reopened, and the seats of whoever left the group."""
    matches = (match for match in groups.matches_still_playable(ctx, chat_id) if match.purpose.stands_alone)
    tournaments = (one for one in ctx.tournaments_in(chat_id) if one.entrant(user_id))
    return [*(match for match in matches if match.seats.find(user_id)), *tournaments]


def _host_before_the_deal(place: Place) -> int | None:
    if isinstance(place, Tournament):
        return place.row.host_id if place.stage is Stage.SIGN_UP else None
    return place.snapshot().host_id if place.status is Status.LOBBY else None
