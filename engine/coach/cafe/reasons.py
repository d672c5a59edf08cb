"""Why a move is good, in facts that the seat can check on the table."""

from collections.abc import Sequence

from engine.ai.cafe.table import own_seat, rivals, rotten_penalty, top_set
from engine.cafe.cards import CardId, Kind, Set
from engine.cafe.state import HAND_SIZE, Attack, Challenge
from engine.cafe.view import CafeView
from engine.coach.advice import Reason
from engine.coach.cafe.facts import kept, matching, may_match, spent, wild_kept
from engine.coach.cafe.why import Why
from engine.core import Move, Seat
from engine.steps import Step


def explain(view: CafeView, steps: Sequence[Step], move: Move, instead_of: Move | None) -> Reason:
    if isinstance(view.dispute, Challenge) and move.startswith("play "):
        return _playing(view, view.dispute, move.removeprefix("play "), instead_of)
    if move == "refill":
        return Reason(Why.REFILLS, count=min(view.deck_size, HAND_SIZE - len(view.hand)))
    if move == "yield":
        return _yielding(view, instead_of)
    if isinstance(view.dispute, Attack):
        attacker = view.dispute.attacker
        if move == Kind.REFLECT and top_set(view, attacker):
            return _about(view, Why.REFLECTS, top_set(view, attacker), attacker)
        return _about(view, Why.DODGES, top_set(view, own_seat(view)))
    keeps = _keeping(view, move, instead_of) if instead_of else None
    if keeps and (keeps.kind is Why.KEEPS_WILD or move.startswith("discard ")):
        return keeps
    return _on_turn(view, move)


def _on_turn(view: CafeView, move: Move) -> Reason:
    match move.split():
        case ["pair", sweet, card]:
            return _laying(view, Why.LAYS, view.catalog.grown((sweet,), (card,)))
        case ["take", card]:
            return _laying(view, Why.TAKES, view.catalog.grown((), (view.pile[-1], card)))
        case ["steal", rival, card]:
            return _challenging(view, Why.STEALS, Why.STEALS_SURELY, int(rival), top_set(view, int(rival)), card)
        case ["split" | "jam" as kind, rival]:
            why = Why.SPLITS if kind == "split" else Why.DESTROYS
            return _about(view, why, top_set(view, int(rival)), int(rival))
        case ["rotten", rival]:
            leads = view.scores[int(rival)] == max(view.scores[seat] for seat in rivals(view))
            return Reason(Why.SPOILS_LEADER if leads else Why.SPOILS, seat=int(rival), points=rotten_penalty(view))
        case ["close"]:
            return Reason(Why.LOCKS, points=sum(map(view.catalog.worth, view.tableaus[own_seat(view)].stack)))
    return _discarding(view, move)


def _laying(view: CafeView, plain: Why, cards: Set) -> Reason:
    seat, catalog = own_seat(view), view.catalog
    if catalog.holds(cards, Kind.CHEESE) or (view.options.safe_first and not view.tableaus[seat].has_laid):
        return _about(view, Why.LAYS_SAFE, cards)
    top = top_set(view, seat)
    covers = top and catalog.worth(top) > catalog.worth(cards)
    return _about(view, Why.COVERS, top) if covers else _about(view, plain, cards)


def _playing(view: CafeView, challenge: Challenge, card: CardId, instead_of: Move | None) -> Reason:
    seat = own_seat(view)
    why = Why.DEFENDS if seat == challenge.defender else Why.PRESSES
    reason = _challenging(view, why, Why.WINS_CHALLENGE, challenge.opponent_of(seat), view.at_stake, card)
    keeps = _keeping(view, f"play {card}", instead_of) if instead_of else None
    return keeps if keeps and keeps.kind is Why.KEEPS_WILD and reason.kind is why else reason


def _challenging(view: CafeView, plain: Why, sure: Why, rival: Seat, stake: Set, card: CardId) -> Reason:
    sweet = stake[-1]
    if view.catalog[card].kind is Kind.CHEESE or not may_match(view, rival, sweet):
        return _about(view, sure, stake, rival)
    return Reason(plain, seat=rival, card=sweet, points=view.catalog.worth(stake), count=matching(view, sweet))


def _yielding(view: CafeView, instead_of: Move | None) -> Reason:
    answers = [instead_of] if instead_of else view.legal
    if not (cards := [card for answer in answers for card in spent(view, answer)]):
        return Reason(Why.NO_ANSWER)
    stake = view.at_stake if isinstance(view.dispute, Challenge) else top_set(view, own_seat(view))
    cheapest = min(cards, key=lambda card: (card in view.catalog.wilds, view.catalog[card].value))
    return Reason(Why.SAVES_CARD, card=cheapest, points=view.catalog.worth(stake))


def _discarding(view: CafeView, move: Move) -> Reason:
    card = move.removeprefix("discard ")
    laying = [other for other in view.legal if other.startswith(("pair ", "take ", "steal "))]
    if not laying:
        return Reason(Why.NOTHING_TO_LAY, card=card)
    if not view.deck_size:
        return Reason(Why.LAST_CARDS, card=card, count=len(view.hand) - 1)
    return Reason(Why.DRAWS if any(card in spent(view, other) for other in laying) else Why.SPARE_CARD, card=card)


def _keeping(view: CafeView, move: Move, other: Move) -> Reason | None:
    """Returns a reason about the most valuable card that the other move spends and this one does not."""
    if wild := wild_kept(view, move, other):
        return Reason(Why.KEEPS_WILD, card=wild)
    cards = kept(view, move, other)
    if (top := top_set(view, own_seat(view))) and top[-1] in cards:
        return _about(view, Why.KEEPS_DEFENCE, top)
    return Reason(Why.KEEPS_CARD, card=cards[0]) if cards else None


def _about(view: CafeView, why: Why, cards: Set, seat: Seat | None = None) -> Reason:
    return Reason(why, seat=seat, card=cards[-1], points=view.catalog.worth(cards))
