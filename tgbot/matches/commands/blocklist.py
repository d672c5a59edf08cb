"""The ids that the operator has blocked, kept in memory."""

from tgbot.matches.context import Changes
from tgbot.matches.match import Match
from tgbot.matches.refusal import Refusal, Why


class Blocklist:
    def __init__(self) -> None:
        self._ids: frozenset[int] = frozenset()

    def take(self, changes: Changes) -> None:
        if changes.blocked is not None:
            self._ids = changes.blocked

    def why_not(self, user_id: int | None, chat_id: int) -> Why | None:
        """A private chat counts for nothing, since an invitation goes on in that of a host who has been blocked."""
        if user_id in self._ids:
            return Why.BLOCKED
        return Why.BLOCKED_GROUP if chat_id < 0 and chat_id in self._ids else None

    def check(self, user_id: int | None, match: Match) -> None:
        if self._ids and (why := self.why_not(user_id, match.address.chat_id)):
            raise Refusal(why)
