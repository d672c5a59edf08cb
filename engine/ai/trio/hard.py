"""Weighs each reveal's chance of a trio against what it would tell the others."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from engine.ai.picking import best
from engine.ai.trio.goals import appeal
from engine.ai.trio.leads import Lead, find_leads
from engine.ai.trio.memory import CENTER, Memory, Slot, recall
from engine.core import Move
from engine.position import Step
from engine.trio.view import TrioView

# What showing a card of a trio costs, in trios, by how many of the other two a rival would still have to guess.
GIVEAWAY = (0.5, 0.1, 0.0)
NEWS = 0.01  # what showing any new card costs


def choose(view: TrioView, steps: Sequence[Step], rng: Random) -> Move:
    memory = recall(view, steps)
    unseen_center = [slot for slot in memory.offered.values() if slot[0] == CENTER and slot not in memory.known]
    rng.shuffle(unseen_center)
    through: dict[Slot, list[Lead]] = defaultdict(list)
    for lead in find_leads(view, memory, unseen_center):
        for slot in lead.slots:
            through[slot].append(lead)
    moves = [move for move, slot in memory.offered.items() if slot not in unseen_center[1:]]
    return best(moves, lambda move: _rate(view, memory, memory.offered[move], through[memory.offered[move]]), rng)


def _rate(view: TrioView, memory: Memory, slot: Slot, leads: Sequence[Lead]) -> float:
    followed: dict[int, Lead] = {}  # for each number that the card may show, the lead that we would go on with
    for lead in sorted(leads, key=lambda lead: lead.chance):
        if not view.face_up or lead.number == view.face_up[0].number:
            followed[lead.number] = lead
    gain = sum(lead.chance * appeal(view, memory.seat, number) for number, lead in followed.items())
    # After a whole lap with nothing new, somebody has to show a card, or careful players would wait forever.
    if slot in memory.shown or memory.idle_turns > len(memory.hands):
        return gain
    lost = (lead for lead in leads if lead is not followed.get(lead.number))
    return gain - NEWS - sum(lead.chance * _giveaway(memory, slot, lead) for lead in lost)


def _giveaway(memory: Memory, slot: Slot, lead: Lead) -> float:
    holders = [other[0] for other in lead.slots if other != slot and other not in memory.shown]
    own_cards = max((holders.count(holder) for holder in holders if holder not in (CENTER, memory.seat)), default=0)
    return GIVEAWAY[len(holders) - own_cards]  # a rival need not guess the cards in its own hand
