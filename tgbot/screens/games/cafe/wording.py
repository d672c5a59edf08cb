"""Seats, cards, sets and points as parts of a sentence, for one reader."""

from collections import Counter
from collections.abc import Iterable

from engine.cafe.cards import CardId, Kind, Set
from engine.cafe.view import CafeView
from engine.core import Seat
from locales import Html, Words, join
from tgbot.screens.games.cafe.cards import looks_of
from tgbot.screens.kit.names import Names


class Wording:
    def __init__(self, words: Words, names: Names, view: CafeView) -> None:
        self.words, self.names, self.view = words, names, view
        self.looks = looks_of(words, view.catalog)

    def who(self, seat: Seat) -> str:
        """Names a seat at the start of a sentence."""
        return self.words("you") if seat == self.view.seat else self.names.full[seat]

    def whom(self, seat: Seat) -> str:
        return self.words("you-object") if seat == self.view.seat else self.names.whom[seat]

    def card(self, card: CardId) -> str:
        return self.looks[card].name

    def in_order(self, cards: Iterable[CardId]) -> list[CardId]:
        return sorted(cards, key=list(self.looks).index)

    def set_of(self, seat: Seat, sweet: CardId) -> Html:
        """Returns "o seu Pudim" or "a Paçoca da Vovó"."""
        look = self.looks[sweet]
        if seat == self.view.seat:
            return self.words("cafe-yours", id=look.id_in_words, card=look.name)
        return self.words("cafe-theirs", id=look.id_in_words, card=look.name, of=self.names.of[seat])

    def points(self, points: int) -> Html:
        return self.words("cafe-points", count=abs(points), number=str(points).replace("-", "\N{MINUS SIGN}"))

    def lack_of_a_drink(self, cards: Set) -> Html | None:
        """Says why a set is worth less than the numbers on its cards, if it is."""
        catalog = self.view.catalog
        is_dry = catalog[cards[-1]].kind is Kind.DUNK and not catalog.holds(cards, Kind.DRINK)
        return self.words("cafe-counts-nothing", card=self.card(cards[-1])) if is_dry else None

    def dealt_out(self, splitter: Seat, cards: Set) -> dict[Seat, list[CardId]]:
        """Returns the cards of a split that each seat gets."""
        dealt: dict[Seat, list[CardId]] = {}
        for step, card in enumerate(reversed(cards)):
            dealt.setdefault((splitter + step) % len(self.view.scores), []).append(card)
        return dealt

    def shares(self, splitter: Seat, cards: Set) -> dict[Seat, int]:
        """Each card of a split is locked alone, so the shares may come to less than the set was worth."""
        worth = self.view.catalog.worth
        return {seat: sum(worth((card,)) for card in own) for seat, own in self.dealt_out(splitter, cards).items()}

    def own_share(self, rival: Seat) -> int:
        """Returns what the reader would get by splitting the rival's top set."""
        assert self.view.seat is not None
        return self.shares(self.view.seat, self.view.tableaus[rival].stack[-1])[self.view.seat]


def counted(names: Iterable[str]) -> list[Html]:
    """Names each kind of card once, with its number if there are several."""
    return [join(" \N{MULTIPLICATION SIGN}", (name, str(n) if n > 1 else None)) for name, n in Counter(names).items()]
