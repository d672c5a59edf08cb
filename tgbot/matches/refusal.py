"""A request that changes nothing."""


class Refusal(Exception):
    """`reason` names the message `refusal-<reason>`, and `details` are its arguments."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class NeedsAdmin(Refusal):
    """It would be granted to an admin of the group, and only Telegram knows who they are."""
