"""Why a reveal is good, from the seat's own hand and what has been shown."""

from collections.abc import Sequence
from random import Random

from engine.ai.trio.hard import Prospects
from engine.coach.advice import Reason
from engine.coach.trio.why import Why
from engine.core import Move
from engine.steps import Step
from engine.trio.state import wins
from engine.trio.view import TrioView

WORTH_TRYING = 0.05


def explain(view: TrioView, steps: Sequence[Step], move: Move, instead_of: Move | None) -> Reason:
    prospects = Prospects(view, steps, Random(0))  # Any seed will do, since it only orders cards that are all alike.
    memory = prospects.memory
    lead = max(prospects.followed(move).values(), key=lambda lead: lead.chance, default=None)
    if lead and lead.chance == 1:
        winning = wins((*view.trios[memory.seat], lead.number), view.spicy)
        return Reason(Why.WINNING_TRIO if winning else Why.SURE_TRIO, card=lead.number)
    if instead_of and _gives_away(prospects, instead_of, move):
        return Reason(Why.KEEPS_HIDDEN)
    if view.face_up and not any(map(prospects.followed, view.legal)):
        return Reason(Why.OUT_OF_REACH, card=view.face_up[0].number)
    if lead and lead.chance >= WORTH_TRYING:
        return Reason(Why.TRIO_CHANCE, card=lead.number, chance=round(100 * lead.chance))
    slot = memory.offered[move]
    if (number := memory.known.get(slot)) is None:
        return Reason(Why.EXPLORES)
    if slot in memory.shown:
        return Reason(Why.SHOWS_NOTHING, card=number)
    return Reason(Why.OWN_CARD, card=number)


def _gives_away(prospects: Prospects, worse: Move, better: Move) -> bool:
    """Says whether the worse move loses more by what it shows than by the trio that it passes up."""
    passed_up = prospects.gain(better) - prospects.gain(worse)
    shown = prospects.rate(better) - prospects.rate(worse) - passed_up
    return shown > max(0, passed_up)
