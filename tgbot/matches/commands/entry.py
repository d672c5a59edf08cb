"""The one way in for a person's command, from any front end: throttle, access, permission, action."""

from collections.abc import Collection

from tgbot.common.clock import Clock
from tgbot.matches.commands import ForMatch, MatchCommand, PlayMove, actions, permissions
from tgbot.matches.commands.access import Access
from tgbot.matches.commands.blocklist import Blocklist
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.commands.throttle import Throttle
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.match.seats import is_playing
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.service import Service
from tgbot.matches.snapshot import MatchSnapshot

PEOPLE_A_CHAT_COUNTS_FOR = 6


class Entry:
    def __init__(self, service: Service, clock: Clock, per_minute: float, allowed_chats: Collection[int]) -> None:
        self.access = Access(allowed_chats)
        self.blocklist = Blocklist()
        self._service = service
        self._people, self._chats = Throttle(clock, per_minute), Throttle(clock, per_minute * PEOPLE_A_CHAT_COUNTS_FOR)

    async def take(self, user_id: int, asked: ForMatch) -> MatchSnapshot:
        """Carries out a command in a transaction of its own, and returns the match as that person now knows it.

        The Telegram front end has more to store in the same transaction, so it calls `admit` and `perform` itself.
        """
        if not self.admit(user_id, chat_id=user_id):
            raise Refusal(Why.TOO_FAST)

        def work(ctx: Context) -> MatchSnapshot:
            self.perform(ctx, match := ctx.match(asked.match_id), Actor(user_id), asked.command)
            return match.snapshot(user_id)

        return await self._service.run(work)

    def admit(self, user_id: int | None, chat_id: int) -> bool:
        """Counts one request against the rate limits. It runs before the transaction, to spare the database a flood."""
        return self._people.admit(user_id or chat_id) and self._chats.admit(chat_id)

    def perform(self, ctx: Context, match: Match, actor: Actor, command: MatchCommand) -> None:
        self.blocklist.check(actor.user_id, match)
        if not self.access.allows(ctx, match, actor, command):
            raise Refusal(Why.PRIVATE_BOT, chat=str(actor.user_id))
        if not _is_an_ordinary_move(match, actor, command):
            permissions.check(match.snapshot(), actor, command)
        actions.perform(ctx, match, actor, command)


def _is_an_ordinary_move(match: Match, actor: Actor, command: MatchCommand) -> bool:
    """Only the rules can refuse a seated person's move outside a lesson, so it is spared a snapshot."""
    seat = match.seats.find(actor.user_id)
    return isinstance(command, PlayMove) and bool(seat and is_playing(seat)) and not match.purpose.follows_a_script
