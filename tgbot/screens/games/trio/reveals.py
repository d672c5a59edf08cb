"""A turn's reveals in words: the fuller the table, the fewer."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from engine.core import Event, Seat
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.state import FaceUp
from engine.trio.view import TrioView
from locales import Html, Words, join
from tgbot.screens.game import Turn
from tgbot.screens.games.trio.keyboard import ENDS
from tgbot.screens.kit.names import Names
from tgbot.screens.measure import count_lines

SEATS_IN_WORDS, SEATS_WITH_A_VERB = 3, 4
NO_BREAK = "\N{NO-BREAK SPACE}"


class Reveals:
    def __init__(self, words: Words, names: Names, view: TrioView) -> None:
        self._words, self._names, self._seat = words, names, view.seat
        self._is_in_words = len(view.scores) <= SEATS_IN_WORDS
        self._has_a_verb = len(view.scores) <= SEATS_WITH_A_VERB

    def tell(self, event: Event) -> Html | None:
        match event:
            case Revealed(seat, card):
                return self._revealed(card, self._aside(self._source(card, seat)))
            case Collected(_, number):
                return self._words("trio-collected", number=str(number))
            case Missed():
                return self._words("trio-missed")
        return None

    def in_full(self, turn: Turn) -> Html:
        reveals = join(", ", [join(" ", map(self.tell, step.events)) for step in turn])
        return self._words("trio-turn", name=self._who(turn[0].seat), reveals=reveals)

    def outcome(self, turn: Turn) -> Html:
        words, seat, cards = self._words, turn[0].seat, _cards(turn)
        sources = [self._source(card, seat) if self._is_in_words else self._arrow(card) for card in cards]
        if _is_won(turn):
            return join(" ", (self._made(turn), self._aside(self._counted(sources))))
        reveals = [
            self._revealed(card, self._aside(source) if self._is_in_words else source)
            for card, source in zip(cards, sources, strict=True)
        ]
        told = join(NO_BREAK, (join(", ", reveals), *map(self.tell, turn[-1].events[1:])))
        return words("trio-turned" if self._has_a_verb else "trio-turn", name=self._who(seat), reveals=told)

    def in_brief(self, turn: Turn) -> Html:
        if _is_won(turn):
            return join(" ", (self._made(turn), self._aside(self._arrows(turn))))
        named = self._words("trio-turn", name=self._who(turn[0].seat), reveals=self._listed(turn))
        return join(NO_BREAK, (named, *map(self.tell, turn[-1].events[1:])))

    def in_fewest_words(self, turn: Turn) -> Html | None:
        return self._trio_in_one_line(turn) or self._made(turn) if _is_won(turn) else None

    def detail(self, turn: Turn) -> Html | None:
        return self.in_brief(turn) if _is_won(turn) and not self._trio_in_one_line(turn) else None

    def taken(self, turn: Turn) -> int:
        """How many of the reader's cards went into somebody else's trio."""
        if turn[0].seat == self._seat or not _is_won(turn):
            return 0
        return sum(card.source in ENDS and card.where == self._seat for card in _cards(turn))

    def _trio_in_one_line(self, turn: Turn) -> Html | None:
        """With where its cards came from, since those hands have new ends. A loss needs its line to say so."""
        shared = {"name": self._who(turn[0].seat), "number": str(_cards(turn)[0].number), "sources": self._arrows(turn)}
        wordings = (self._words(key, **shared) for key in ("trio-made-brief", "trio-made-tight"))
        return None if self.taken(turn) else next((one for one in wordings if count_lines(one) == 1), None)

    def _made(self, turn: Turn) -> Html:
        number = str(_cards(turn)[0].number)
        return self._words("trio-made", name=self._who(turn[0].seat), number=number, taken=self.taken(turn))

    def _revealed(self, card: FaceUp, source: Html) -> Html:
        return self._words("trio-revealed", number=str(card.number), source=source)

    def _arrows(self, turn: Turn) -> Html:
        cards = _cards(turn)
        return self._counted([self._arrow(c) if c.source in ENDS else Html(ascii_uppercase[c.where]) for c in cards])

    def _listed(self, turn: Turn) -> Html:
        return join(", ", [self._revealed(card, self._arrow(card)) for card in _cards(turn)])

    def _counted(self, sources: Sequence[Html]) -> Html:
        counts = Counter(sources).items()
        return join(", ", [join(NO_BREAK, (source, f"×{count}" if count > 1 else None)) for source, count in counts])

    def _arrow(self, card: FaceUp) -> Html:
        if card.source not in ENDS:
            return self._words("trio-from-center-brief", place=ascii_uppercase[card.where])
        owner = self._words("you-object") if card.where == self._seat else self._names.full[card.where]
        return self._words(f"trio-from-{card.source}-brief", name=owner)

    def _source(self, card: FaceUp, turner: Seat) -> Html:
        """In Portuguese "sua" could be the turner's too, so it is kept for the reader's own turn."""
        if card.source not in ENDS:
            return self._words("trio-from-center", place=ascii_uppercase[card.where])
        if card.where == self._seat:
            return self._words(f"trio-from-{'my' if turner == self._seat else 'your'}-{card.source}")
        return self._words(f"trio-from-{card.source}", name=self._names.full[card.where])

    def _aside(self, source: Html) -> Html:
        return Html(f"({source})")

    def _who(self, seat: Seat) -> str:
        return self._words("you") if seat == self._seat else self._names.full[seat]


def _is_won(turn: Turn) -> bool:
    return any(isinstance(event, Collected) for event in turn[-1].events)


def _cards(turn: Turn) -> list[FaceUp]:
    return [event.card for step in turn for event in step.events if isinstance(event, Revealed)]
