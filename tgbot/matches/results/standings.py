"""Each seat's place at the end. The headline, the medals, the records and the ranking all use it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from engine.core import Feat, Game, Seat
from engine.position import Position
from engine.steps import Step
from tgbot.matches.journal import PRIVATE_AGENTS, Agent


@dataclass(frozen=True, slots=True)
class Standing:
    seat: Seat
    place: int  # Places start at 1, and tied seats share a place.
    score: int
    has_won: bool
    is_forfeit: bool  # A person sat here, but their stand-in earned the place.
    # These are the seat's best feats of each kind, each with the number of its move.
    feats: tuple[tuple[Feat, int], ...]


def rank(
    position: Position,
    agents: Mapping[int, Agent],
    people: Collection[Seat],
    present: Collection[Seat],
    excused: Mapping[Seat, Collection[int]],
) -> tuple[Standing, ...]:
    """Returns the standings, best first.

    A person forfeits unless they are present at the end and played at least half of their seat's turns. A turn that
    opens with one of the seat's `excused` moves is not counted, but the person must have played at least one turn.
    """
    view, seats = position.view(None), range(position.setup.players)
    turns, own_turns = count_turns(position.game, position.steps, agents, excused)
    forfeits = {seat for seat in people if seat not in present or 2 * own_turns[seat] < turns[seat]}
    forfeits |= {seat for seat in people if excused.get(seat) and not own_turns[seat]}
    merits = [(seat in view.winners, view.scores[seat]) for seat in seats]
    feats = _best_feats(position)
    standings = [
        Standing(
            seat,
            place=1 + sum(other > merits[seat] for other in merits),
            score=view.scores[seat],
            has_won=seat in view.winners,
            is_forfeit=seat in forfeits,
            feats=tuple(best for (doer, _), best in feats.items() if doer == seat and seat not in forfeits),
        )
        for seat in seats
    ]
    return tuple(sorted(standings, key=lambda standing: standing.place))


def best_feats(standings: Collection[Standing]) -> list[Feat]:
    """Returns the best feat of each kind. Of two equal feats, the earlier one wins."""
    done = sorted((one for standing in standings for one in standing.feats), key=lambda one: (one[0].size, -one[1]))
    return sorted({feat.kind: feat for feat, _ in done}.values(), key=lambda feat: feat.kind)


def count_turns(
    game: Game, steps: Sequence[Step], agents: Mapping[int, Agent], excused: Mapping[Seat, Collection[int]]
) -> tuple[Counter[Seat], Counter[Seat]]:
    """Returns each seat's turns, less the excused ones, and the turns that its own player played."""
    openers: dict[int, tuple[int, Seat]] = {}
    for number, step in enumerate(steps):
        if step.move not in game.free_moves:
            openers.setdefault(step.turn, (number, step.seat))
    own = (seat for number, seat in openers.values() if agents.get(number) in (None, *PRIVATE_AGENTS))
    return Counter(seat for number, seat in openers.values() if number not in excused.get(seat, ())), Counter(own)


def _best_feats(position: Position) -> dict[tuple[Seat, str], tuple[Feat, int]]:
    best: dict[tuple[Seat, str], tuple[Feat, int]] = {}
    for number, step in enumerate(position.steps):
        for feat in (feat for event in step.events for feat in position.game.feats(event)):
            if (key := (feat.seat, feat.kind)) not in best or feat.size > best[key][0].size:
                best[key] = feat, number
    return best
