"""Events as sentences. A yield has none of its own, so nobody can tell a forced one from a chosen one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import starmap

from engine.cafe import events
from engine.cafe.cards import SPECIALS, CardId, Kind, Set
from engine.cafe.view import CafeView
from engine.core import Event, Seat
from locales import Html, Words, join
from tgbot.screens.games.cafe.cards import Look
from tgbot.screens.kit.names import Names

_CARDS_NAMED = 2  # of a duel; a longer one, or one with a wild card, has its cards listed


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}"


def shares_of(view: CafeView, splitter: Seat, cards: Set) -> dict[Seat, int]:
    """Each card is locked alone, so the shares may come to less than the set was worth."""
    shares: dict[Seat, int] = {}
    for step, card in enumerate(reversed(cards)):
        seat = (splitter + step) % len(view.scores)
        shares[seat] = shares.get(seat, 0) + view.catalog.worth((card,))
    return shares


class Story:
    def __init__(self, words: Words, names: Names, looks: Mapping[CardId, Look], view: CafeView) -> None:
        self._words, self._names, self._looks, self._view = words, names, looks, view

    def outcome(self, told: list[Event]) -> Html:
        """Leaves out the blows that a later event of the turn sums up."""
        blows = [event for event in told if isinstance(event, events.Challenged | events.Countered)]
        is_settled = any(isinstance(event, events.Settled) for event in told)
        kinds = set(map(type, told))
        is_plain_hit = events.Hit in kinds and events.Reflected not in kinds
        is_plain_duel = len(blows) <= _CARDS_NAMED and not any(blow.card in self._view.catalog.wilds for blow in blows)
        listed = self._cards_played([blow.card for blow in blows]) if is_settled and not is_plain_duel else None

        def sentence(event: Event) -> Html | None:
            match event:
                case events.Settled() if blows:
                    return join(" ", (self._settled(event, blows), listed))
                case events.Challenged() | events.Countered():
                    is_told = not is_settled and (event is blows[-1] or (event is blows[0] and not self.touches(event)))
                    return self.tell(event) if is_told else None
                case events.Attacked() if is_plain_hit:
                    return None
            return self.tell(event)

        return join(" ", map(sentence, told))

    def touches(self, event: Event) -> bool:
        seat = self._view.seat
        match event:
            case events.Settled(winner, loser):
                return seat in (winner, loser)
            case events.Hit(_, attacker, target):
                return seat in (attacker, target) or bool(seat is not None and self.shares(event).get(seat))
            case events.Challenged(one, other) | events.Attacked(one, other) | events.Reflected(one, other):
                return seat in (one, other)
            case events.Spoiled(_, target) | events.Forgot(target) | events.Countered(target):
                return seat == target
        return isinstance(event, events.RoundEnded)

    def set_in_words(self, cards: Set) -> Html:
        worth = str(self._view.catalog.worth(cards))
        return self._words("cafe-set", sweet=self._looks[cards[-1]].full, count=str(len(cards)), worth=worth)

    def tell(self, event: Event) -> Html | None:
        say, who, whom, card = self._words, self.who, self.whom, self._card
        match event:
            case events.Laid():
                return self._laid(event)
            case events.Discarded(seat, discarded):
                key = "cafe-thrown-away" if self._view.catalog[discarded].kind in SPECIALS else "cafe-discarded"
                return say(key, name=who(seat), card=card(discarded))
            case events.Challenged(seat, defender, played):
                return say("cafe-challenged", name=who(seat), target=whom(defender), card=card(played))
            case events.Countered(seat, played, defending):
                return say("cafe-defended" if defending else "cafe-pressed", name=who(seat), card=card(played))
            case events.Settled():
                return self._settled(event)
            case events.Attacked(seat, target, played):
                return say("cafe-attacked", name=who(seat), target=whom(target), card=card(played))
            case events.Dodged(seat, played):
                return say("cafe-dodged", name=who(seat), card=card(played))
            case events.Reflected(seat, target, played, missed):
                told = say("cafe-reflected", name=who(seat), card=card(played))
                return join(" ", (told, say("cafe-nothing-to-lose", name=whom(target)) if missed else None))
            case events.Hit():
                return self._hit(event)
            case events.Closed(seat, played, worth):
                return say("cafe-closed", name=who(seat), card=card(played), worth=str(worth))
            case events.Spoiled(seat, target, played):
                points = signed(self._view.catalog[played].value)
                return say("cafe-spoiled", name=who(seat), target=whom(target), card=card(played), points=points)
            case events.Forgot(seat, rotten):
                return say(
                    "cafe-forgot", name=who(seat), card=card(rotten), points=signed(self._view.catalog[rotten].value)
                )
            case events.RoundEnded(number):
                ranked = sorted(enumerate(self._view.earlier_rounds[number]), key=lambda one: -one[1])
                scores = join(", ", [f"{whom(seat)} {score}" for seat, score in ranked])
                return say("cafe-round-ended", round=number + 1, scores=scores)
        return None

    def _laid(self, event: events.Laid) -> Html:
        (under, sweet), looks = event.cards, self._looks
        shared = {"name": self.who(event.seat), "points": signed(self._view.catalog.worth(event.cards))}
        if event.taken and under != sweet:
            used = under if event.taken == sweet else sweet
            told = self._words("cafe-took-with", taken=looks[event.taken].full, card=looks[used].full, **shared)
        elif event.taken:
            told = self._words("cafe-took", taken=looks[event.taken].full, **shared)
        elif under == sweet:
            told = self._words("cafe-paired", sweet=looks[sweet].full, **shared)
        else:
            told = self._words("cafe-paired-wild", sweet=looks[sweet].full, wild=looks[under].full, **shared)
        return join(" ", (told, self._why_nothing(event.cards), self._locked(event.cards) if event.safe else None))

    def _settled(self, event: events.Settled, blows: Sequence[events.Challenged | events.Countered] = ()) -> Html:
        """With the `blows` where they are not told themselves."""
        look, seat = self._looks[event.cards[-1]], self._view.seat
        if not event.stolen:
            key, sweet, points = (
                "kept",
                look.yours if event.winner == seat else look.full,
                event.worth - event.worth_before,
            )
        elif event.loser == seat:
            key, sweet, points = "outdid-you" if blows[1:] else "stole-yours", look.yours, -event.worth_before
        else:
            key, sweet, points = "outdid" if blows[1:] else "stole", look.full, event.worth
        card = ""
        if blows:
            card = self._words("cafe-the-same") if blows[-1].card == event.cards[-1] else self._card(blows[-1].card)
        told = self._words(
            f"cafe-{key}-with" if card else f"cafe-{key}",
            name=self.who(event.winner),
            target=self.whom(event.loser),
            loser=self.who(event.loser),
            winner=self.whom(event.winner),
            sweet=sweet,
            card=card,
            points=signed(points),
        )
        return join(" ", (told, self._why_nothing(event.cards), self._locked(event.cards) if event.safe else None))

    def dry_card(self, cards: Set) -> CardId | None:
        """The sweet that counts for nothing in this set, for want of a drink."""
        kinds = {self._view.catalog[card].kind: card for card in cards}
        return None if Kind.DRINK in kinds else kinds.get(Kind.DUNK)

    def _why_nothing(self, cards: Set) -> Html | None:
        dry = self.dry_card(cards)
        return self._words("cafe-dry-is-nothing", card=self._looks[dry].name) if dry else None

    def _cards_played(self, cards: Sequence[CardId]) -> Html:
        """With their values, which are what the set has grown by."""

        def listed(card: CardId, count: int) -> Html:
            name = join(" ", (self._looks[card].name, f"×{count}" if count > 1 else None))
            return self._words("cafe-duel-card", card=name, worth=str(count * self._view.catalog[card].value))

        if len(cards) == 1:
            return self._words("cafe-wild-is-worth", worth=str(self._view.catalog[cards[0]].value))
        return self._words("cafe-duel-cards", cards=self._words.listing(starmap(listed, Counter(cards).items())))

    def _locked(self, cards: Set) -> Html:
        cheese = next((card for card in cards if self._view.catalog[card].kind is Kind.CHEESE), None)
        return (
            self._words("cafe-cheese-locks", card=self._looks[cheese].sign) if cheese else self._words("cafe-went-safe")
        )

    def _hit(self, event: events.Hit) -> Html:
        """Only whoever lost the set reads its worth as a loss."""
        look, is_mine = self._looks[event.cards[-1]], event.target == self._view.seat
        sweet = look.yours if is_mine else self._words("cafe-set-of", sweet=look.full, name=self.whom(event.target))
        points = signed(-event.worth) if is_mine else self._words("cafe-was-worth", worth=str(event.worth))
        weapon = self._looks[self._view.catalog.special(event.kind) or ""]
        told = self._words(
            f"cafe-hit-{event.kind}", name=self.who(event.attacker), sweet=sweet, points=points, card=weapon.full
        )
        if not (shares := self.shares_listed(event)):
            return told
        dunk = next((card for card in event.cards if self._view.catalog[card].kind is Kind.DUNK), None)
        is_short = dunk and sum(self.shares(event).values()) < event.worth
        why_short = self._words("cafe-dry-is-nothing", card=self._looks[dunk].name) if dunk and is_short else None
        return join(" ", (told, self._words("cafe-shares", shares=shares), why_short))

    def shares(self, event: events.Hit) -> dict[Seat, int]:
        return shares_of(self._view, event.attacker, event.cards) if event.kind is Kind.SPLIT else {}

    def shares_listed(self, event: events.Hit) -> Html:
        """With no plus sign, since whoever lost the set gets a share too."""
        shares = self.shares(event).items()
        return join(", ", [self._words("cafe-share", name=self.whom(seat), points=str(n)) for seat, n in shares])

    def _card(self, card: CardId) -> str:
        return self._looks[card].full

    def who(self, seat: Seat) -> str:
        return self._words("you") if seat == self._view.seat else self._names.full[seat]

    def whom(self, seat: Seat) -> str:
        return self._words.plain("you-object") if seat == self._view.seat else self._names.full[seat]
