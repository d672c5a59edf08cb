"""A move as the label of a button. A number in one is what the reader gets for certain."""

from collections.abc import Iterator

from engine.cafe.cards import CardId, Kind
from engine.cafe.state import Attack, Challenge
from engine.core import Move, Seat
from tgbot.screens.games.cafe.cards import CUSTOM
from tgbot.screens.games.cafe.wording import Wording
from tgbot.screens.kit.buttons import fit


class Labels(Wording):
    def label(self, move: Move) -> str:
        return fit(*self._wordings(move))

    def in_full(self, move: Move) -> str:
        view, say = self.view, self.words.plain
        match move.split():
            case ["steal", rival, card] if card != view.tableaus[int(rival)].showing:
                wanted = next(self._sets(int(rival)))
                if view.catalog[card].kind is not Kind.CHEESE:
                    return say("cafe-move-steal-with", set=wanted, card=self.card(card))
                gain = f"+{view.catalog.worth((*view.tableaus[int(rival)].stack[-1], card))}"
                return say("cafe-move-steal-for-sure", set=wanted, card=self.card(card), gain=gain)
            case [Kind.SPLIT | Kind.JAM as kind, rival]:
                name = self.card(view.catalog.special(Kind(kind)) or "")
                return say(f"cafe-move-{kind}", set=next(self._sets(int(rival))), card=name)
            case ["discard", card]:
                return say("cafe-move-discard", card=self.card(card))
        return next(self._wordings(move))

    def loss(self) -> int:
        """Returns what the reader loses by letting the open attack land."""
        view, attack = self.view, self.view.dispute
        assert isinstance(attack, Attack)
        cards = view.tableaus[attack.asked].stack[-1]
        shares = self.shares(attack.attacker, cards) if attack.kind is Kind.SPLIT else {}
        return view.catalog.worth(cards) - shares.get(attack.asked, 0)

    def _wordings(self, move: Move) -> Iterator[str]:
        """Yields them from the fullest."""
        view, say = self.view, self.words.plain
        match move.split():
            case ["pair", sweet, other]:
                yield from self._laying("pair", sweet, other)
            case ["take", card]:
                yield from self._laying("take", view.pile[-1], card)
            case ["steal", rival, card] if view.catalog[card].kind is Kind.CHEESE:
                gain = f"+{view.catalog.worth((*view.tableaus[int(rival)].stack[-1], card))}"
                for owner in self._owners(int(rival)):
                    for one in self._callings(card):
                        yield say("cafe-button-steal-for-sure", of=owner, card=one, gain=gain)
                yield say(
                    "cafe-button-steal-with-short", name=self.names.short[int(rival)], card=self.looks[card].short
                )
            case ["steal", rival, card] if card != view.tableaus[int(rival)].showing:
                for owner in self._owners(int(rival)):
                    yield from (say("cafe-button-steal-with", of=owner, card=one) for one in self._callings(card))
                yield say(
                    "cafe-button-steal-with-short", name=self.names.short[int(rival)], card=self.looks[card].short
                )
            case ["jam", rival]:
                jam, worth = (
                    view.catalog.special(Kind.JAM) or "",
                    view.catalog.worth(view.tableaus[int(rival)].stack[-1]),
                )
                for owner in self._owners(int(rival)) if worth else ():
                    yield from (say("cafe-button-jam", of=owner, card=one, points=worth) for one in self._callings(jam))
                yield from (say("cafe-button-jam-short", of=one) for one in self._owners(int(rival)))
            case ["steal" | "split" as verb, rival, *_]:
                yield from (say(f"cafe-button-{verb}", set=one) for one in self._sets(int(rival)))
                yield from (say(f"cafe-button-{verb}-short", of=one) for one in self._owners(int(rival)))
            case ["rotten", rival]:
                cake = view.catalog.special(Kind.ROTTEN) or ""
                shared = {"points": str(-view.catalog[cake].value)}
                for owner in self._owners(int(rival)):
                    yield from (say("cafe-button-rotten", of=owner, card=one, **shared) for one in self._callings(cake))
                yield say("cafe-button-rotten-short", name=self.names.short[int(rival)], **shared)
            case ["close"] if view.seat is not None:
                yield say("cafe-button-close", points=sum(map(view.catalog.worth, view.tableaus[view.seat].stack)))
            case ["discard", card]:
                yield from (say("cafe-button-discard-card", card=one) for one in self._callings(card))
            case ["play", card]:
                yield from (say(f"cafe-button-play-{self._role()}", card=one) for one in self._callings(card))
            case ["yield"] if isinstance(view.dispute, Attack):
                yield say("cafe-button-yield-target", points=self.points(self.loss()))
            case ["yield"]:
                yield say(f"cafe-button-yield-{self._role()}")
            case [Kind.DODGE | Kind.REFLECT]:
                card = view.catalog.special(Kind(move)) or ""
                yield from (say(f"cafe-button-{move}", card=one) for one in self._callings(card))
            case _:
                yield say(f"cafe-button-{move}")

    def _laying(self, verb: str, first: CardId, second: CardId) -> Iterator[str]:
        say, worth = self.words.plain, self.view.catalog.worth((first, second))
        key = f"cafe-button-{verb}-{'same' if first == second else 'with'}"
        gain = f"+{worth}" if worth else say("cafe-button-no-points")
        for card in self._callings(first):
            yield from (say(key, card=card, other=other, gain=gain) for other in self._callings(second))
        yield say(f"cafe-button-{verb}-short", card=self.looks[first].short, other=self.looks[second].short, gain=gain)
        if first == second:
            yield say(f"cafe-button-{verb}-shortest", card=self.looks[first].short, gain=gain)

    def _sets(self, seat: Seat) -> Iterator[str]:
        look = self.looks[self.view.tableaus[seat].showing]
        for owner in self._owners(seat):
            if look.id_in_words != CUSTOM:
                yield self.words.plain("cafe-theirs", id=look.id_in_words, card=look.name, of=owner)
            yield from (self.words.plain("cafe-theirs-short", card=one, of=owner) for one in (look.name, look.short))

    def _owners(self, seat: Seat) -> tuple[str, str]:
        names = self.names
        return names.of[seat], names.of[seat].replace(names.full[seat], names.short[seat])

    def _callings(self, card: CardId) -> tuple[str, str]:
        return self.looks[card].name, self.looks[card].short

    def _role(self) -> str:
        dispute = self.view.dispute
        return "defender" if isinstance(dispute, Challenge) and dispute.defender == self.view.seat else "challenger"
