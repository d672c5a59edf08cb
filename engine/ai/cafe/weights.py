"""What the hard player cares about. The numbers are fitted to win matches with the built-in deck."""

from typing import NamedTuple

from engine.core import PAIR

ENDGAME_TURNS = 2  # The weights slide from EARLY to LATE over a seat's last this many turns before the deck runs out.


class Weights(NamedTuple):
    # These are shares of a rival's points.
    rivalry: float  # This share counts against us.
    leader: float  # That share grows by up to this much of itself for a leader, and shrinks for one who trails.
    rival_top: float  # This share of a rival's top set is discounted, since it may yet be lost.
    prey: float  # We count on this share of the best set that our hand could steal.

    # These are the shares of our own sets that we expect to lose.
    top_soon: float  # It applies to the top set, if a seat that plays before us can win it.
    top_later: float  # It applies to the top set, if any rival can win it.
    top_attacked: float  # It applies to the top set, if a rival can attack it and we have no answer.
    second: float  # It applies to the set below the top, if a rival can win it.
    covered: float  # It applies to all the sets below the top.

    # These are shares of a card's own value while it is in hand.
    sweet: float
    drink: float

    # These value what a hand holds, in typical sweets. Below zero, a card is better played now.
    unseen_copies: float  # It applies in full to a sweet whose copies are all still unseen.
    pair: float
    wild: float
    cheese: float
    split: float
    jam: float
    close: float
    answer: float
    draw: float  # It applies to each card that is about to be drawn.


EARLY = Weights(
    rivalry=0.36, leader=1.0, rival_top=0.4, prey=0.05,
    top_soon=0.8, top_later=0.1, top_attacked=0.35, second=0.45, covered=0.05,
    sweet=0.8, drink=1.2,
    unseen_copies=1.5, pair=0.4, wild=4.8, cheese=12.0, split=1.0, jam=0.2, close=1.3, answer=0.7, draw=1.7,
)  # fmt: skip

# A seat that runs out of cards can no longer defend, so at the end it pays to spend them slowly.
LATE = Weights(
    rivalry=0.34, leader=1.0, rival_top=0.45, prey=0.25,
    top_soon=1.7, top_later=1.1, top_attacked=0.6, second=0.05, covered=0.0,
    sweet=1.2, drink=1.2,
    unseen_copies=4.3, pair=-1.1, wild=5.2, cheese=10.5, split=-1.0, jam=-1.6, close=-3.2, answer=0.8, draw=4.3,
)  # fmt: skip

# With one rival, every point that it loses is a point of our lead, so attacking pays as well as laying.
EARLY_FOR_TWO = Weights(
    rivalry=1.0, leader=0.0, rival_top=0.35, prey=0.0,
    top_soon=0.8, top_later=0.0, top_attacked=0.5, second=0.4, covered=0.0,
    sweet=0.9, drink=0.6,
    unseen_copies=1.9, pair=0.35, wild=5.3, cheese=11.9, split=1.8, jam=0.8, close=0.15, answer=0.45, draw=2.2,
)  # fmt: skip

LATE_FOR_TWO = Weights(
    rivalry=1.0, leader=0.0, rival_top=0.4, prey=0.6,
    top_soon=3.3, top_later=1.3, top_attacked=1.2, second=0.35, covered=0.05,
    sweet=0.65, drink=0.35,
    unseen_copies=6.2, pair=-1.0, wild=4.8, cheese=6.0, split=0.5, jam=-1.5, close=-6.9, answer=0.05, draw=4.4,
)  # fmt: skip


def weights_at(players: int, turns_left: float) -> Weights:
    stages = (EARLY_FOR_TWO, LATE_FOR_TWO) if players == PAIR else (EARLY, LATE)
    earliness = min(1.0, turns_left / ENDGAME_TURNS)
    return Weights(*(late + earliness * (early - late) for early, late in zip(*stages, strict=True)))
