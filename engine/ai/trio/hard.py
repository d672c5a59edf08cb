"""Weighs each reveal's chance of a trio against what it would tell the others."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from engine.ai.picking import best, total
from engine.ai.trio.goals import appeal
from engine.ai.trio.leads import Lead, find_leads
from engine.ai.trio.memory import Memory, recall
from engine.core import Move
from engine.steps import Step
from engine.trio.reveals import CENTER, Slot
from engine.trio.view import TrioView

# Showing a card of a trio costs this many trios, by how many of the other two a rival would still have to guess.
GIVEAWAY = (0.5, 0.1, 0.0)
NEW_CARD_COST = 0.01  # Showing any new card costs this many trios.


def choose(view: TrioView, steps: Sequence[Step], rng: Random) -> Move:
    prospects = Prospects(view, steps, rng)
    moves = [move for move, slot in prospects.memory.offered.items() if slot not in prospects.unseen_center[1:]]
    return best(moves, prospects.rate, rng)


class Prospects:
    def __init__(self, view: TrioView, steps: Sequence[Step], rng: Random) -> None:
        self.view = view
        self.memory = memory = recall(view, steps)
        self.unseen_center = [
            slot for slot in memory.offered.values() if slot[0] == CENTER and slot not in memory.known
        ]
        rng.shuffle(self.unseen_center)
        self._through: dict[Slot, list[Lead]] = defaultdict(list)
        for lead in find_leads(view, steps, memory, self.unseen_center):
            for slot in lead.slots:
                self._through[slot].append(lead)

    def followed(self, move: Move) -> dict[int, Lead]:
        """Returns, for each number that the card may show, the lead that we would go on with."""
        leads = sorted(self._through[self._slot(move)], key=lambda lead: lead.chance)
        face_up = self.view.face_up
        return {lead.number: lead for lead in leads if not face_up or lead.number == face_up[0].number}

    def gain(self, move: Move) -> float:
        followed = self.followed(move).values()
        return total(lead.chance * appeal(self.view, self.memory.seat, lead.number) for lead in followed)

    def rate(self, move: Move) -> float:
        """Returns the move's worth in trios."""
        memory, slot, followed, gain = self.memory, self._slot(move), self.followed(move), self.gain(move)
        # After a whole lap with nothing new, somebody has to show a card, or careful players would wait forever.
        if slot in memory.shown or memory.idle_turns > len(memory.hands):
            return gain
        lost = (lead for lead in self._through[slot] if lead is not followed.get(lead.number))
        return gain - NEW_CARD_COST - total(lead.chance * _giveaway(memory, slot, lead) for lead in lost)

    def _slot(self, move: Move) -> Slot:
        """The first unseen card of the centre stands for them all."""
        slot = self.memory.offered[move]
        return self.unseen_center[0] if slot in self.unseen_center else slot


def _giveaway(memory: Memory, slot: Slot, lead: Lead) -> float:
    holders = [other[0] for other in lead.slots if other != slot and other not in memory.shown]
    own_cards = max((holders.count(holder) for holder in holders if holder not in (CENTER, memory.seat)), default=0)
    return GIVEAWAY[len(holders) - own_cards]  # A rival need not guess the cards in its own hand.
