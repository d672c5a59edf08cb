"""An update after it has been read: who wants what, and where."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from locales import DEFAULT_LANGUAGE
from tgbot.matches.commands import ForMatch
from tgbot.matches.people.profiles import Who
from tgbot.matches.surfaces.display import Display
from tgbot.matches.venues import Address
from tgbot.screens.kit.page_commands import PageCommand
from tgbot.screens.match.invitations import LINK_SUBJECT


class Verb(StrEnum):
    """A typed command. Its names, in every language, are the message `command-<verb>`."""

    JOIN = "join"
    LEAVE = "leave"
    COMPUTER = "robot"
    START = "start"  # This is /comecar, which deals the cards.
    KICK = "kick"
    INVITE = "invite"
    TOURNAMENT = "tournament"
    CALL_ME = "callme"
    TABLE = "table"
    HAND = "hand"
    HINT = "hint"
    PAUSE = "pause"
    RESUME = "resume"
    CANCEL = "cancel"
    MATCHES = "matches"
    AWAY = "away"
    BACK = "back"
    RANKING = "ranking"
    HISTORY = "history"
    DAILY = "daily"
    TUTORIAL = "tutorial"
    RULES = "rules"
    DECK = "deck"  # Its arguments are whole lines.
    CONFIG = "config"
    HELP = "help"
    PRIVACY = "privacy"
    HELLO = "hello"  # This is Telegram's own /start.


class Link(StrEnum):
    """What a link to the private chat is for. It arrives as `/start <subject>_<detail>`."""

    HELLO = "hello"
    HAND = "hand"
    RULES = "rules"
    MATCHES = "matches"
    PRIVACY = "privacy"
    INVITE = "invite"
    MATCH = LINK_SUBJECT  # The link is an invitation to one match.
    TUTORIAL = "tutorial"
    REVIEW = "review"
    DAILY = "daily"
    HISTORY = "history"
    TOUCH_TABLE = "table"


@dataclass(frozen=True, slots=True)
class Typed:
    verb: Verb
    arguments: tuple[str, ...] = field(default=(), repr=False)
    replied_to: int | None = None  # This is the id of the person whose message the command replies to.

    def argument(self, index: int = 0) -> str:
        return self.arguments[index] if index < len(self.arguments) else ""

    def link(self) -> tuple[Link | None, str]:
        """Splits the argument of `/start` into its subject, which is None if it is unknown, and its detail."""
        subject, _, detail = (self.argument() or Link.HELLO).partition("_")
        return Link(subject) if subject in list(Link) else None, detail


@dataclass(frozen=True, slots=True)
class TypedGame:
    game: str
    arguments: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class NotUnderstood:
    nearest: str | None = None  # This command was probably meant.


@dataclass(frozen=True, slots=True)
class BotAdded:
    pass


@dataclass(frozen=True, slots=True)
class BotBlocked:
    pass


@dataclass(frozen=True, slots=True)
class RightsChanged:
    pass


@dataclass(frozen=True, slots=True)
class SignOfLife:
    pass


@dataclass(frozen=True, slots=True)
class GroupMoved:
    old_id: int
    new_id: int


@dataclass(frozen=True, slots=True)
class MemberLeft:
    user_id: int
    was_put_out: bool = False
    put_out_by: int | None = None  # It is None if an anonymous admin or another bot did it.


@dataclass(frozen=True, slots=True)
class MembersJoined:
    user_ids: tuple[int, ...]


# Telegram itself reports these, so no button or command can forge one.
ChatEvent = BotAdded | RightsChanged | GroupMoved | MemberLeft | MembersJoined | BotBlocked | SignOfLife
Command = ForMatch | PageCommand | Typed | TypedGame | NotUnderstood | ChatEvent


@dataclass(frozen=True, slots=True)
class Tap:
    id: str
    replaces: int | None = None  # This is the id of the button's own message, if the reply is to replace it.


class Source(NamedTuple):
    """The message that a command was typed in."""

    message_id: int
    sent_at: float
    is_edit: bool
    # It is False on a retry after damage, since the table of seen commands may be the damaged part.
    can_be_noted: bool = True


@dataclass(frozen=True, slots=True)
class Incoming:
    update_id: int
    who: Who | None  # It is None for someone who writes as the group, or as a channel.
    address: Address
    title: str
    command: Command
    tap: Tap | None = None
    is_admin: bool = False
    source: Source | None = None
    is_forum: bool | None = None  # It is None if the update does not say.
    # These two hold the answers to `questions.py`, once they have been asked. A membership is None if it is unknown.
    admins: Collection[int] | None = None
    memberships: Mapping[int, bool | None] | None = None

    @property
    def command_name(self) -> str:
        """Returns a name that depends on neither the language nor the arguments."""
        match self.command:
            case Typed(verb):
                return verb.value
            case TypedGame(game):
                return game
        return type(self.command).__name__

    @property
    def app_language(self) -> str:
        return (self.who and self.who.language) or DEFAULT_LANGUAGE


class HandToOpen(NamedTuple):
    match: Display
    user_id: int


class Answer(NamedTuple):
    """The answer to a tap, which only the person who tapped sees."""

    text: str = ""
    alert: bool = False
    url: str | None = None
    group_hand: HandToOpen | None = None  # If this hand opens, the other fields are ignored.
