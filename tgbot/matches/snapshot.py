"""A match as a transaction left it: immutable, and all that screens and delivery get to see."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from engine.core import Game, Seat, View
from engine.position import Step
from tgbot.matches.calendar import Calendar
from tgbot.matches.pace import Pace


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    SET_ASIDE = "set_aside"  # its record does not replay


OPEN = (Status.LOBBY, Status.RUNNING)


class Ending(StrEnum):
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    ABANDONED = "abandoned"
    DESERTED = "deserted"


class Pause(StrEnum):
    ASKED = "asked"
    QUIET = "quiet"  # its last person stopped playing


class Presence(StrEnum):
    HERE = "here"
    QUIET = "quiet"  # let the clock run out
    LEFT = "left"
    GONE = "gone"  # from the group too


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    level: str
    persona: str
    presence: str
    missed_turns: int
    hand_reposts: int
    menu: str
    plan: str = field(repr=False)
    voted: bool
    user_id: int | None = None
    name: str = ""
    language: str = ""
    reachable: bool = True
    pictures: bool = False
    follow: bool = False

    @property
    def is_playing(self) -> bool:
        """A person who makes their own moves."""
        return self.user_id is not None and self.presence == Presence.HERE


@dataclass(frozen=True, slots=True)
class Room:
    chat_id: int
    topic: int | None
    title: str
    language: str
    pictures: bool


@dataclass(frozen=True, slots=True)
class Play:
    """The cards, through views and events only."""

    view: Callable[[Seat | None], View] = field(repr=False)
    steps: tuple[Step, ...]
    decision: int
    seed_hash: str
    seed: str | None  # once the match is over


@dataclass(frozen=True, slots=True)
class MatchSnapshot:
    id: str
    revision: int
    game: Game
    status: str
    ending: str
    room: Room
    modes: tuple[str, ...]
    pace: Pace
    calendar: Calendar
    players: tuple[Player, ...]
    first_id: int | None
    paused: str
    menu: str
    table_reposts: int
    asked: Player | None  # the person who must decide now
    deadline: float | None
    play: Play | None

    @property
    def is_solo(self) -> bool:
        return is_private(self.room.chat_id)

    def player_of(self, user_id: int) -> Player | None:
        return next((player for player in self.players if player.user_id == user_id), None)


def is_private(chat_id: int) -> bool:
    """A person's chat has the person's id; a group's is negative."""
    return chat_id > 0
