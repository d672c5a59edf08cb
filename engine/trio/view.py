"""What a seat may know."""

from dataclasses import dataclass

from engine.core import View
from engine.trio.state import FaceUp


@dataclass(frozen=True, slots=True, kw_only=True)
class TrioView(View):
    spicy: bool
    hand_sizes: tuple[int, ...]  # Face-up cards are not counted.
    face_down: tuple[bool, ...]  # It has an entry for each place in the centre.
    face_up: tuple[FaceUp, ...]
    trios: tuple[tuple[int, ...], ...]
