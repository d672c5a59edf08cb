"""Counts cards, and plays each move out against hands sampled from the unseen ones."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from engine.ai.cafe.appraisal import Appraiser
from engine.ai.cafe.counting import sample_hands
from engine.ai.cafe.outlook import Outlook
from engine.ai.cafe.table import own_seat, rotten_penalty, split_share, top_set
from engine.ai.cafe.threats import Threats
from engine.ai.picking import best
from engine.cafe.cards import CardId, Kind, Set
from engine.cafe.state import Attack, Challenge
from engine.cafe.view import CafeView
from engine.core import Move, Seat
from engine.steps import Step


def choose(view: CafeView, steps: Sequence[Step], rng: Random) -> Move:
    return best(view.legal, LookAhead(view, steps, rng).rate, rng)


class LookAhead:
    def __init__(self, view: CafeView, steps: Sequence[Step], rng: Random) -> None:
        threats = Threats(view.catalog, sample_hands(view, steps, rng))
        self.view, self.catalog, self.threats = view, view.catalog, threats
        self.seat, self.now = own_seat(view), Outlook.of(view)
        self.value = Appraiser(view, threats).value

    def rate(self, move: Move) -> float:
        """Returns the move's worth in points."""
        if isinstance(self.view.dispute, Challenge):
            return self._answer_challenge(self.view.dispute, move)
        if isinstance(self.view.dispute, Attack):
            return self._answer_attack(self.view.dispute, move)
        now, grown = self.now, self.catalog.grown
        match move.split():
            case ["steal", rival, card]:
                return self._challenge(int(rival), int(rival), top_set(self.view, int(rival)), card)
            case ["split" | "jam" as kind, rival]:
                return self._attack(Kind(kind), int(rival))
            case ["pair", sweet, card]:
                after = now.spend(sweet).spend(card).lay(self.seat, grown((sweet,), (card,)))
            case ["take", card]:
                after = now.spend(card).lay(self.seat, grown((), (self.view.pile[-1], card)))
            case ["rotten", rival]:
                after = now.spend_special(Kind.ROTTEN).credit(int(rival), -rotten_penalty(self.view))
            case ["close"]:
                after = now.spend_special(Kind.CLOSE).lock_stack(self.seat)
            case _:
                after = now.spend(move.removeprefix("discard "))
        return self.value(after)

    def _answer_challenge(self, challenge: Challenge, move: Move) -> float:
        rival = challenge.opponent_of(self.seat)
        if move.startswith("play "):
            return self._challenge(challenge.defender, rival, self.view.at_stake, move.removeprefix("play "))
        return self.value(self.now.lift_top(challenge.defender).lay(rival, self.view.at_stake))

    def _challenge(self, defender: Seat, rival: Seat, stake: Set, card: CardId) -> float:
        replies = [self._in_playing_order(hand, stake[-1]) for hand in self.threats.samples[rival]]
        return self._put_down(self.now.lift_top(defender), rival, stake, card, replies)

    def _put_down(
        self, outlook: Outlook, rival: Seat, stake: Set, card: CardId, replies: Sequence[Sequence[CardId]]
    ) -> float:
        """Returns the mean result of playing a card, over the samples that agree with the rival's answers so far."""
        outlook, stake = outlook.spend(card), self.catalog.grown(stake, (card,))
        by_answer: dict[CardId | None, list[Sequence[CardId]]] = defaultdict(list)
        answerable = self.catalog[card].kind is not Kind.CHEESE
        for cards in replies:
            by_answer[cards[0] if cards and answerable else None].append(cards[1:])
        total = 0.0
        for answer, rest in by_answer.items():
            if answer is None:
                total += len(rest) * self.value(outlook.lay(self.seat, stake))
            else:
                total += len(rest) * self._answered(outlook, rival, self.catalog.grown(stake, (answer,)), rest)
        return total / len(replies)

    def _answered(self, outlook: Outlook, rival: Seat, stake: Set, replies: Sequence[Sequence[CardId]]) -> float:
        """Returns the better result of yielding or of going on with our cheapest card."""
        yielding = self.value(outlook.lay(rival, stake))
        ours = self._in_playing_order(outlook.hand, stake[-1])
        if not ours or self.catalog.holds(stake, Kind.CHEESE):
            return yielding
        cheapest = next((card for card in ours if self.catalog[card].kind is not Kind.CHEESE), ours[0])
        return max(yielding, self._put_down(outlook, rival, stake, cheapest, replies))

    def _in_playing_order(self, hand: Iterable[CardId], sweet: CardId) -> list[CardId]:
        """Sorts the matching cards as a stubborn rival plays them: a cheese first, and then the cheapest."""
        catalog = self.catalog
        matching = [card for card in hand if card == sweet or card in catalog.wilds]
        return sorted(
            matching, key=lambda card: (catalog[card].kind is not Kind.CHEESE, card != sweet, catalog[card].value)
        )

    def _attack(self, kind: Kind, rival: Seat) -> float:
        spent = self.now.spend_special(kind)
        answers = (Kind.REFLECT, Kind.DODGE) if kind is Kind.SPLIT else (Kind.REFLECT,)
        stopped = self.threats.chance_holding((rival,), *answers)
        reflected = self.threats.chance_holding((rival,), Kind.REFLECT)
        return (
            (1 - stopped) * self.value(self._hit(spent, kind, self.seat, rival))
            + (stopped - reflected) * self.value(spent)
            + reflected * self.value(self._hit(spent, kind, rival, self.seat))
        )

    def _answer_attack(self, attack: Attack, move: Move) -> float:
        if move == Kind.DODGE:
            return self.value(self.now.spend_special(Kind.DODGE))
        if move == Kind.REFLECT:
            return self.value(self._hit(self.now.spend_special(Kind.REFLECT), attack.kind, self.seat, attack.attacker))
        return self.value(self._hit(self.now, attack.kind, attack.attacker, self.seat))

    def _hit(self, outlook: Outlook, kind: Kind, attacker: Seat, target: Seat) -> Outlook:
        cards, players = top_set(self.view, target), len(outlook.stacks)
        if not cards:
            return outlook
        if kind is Kind.SPLIT:
            for place in range(players):
                outlook = outlook.credit((attacker + place) % players, split_share(self.view, cards, place))
        return outlook.lift_top(target)
