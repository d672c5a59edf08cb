"""What everybody sees happen."""

from dataclasses import dataclass

from engine.core import Event, Seat
from engine.trio.state import FaceUp


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    seat: Seat
    card: FaceUp


@dataclass(frozen=True, slots=True)
class Missed(Event):
    """The face-up cards went back."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Collected(Event):
    seat: Seat
    number: int
