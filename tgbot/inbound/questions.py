"""What a handler may need to ask Telegram. Raising one undoes the transaction, which is run again with the answer."""

from collections.abc import Collection


class WhoIsAnAdmin(Exception):
    """The answer comes in `Incoming.admins`."""

    def __init__(self, chat_id: int, user_ids: Collection[int]) -> None:
        super().__init__()
        self.chat_id, self.user_ids = chat_id, user_ids


class InWhichGroups(Exception):
    """The answer comes in `Incoming.memberships`."""

    def __init__(self, user_id: int, chat_ids: Collection[int]) -> None:
        super().__init__()
        self.user_id, self.chat_ids = user_id, chat_ids


Question = WhoIsAnAdmin | InWhichGroups
