"""How good an imagined table is for the computer's own seat, in points."""

from math import tanh
from statistics import fmean

from engine.ai.cafe.counting import unseen_cards
from engine.ai.cafe.outlook import Outlook
from engine.ai.cafe.table import own_seat, rivals, turns_left, typical_sweet
from engine.ai.cafe.threats import Threats
from engine.ai.cafe.weights import weights_at
from engine.ai.picking import total
from engine.cafe.cards import Card, Kind
from engine.cafe.state import HAND_SIZE
from engine.cafe.view import CafeView

CLEAR_LEAD = 10  # A lead of this many typical sweets is a clear one.


class Appraiser:
    def __init__(self, view: CafeView, threats: Threats) -> None:
        self.view, self.threats = view, threats
        self.seat, self.rivals = own_seat(view), tuple(rivals(view))
        self.unit, self.weights = typical_sweet(view), weights_at(len(view.tableaus), turns_left(view))
        on_turn, players = view.on_turn or 0, len(view.tableaus)
        waits = (self.seat - on_turn - 1) % players
        self.before_us = tuple(rival for rival in self.rivals if (rival - on_turn - 1) % players < waits)
        self.attack_chance = threats.chance_holding(self.rivals, Kind.SPLIT, Kind.JAM)
        self.answers = {view.catalog.special(Kind.DODGE), view.catalog.special(Kind.REFLECT)}
        unseen = unseen_cards(view)
        self.worth_in_hand = {card: self._worth_in_hand(view.catalog[card], unseen[card]) for card in view.hand}
        self.rivalry = {rival: self._rivalry(view.scores[rival]) for rival in self.rivals}

    def value(self, outlook: Outlook) -> float:
        wilds = self.threats.wild_strength(outlook.hand)
        standing = outlook.scores[self.seat] - self._rivals_points(outlook)
        return standing + self._hand(outlook) + self._prey(outlook, wilds) - self._danger(outlook, wilds)

    def _worth_in_hand(self, card: Card, unseen: int) -> float:
        """Returns what a card is worth while it stays in hand."""
        weights = self.weights
        if card.id in self.view.catalog.sweets:
            own_value = weights.sweet * card.value if card.kind is Kind.SWEET else 0
            return own_value + weights.unseen_copies * self.unit * unseen / card.copies
        if card.kind is Kind.DRINK:
            return weights.drink * card.value + weights.wild * self.unit
        held = {Kind.CHEESE: weights.cheese, Kind.SPLIT: weights.split, Kind.JAM: weights.jam}
        held |= {Kind.CLOSE: weights.close, Kind.DODGE: weights.answer, Kind.REFLECT: weights.answer}
        return held.get(card.kind, 0) * self.unit

    def _rivalry(self, score: int) -> float:
        """Returns what one point of a rival with this score costs us. The leader's points cost the most."""
        lead = (score - fmean(self.view.scores[rival] for rival in self.rivals)) / (CLEAR_LEAD * self.unit)
        return self.weights.rivalry * (1 + self.weights.leader * tanh(lead))

    def _rivals_points(self, outlook: Outlook) -> float:
        points = 0.0
        for rival, rivalry in self.rivalry.items():
            exposed = outlook.stacks[rival][-1].worth if outlook.stacks[rival] else 0
            points += rivalry * (outlook.scores[rival] - self.weights.rival_top * exposed)
        return points

    def _hand(self, outlook: Outlook) -> float:
        hand = outlook.hand
        pairs = sum(hand.count(sweet) // 2 for sweet in outlook.catalog.sweets.intersection(hand))
        draws = min(self.view.deck_size, HAND_SIZE - len(hand))
        return total(self.worth_in_hand[card] for card in hand) + self.unit * (
            self.weights.pair * pairs + self.weights.draw * draws
        )

    def _prey(self, outlook: Outlook, wilds: int) -> float:
        """Values the best set that this hand could steal next."""
        richest = 0.0
        for rival in self.rivals:
            for sweet, worth in outlook.stacks[rival][-1:]:
                if strength := outlook.hand.count(sweet) + wilds:
                    richest = max(richest, worth * (1 - self.threats.chance_stronger((rival,), sweet, strength - 1)))
        return self.weights.prey * richest

    def _danger(self, outlook: Outlook, wilds: int) -> float:
        """Returns the points that we can expect to lose from our stack."""
        if not outlook.stacks[self.seat]:
            return 0.0
        *covered, top = outlook.stacks[self.seat]
        weights, outmatched = self.weights, self.threats.chance_stronger
        strength = outlook.hand.count(top.sweet) + wilds
        risk = weights.top_soon * outmatched(self.before_us, top.sweet, strength)
        risk += weights.top_later * outmatched(self.rivals, top.sweet, strength)
        if self.answers.isdisjoint(outlook.hand):
            risk += weights.top_attacked * self.attack_chance
        danger = risk * top.worth + weights.covered * sum(cards.worth for cards in covered)
        for sweet, worth in covered[-1:]:
            danger += weights.second * worth * outmatched(self.rivals, sweet, outlook.hand.count(sweet) + wilds)
        return danger
