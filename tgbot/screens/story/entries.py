"""The story's one type. The caption, the picture's tags and the history all read it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.core import Seat
from locales import Html
from tgbot.pictures.spec import Act
from tgbot.screens.game import RoundEnd


class Concern(Enum):
    """What an entry is to the reader."""

    OTHERS = auto()
    OWN = auto()  # They made this move themselves, and it went as they knew it would.
    MATCH = auto()  # It changed the match for everyone, as a pause does.
    ROUND = auto()  # It gives a round's scores, or says that the next has begun.
    TOUCHED = auto()
    MADE_FOR_THEM = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    sentence: Html
    concern: Concern
    acts: Sequence[tuple[Seat, Act]] = ()
    round_end: RoundEnd | None = None

    @property
    def must_be_seen(self) -> bool:
        return self.concern not in (Concern.OTHERS, Concern.OWN)
