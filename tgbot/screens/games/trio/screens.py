"""The table and the hand."""

from collections.abc import Sequence
from string import ascii_uppercase

from engine.core import Event, Move, Seat
from engine.position import Step
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.state import COPIES, FaceUp, connections
from engine.trio.view import TrioView
from locales import Html, join
from tgbot.pictures.spec import Face, Picture
from tgbot.screens.buttons import room_for, width
from tgbot.screens.game import GameScreens, Offer, Turn
from tgbot.screens.screen import Rows, dotted

CENTER_CARDS_A_ROW = 5
ENDS = ("low", "high")


class Screens(GameScreens[TrioView]):
    def board(self) -> Html:
        # Letters, so that a place is never mistaken for a card's number.
        places = [ascii_uppercase[place] for place, down in enumerate(self.view.face_down) if down]
        return self.words("trio-center", places=" ".join(places)) if places else self.words("trio-center-empty")

    def standing(self, seat: Seat) -> Html:
        held = self.words("trio-held", count=self.view.hand_sizes[seat])
        return dotted(held, self.trophies(seat) if self.view.trios[seat] else None)

    def trophies(self, seat: Seat) -> Html:
        trios = self.view.trios[seat]
        if not trios:
            return self.words("trio-no-trios")
        return self.words("trio-trios", count=len(trios), numbers=self.words.listing(map(str, trios)))

    def cards(self) -> Html:
        numbers = " · ".join(map(str, self._own_cards()))
        return self.words("hand-cards", cards=numbers) if numbers else self.words("hand-empty")

    def advice(self) -> Html | None:
        view = self.view
        mine = view.trios[view.seat] if view.seat is not None else ()
        taken = {number for trios in view.trios for number in trios}
        wanted = sorted({other for number in mine for other in connections(number)} - taken)
        if view.spicy and wanted:
            return self.words("trio-advice-connected", numbers=", ".join(map(str, wanted)))
        return self.words("trio-advice-spicy" if view.spicy else "trio-advice-simple")

    def question(self) -> Html:
        face_up = self.view.face_up
        if not face_up:
            return self.words("trio-question-first")
        return self.words("trio-question-more", count=COPIES - len(face_up), number=str(face_up[0].number))

    def tell(self, event: Event) -> Html | None:
        match event:
            case Revealed(_, card):
                return self.words("trio-revealed", number=str(card.number), source=self._source(card))
            case Collected(_, number):
                return self.words("trio-collected", number=str(number))
            case Missed():
                return self.words("trio-missed")
        return None

    def tell_turn(self, turn: Turn) -> Html:
        reveals = join(" → ", [join(" ", map(self.tell, step.events)) for step in turn])
        return self.words("trio-turn", name=self.names.full[turn[0].seat], reveals=reveals)

    def recalled(self, turns: Sequence[Turn], *, slow: bool) -> Sequence[Turn]:
        """It is a game of memory: this turn and two before it, or every seat's latest when days pass between them."""
        earlier = len(self.view.scores) if slow else 2
        return [turn for turn in turns if turn[0].turn >= self.view.turn - earlier]

    def toast(self, step: Step) -> Html | None:
        return join(" ", map(self.tell, step.events))

    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        holders = [seat for seat in range(len(self.view.scores)) if f"low {seat}" in moves]
        wordy = all(width(self._end_label(end, seat, "")) <= room_for(2) for seat in holders for end in ENDS)
        wording = "" if wordy else "-short"
        rows = [[offer.move(self._end_label(end, seat, wording), f"{end} {seat}") for end in ENDS] for seat in holders]
        center = [
            offer.move(self.words.plain("trio-button-center", place=letter), f"center {place}")
            for place, letter in enumerate(ascii_uppercase[: len(self.view.face_down)])
            if f"center {place}" in moves
        ]
        half = len(center) if len(center) <= CENTER_CARDS_A_ROW else (len(center) + 1) // 2
        return [*rows, center[:half], center[half:]]

    def hand_picture(self) -> Picture:
        return Picture(tuple((_face(number),) for number in self._own_cards()))

    def result_picture(self) -> Picture:
        trios = self.view.trios[self.view.winners[0]]
        return Picture(tuple((_face(number),) * COPIES for number in trios), self.words.plain("trio-result-heading"))

    def _own_cards(self) -> list[int]:
        """With those that are face up, so that a reveal does not change the hand."""
        view = self.view
        shown = [card.number for card in view.face_up if card.source in ENDS and card.where == view.seat]
        return sorted([*view.hand, *shown])

    def _source(self, card: FaceUp) -> Html:
        if card.source in ENDS:
            return self.words(f"trio-from-{card.source}", name=self.names.short[card.where])
        return self.words("trio-from-center", place=ascii_uppercase[card.where])

    def _end_label(self, end: str, seat: Seat, wording: str) -> str:
        if seat == self.view.seat:
            return self.words.plain(f"trio-button-my-{end}")
        return self.words.plain(f"trio-button-{end}{wording}", name=self.names.short[seat])


def _face(number: int) -> Face:
    return Face("number", "", str(number), corners=tuple(map(str, connections(number))))
