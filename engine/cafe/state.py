"""Where every card is."""

from dataclasses import dataclass, field

from engine.cafe.cards import CardId, Catalog, Kind, Set
from engine.core import Seat, Setup

HAND_SIZE = 5


@dataclass(frozen=True, slots=True)
class Options:
    rounds: int = 1
    safe_first: bool = False
    forgetful: bool = False


@dataclass(frozen=True, slots=True)
class Tableau:
    """What lies in front of a seat. All of it was played in the open."""

    stack: tuple[Set, ...] = ()
    vault: tuple[Set, ...] = ()
    has_laid: bool = False
    points: int = 0  # These are the points of the stack and the vault together.

    @property
    def showing(self) -> CardId:
        """Returns the sweet on top of the stack."""
        return self.stack[-1][-1]


@dataclass(frozen=True, slots=True)
class Challenge:
    challenger: Seat
    defender: Seat
    played: tuple[CardId, ...]

    @property
    def asked(self) -> Seat:
        return self.defender if len(self.played) % 2 else self.challenger

    def opponent_of(self, seat: Seat) -> Seat:
        return self.defender if seat == self.challenger else self.challenger


@dataclass(frozen=True, slots=True)
class Attack:
    kind: Kind
    attacker: Seat
    asked: Seat
    named: Seat  # This is the first target, who draws first however often the attack is reflected.


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    catalog: Catalog
    options: Options
    banked: tuple[int, ...]  # These are each seat's total points from earlier rounds.
    earlier_rounds: tuple[tuple[int, ...], ...] = ()  # These are the same points, round by round.
    deck: tuple[CardId, ...] = field(default=(), repr=False)  # The top card is first.
    hands: tuple[tuple[CardId, ...], ...] = field(default=(), repr=False)
    pile: tuple[CardId, ...] = ()  # The top card is last.
    gone: tuple[CardId, ...] = ()
    tableaus: tuple[Tableau, ...] = ()
    on_turn: Seat | None = None
    dispute: Challenge | Attack | None = None
    rotten_holder: Seat | None = None
    turn: int = 0
    round: int = 0
    shuffles: int = 0

    def is_short(self, seat: Seat) -> bool:
        return bool(self.deck) and len(self.hands[seat]) < HAND_SIZE

    def scores(self) -> tuple[int, ...]:
        totals = [banked + tableau.points for banked, tableau in zip(self.banked, self.tableaus, strict=True)]
        if self.rotten_holder is not None and (rotten := self.catalog.special(Kind.ROTTEN)):
            totals[self.rotten_holder] += self.catalog[rotten].value
        return tuple(totals)
