"""Decides who may sit or watch at a touch table."""

from typing import NamedTuple

from locales import closest_language
from storage.states import Presence
from storage.tables import PersonRow
from tgbot.botapi.membership import Membership
from tgbot.matches.commands import Peek
from tgbot.matches.commands.entry import Entry
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.context import Changes, Context
from tgbot.matches.match import Match
from tgbot.matches.people import profiles
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.service import Service
from tgbot.matches.surfaces import touch_table
from tgbot.matches.surfaces.display import Display
from tgbot.screens.touch.game import touch_game_of
from tgbot.web.init_data import User


class Admission(NamedTuple):
    display: Display
    language: str
    others: list[Display]  # These are the person's other open matches.


class Door:
    def __init__(self, service: Service, entry: Entry, membership: Membership) -> None:
        self._service, self._entry, self._membership = service, entry, membership

    def take(self, changes: Changes) -> None:
        for chat_id, user_id in changes.leavers:
            self._membership.forget(chat_id, user_id)

    async def admit(self, user: User, match_id: str) -> Admission:
        """A match that does not exist is refused like one that is not theirs, so that no id can be probed."""
        if not self._entry.admit(user.id, chat_id=user.id):
            raise Refusal(Why.TOO_FAST)
        found = await self._service.run(lambda ctx: self._as_a_player(ctx, user, match_id))
        if isinstance(found, Admission):
            return found
        if not await self._membership.includes(found, user.id):
            raise Refusal(Why.TABLE_CLOSED)
        return await self._service.run(lambda ctx: _admission(ctx, user, ctx.match(match_id)))

    def _as_a_player(self, ctx: Context, user: User, match_id: str) -> Admission | int:
        """For someone with no seat, it returns the group to which they must belong."""
        match, access = ctx.find_match(match_id), self._entry.access
        if match is None or touch_game_of(match.game.id) is None:
            raise Refusal(Why.TABLE_CLOSED)
        seat = match.seats.find(user.id)
        if why := self._entry.blocklist.why_not(user.id, match.address.chat_id):
            raise Refusal(why if seat else Why.TABLE_CLOSED)
        if seat and seat.presence is not Presence.GONE and access.allows(ctx, match, Actor(user.id), Peek()):
            touch_table.arrive(ctx, match, user.id)
            return _admission(ctx, user, match)
        if not match.venue.has_table or not access.serves_chat(ctx.tx, match.address.chat_id):
            raise Refusal(Why.TABLE_CLOSED)
        return match.address.chat_id


def _admission(ctx: Context, user: User, match: Match) -> Admission:
    person = ctx.tx.get(PersonRow, user.id)
    language = profiles.language_of(person) if person else closest_language(user.language_code)
    others = [ctx.display(other) for other in ctx.matches_of(user.id) if other is not match]
    return Admission(ctx.display(match), language, others)
