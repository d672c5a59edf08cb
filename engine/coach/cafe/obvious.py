"""The move that a newcomer would make, and why a hint passes it up."""

from engine.ai.cafe.table import own_seat, rivals, top_set
from engine.cafe.cards import SPECIALS, Kind
from engine.cafe.moves import REFILL, YIELD
from engine.cafe.state import Challenge
from engine.cafe.view import CafeView
from engine.coach.advice import Advice, Reason
from engine.coach.cafe.facts import kept, matching, may_match, spent, wild_kept
from engine.coach.cafe.ranking import prize, rank, set_made
from engine.coach.cafe.why import WhyNot
from engine.core import Move

_FIGHTS = ("steal ", "play ")


def passed_up(view: CafeView, move: Move) -> Advice | None:
    plays = [other for other in view.legal if _is_tempting(view, other)]
    if move == REFILL or not plays:
        return None
    obvious = min(plays, key=lambda other: rank(view, other))
    if move in plays and rank(view, move)._replace(cost=0) == rank(view, obvious)._replace(cost=0):
        return None  # They differ only in which card pays for the same thing.
    return Advice(obvious, _objection(view, obvious, move))


def _is_tempting(view: CafeView, move: Move) -> bool:
    return move != YIELD if view.dispute else prize(view, move) > 0


def _objection(view: CafeView, obvious: Move, advised: Move) -> Reason:
    if not view.dispute and (wild := wild_kept(view, advised, obvious)):
        return Reason(WhyNot.SPENDS_WILD, card=wild)
    if set_made(view, obvious) and not advised.startswith(Kind.ROTTEN) and prize(view, advised) > prize(view, obvious):
        return Reason(WhyNot.WORTH_LESS)
    if not view.deck_size and len(spent(view, obvious)) > len(spent(view, advised)):
        return Reason(WhyNot.EMPTIES_HAND)
    if risk := _defeat(view, obvious) or _theft(view, obvious):
        return risk
    if card := next(iter(kept(view, advised, obvious)), None):
        return Reason(WhyNot.CAN_WAIT if view.catalog[card].kind in SPECIALS else WhyNot.SPENDS_CARD, card=card)
    return Reason(WhyNot.RATED_LOWER)


def _defeat(view: CafeView, move: Move) -> Reason | None:
    if not move.startswith(_FIGHTS) or view.catalog.holds(spent(view, move), Kind.CHEESE):
        return None
    if isinstance(view.dispute, Challenge):
        rival, sweet = view.dispute.opponent_of(own_seat(view)), view.at_stake[-1]
    else:
        rival = int(move.split()[1])
        sweet = top_set(view, rival)[-1]
    return Reason(WhyNot.MAY_FAIL, seat=rival, count=matching(view, sweet)) if may_match(view, rival, sweet) else None


def _theft(view: CafeView, move: Move) -> Reason | None:
    cards = set_made(view, move)
    is_sheltered = view.options.safe_first and not view.tableaus[own_seat(view)].has_laid
    if not cards or is_sheltered or view.catalog.holds(cards, Kind.CHEESE):
        return None
    defenders = matching(view, cards[-1]) - len(spent(view, move))
    if defenders > 1 or not any(may_match(view, rival, cards[-1]) for rival in rivals(view)):
        return None
    return Reason(WhyNot.EXPOSED, card=cards[-1], points=view.catalog.worth(cards), count=defenders)
