"""A turn's reveals in words, in as much room as there is."""

from collections.abc import Callable
from string import ascii_uppercase

from engine.core import Event, Seat
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.state import FaceUp
from engine.trio.view import TrioView
from locales import Html, Words, join
from tgbot.screens.game import Turn
from tgbot.screens.games.trio.keyboard import ENDS
from tgbot.screens.measure import count_lines
from tgbot.screens.names import MARKS, Names


class Reveals:
    def __init__(self, words: Words, names: Names, view: TrioView) -> None:
        self._words, self._names, self._seat = words, names, view.seat

    def tell(self, event: Event) -> Html | None:
        match event:
            case Revealed(_, card):
                return self._words("trio-revealed", number=str(card.number), source=self._source(card))
            case Collected(_, number):
                return self._words("trio-collected", number=str(number))
            case Missed():
                return self._words("trio-missed")
        return None

    def in_full(self, turn: Turn) -> Html:
        reveals = join(", ", [join(" ", map(self.tell, step.events)) for step in turn])
        return self._words("trio-turn", name=self._who(turn[0].seat), reveals=reveals)

    def with_arrows(self, turn: Turn) -> Html:
        return self._words("trio-turn", name=self._who(turn[0].seat), reveals=self._brief(turn, self._whom))

    def in_one_line(self, turn: Turn) -> Html:
        """Seats go by their marks: first the one that played, and only then those whose cards were seen."""
        if count_lines(told := self.with_arrows(turn)) == 1:
            return told
        mark = MARKS[turn[0].seat]
        if count_lines(told := self._words("trio-turn", name=mark, reveals=self._brief(turn, self._whom))) == 1:
            return told
        return self._words("trio-turn", name=mark, reveals=self._brief(turn, MARKS.__getitem__))

    def taken(self, turn: Turn) -> Html | None:
        won = next((event for event in turn[-1].events if isinstance(event, Collected)), None)
        count = sum(card.source in ENDS and card.where == self._seat for card in _cards(turn))
        if not won or not count:
            return None
        return self._words("trio-taken", name=self._who(turn[0].seat), number=str(won.number), count=count)

    def _brief(self, turn: Turn, called: Callable[[Seat], str]) -> Html:
        def reveal(card: FaceUp) -> Html:
            if card.source in ENDS:
                source = self._words(f"trio-from-{card.source}-brief", name=called(card.where))
            else:
                source = self._words("trio-from-center-brief", place=ascii_uppercase[card.where])
            return self._words("trio-revealed", number=str(card.number), source=source)

        is_won = any(isinstance(event, Collected) for event in turn[-1].events)
        ending = self._words("trio-collected-brief") if is_won else join("", map(self.tell, turn[-1].events[1:]))
        return join(" ", (join(", ", map(reveal, _cards(turn))), ending))

    def _source(self, card: FaceUp) -> Html:
        if card.source not in ENDS:
            return self._words("trio-from-center", place=ascii_uppercase[card.where])
        if card.where == self._seat:
            return self._words(f"trio-from-my-{card.source}")
        return self._words(f"trio-from-{card.source}", name=self._names.full[card.where])

    def _who(self, seat: Seat) -> str:
        return self._words("you") if seat == self._seat else self._names.full[seat]

    def _whom(self, seat: Seat) -> str:
        return self._words("you-object") if seat == self._seat else self._names.full[seat]


def _cards(turn: Turn) -> list[FaceUp]:
    return [event.card for step in turn for event in step.events if isinstance(event, Revealed)]
