"""A turn's reveals as one sentence."""

from collections import Counter
from collections.abc import Sequence

from engine.core import Event, Seat
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.state import FaceUp
from locales import Html, Words, join
from tgbot.pictures.spec import Act, Tone
from tgbot.screens.game import Told, Turn
from tgbot.screens.games.trio.keyboard import ENDS
from tgbot.screens.games.trio.picture import LETTERS
from tgbot.screens.kit.names import Names


class Story:
    def __init__(self, words: Words, names: Names, reader: Seat | None) -> None:
        self._words, self._names, self._reader = words, names, reader

    def tell(self, event: Event) -> Html | None:
        match event:
            case Revealed(seat, card):
                return self._turned(seat, [card])
            case Collected(_, number):
                return self._words("trio-collected", number=number)
            case Missed():
                return self._words("trio-missed")
        return None

    def tell_turn(self, turn: Turn) -> Told:
        say, seat, ending = self._words, turn[0].seat, turn[-1].events[-1]
        cards = [event.card for step in turn for event in step.events if isinstance(event, Revealed)]
        if isinstance(ending, Missed):
            missed = join(" ", (self._turned(seat, cards), say("trio-missed")))
            numbers = say.listing(str(card.number) for card in cards)
            return Told(missed, acts=[(seat, Act(say.plain("trio-act-missed", numbers=numbers)))])
        if not isinstance(ending, Collected):
            return Told(
                self._turned(seat, cards), acts=[(seat, Act(say.plain("trio-act-looking", number=cards[0].number)))]
            )
        number = ending.number
        sources = Counter((card.source, card.where) for card in cards)
        listed = say.listing(self._source(*source, seat, count, is_won=True) for source, count in sources.items())
        losers = Counter(card.where for card in cards if card.source in ENDS and card.where != seat)
        losses = [
            (one, Act(say.plain("trio-act-lost", count=n, number=number), Tone.LOSS)) for one, n in losers.items()
        ]
        return Told(
            say("trio-made", name=self.who(seat), number=number, sources=listed),
            touches=self._reader == seat or self._reader in losers,
            acts=[(seat, Act(say.plain("trio-act-made", number=number), Tone.GAIN)), *losses],
        )

    def _turned(self, seat: Seat, cards: Sequence[FaceUp]) -> Html:
        """A second card from one end of a hand is "the 2nd lowest", since the first is still lying face up."""
        say, reveals = self._words, []
        for at, card in enumerate(cards):
            nth = sum((one.source, one.where) == (card.source, card.where) for one in cards[: at + 1])
            source = self._source(card.source, card.where, seat, nth=nth)
            told = say("trio-revealed", source=source, number=card.number)
            is_the_readers = card.source in ENDS and card.where == self._reader != seat
            reveals.append(say("heading", text=told) if is_the_readers else told)
        return say("trio-turned", name=self.who(seat), reveals=say.listing(reveals))

    def _source(
        self, source: str, where: int, turner: Seat, count: int = 1, nth: int = 1, *, is_won: bool = False
    ) -> Html:
        """In Portuguese "sua" could mean the turner's too, so it is used only when the reader turns their own."""
        if source not in ENDS:
            return self._words("trio-from-center", place=LETTERS[where])
        if where != self._reader:
            whose = "own" if where == turner else "theirs"
        else:
            whose = "yours" if where == turner else "taken" if is_won else "you"
        end = self._words(f"trio-end-{source}", count=count, nth=nth)
        return self._words(f"trio-from-{whose}", end=end, of=self._names.of[where], count=count)

    def who(self, seat: Seat) -> str:
        return self._words("you") if seat == self._reader else self._names.full[seat]
