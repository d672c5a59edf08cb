"""Trio as the registry knows it."""

from engine.core import Event, Feat, Game
from engine.trio import rules
from engine.trio.events import Collected
from engine.trio.state import LUCKY


def _feats(event: Event) -> list[Feat]:
    return [Feat("sevens", event.seat, 1)] if isinstance(event, Collected) and event.number == LUCKY else []


TRIO = Game(
    id="trio",
    rules=rules,
    seats=range(3, 7),
    modes=("spicy",),
    arrange=lambda modes, deck: ({"mode": "spicy" if "spicy" in modes else "simple"}, ()),
    typical_turns=lambda modes: 30,
    public_moves=True,
    feats=_feats,
)
