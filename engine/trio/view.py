"""What a seat may know."""

from dataclasses import dataclass

from engine.core import View
from engine.trio.state import FaceUp


@dataclass(frozen=True, slots=True, kw_only=True)
class TrioView(View):
    spicy: bool
    hand_sizes: tuple[int, ...]  # face-up cards aside
    face_down: tuple[bool, ...]  # for each position in the centre
    face_up: tuple[FaceUp, ...]
    trios: tuple[tuple[int, ...], ...]
