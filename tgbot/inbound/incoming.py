"""An update, read: who wants what, and where."""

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
    START = "start"  # /comecar, which deals
    KICK = "kick"
    INVITE = "invite"
    CALL_ME = "callme"
    TABLE = "table"
    HAND = "hand"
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
    CONFIG = "config"
    HELP = "help"
    PRIVACY = "privacy"
    HELLO = "hello"  # Telegram's own /start


class Link(StrEnum):
    """What a link to the private chat is for. It arrives as `/start <subject>_<detail>`."""

    HELLO = "hello"
    HAND = "hand"
    RULES = "rules"
    MATCHES = "matches"
    PRIVACY = "privacy"
    INVITE = "invite"
    MATCH = LINK_SUBJECT  # an invitation to one match
    TUTORIAL = "tutorial"
    REVIEW = "review"
    DAILY = "daily"
    HISTORY = "history"


@dataclass(frozen=True, slots=True)
class Typed:
    verb: Verb
    arguments: tuple[str, ...] = field(default=(), repr=False)
    replied_to: int | None = None  # the person whose message it answers

    def argument(self, index: int = 0) -> str:
        return self.arguments[index] if index < len(self.arguments) else ""

    def link(self) -> tuple[Link | None, str]:
        """Reads the argument of `/start`. None is a subject that the bot does not know."""
        subject, _, detail = (self.argument() or Link.HELLO).partition("_")
        return Link(subject) if subject in list(Link) else None, detail


@dataclass(frozen=True, slots=True)
class TypedGame:
    game: str
    arguments: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class NotUnderstood:
    nearest: str | None = None  # the command that was probably meant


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


# Telegram itself tells of these, so no button or command can forge one.
ChatEvent = BotAdded | RightsChanged | GroupMoved | MemberLeft | BotBlocked | SignOfLife
Command = ForMatch | PageCommand | Typed | TypedGame | NotUnderstood | ChatEvent


@dataclass(frozen=True, slots=True)
class Tap:
    id: str
    closes: int | None = None  # the button's own message, if the answer takes its place


class Source(NamedTuple):
    """The message that a command was typed in."""

    message_id: int
    sent_at: float
    is_edit: bool
    can_be_noted: bool = True  # False once the list of commands taken may be what is damaged


@dataclass(frozen=True, slots=True)
class Incoming:
    update_id: int
    who: Who | None  # None for someone who speaks as the group, or as a channel
    address: Address
    title: str
    command: Command
    tap: Tap | None = None
    is_admin: bool = False
    source: Source | None = None
    is_forum: bool | None = None  # None if the update does not say

    @property
    def command_name(self) -> str:
        """The same in every language, and whatever the arguments."""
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
    """What only the presser of a button sees."""

    text: str = ""
    alert: bool = False
    url: str | None = None
    group_hand: HandToOpen | None = None  # if this opens, the rest is not needed
