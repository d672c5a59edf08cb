"""The table and the hand."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from engine.core import Event, Move, Seat
from engine.trio.game import NOTES
from engine.trio.notes import latest_reveals, notes
from engine.trio.state import COPIES, LUCKY, connections
from engine.trio.view import TrioView
from locales import Html, join
from tgbot.pictures.spec import Drawing, HandStrip, Nameplate
from tgbot.screens.game import GameScreens, Offer, Turn
from tgbot.screens.games.trio import keyboard, picture
from tgbot.screens.games.trio.keyboard import ENDS
from tgbot.screens.games.trio.notes import Pencilled, ends_in_words, pencil, place_in_words
from tgbot.screens.games.trio.reveals import Reveals
from tgbot.screens.kit.screen import Rows, dotted, lines


class Screens(GameScreens[TrioView]):
    def board(self) -> Html:
        # Letters, so that a place is never mistaken for a card's number.
        places = [place_in_words(self._notes, place) for place, down in enumerate(self.view.face_down) if down]
        return self.words("trio-center", places=" ".join(places)) if places else self.words("trio-center-empty")

    def standing(self, seat: Seat) -> Html:
        held = self.words("trio-held", count=self.view.hand_sizes[seat] + len(self._face_up_from(seat)))
        return dotted(
            held, ends_in_words(self.words, self._notes, seat), self.trophies(seat) if self.view.trios[seat] else None
        )

    def trophies(self, seat: Seat) -> Html:
        trios = self.view.trios[seat]
        if not trios:
            return self.words("trio-no-trios")
        return self.words("trio-trios", count=len(trios), numbers=self.words.listing(map(str, trios)))

    def cards(self) -> Html:
        numbers = " · ".join(map(str, self._own_cards()))
        return self.words("hand-cards", cards=numbers) if numbers else self.words("hand-empty")

    def advice(self) -> Html:
        """The goal; or, once somebody is one trio from it, who and with what."""
        view, words = self.view, self.words
        close = [seat for seat in range(len(view.trios)) if picture.wins_with(view, seat)]
        if not close:
            return words("trio-goal-spicy" if view.spicy else "trio-goal-simple")
        if not view.spicy:
            return words("trio-goal-one-more", names=words.listing(self._whom(seat) for seat in close))
        needs = [
            words("trio-needs", name=self._whom(seat), numbers=self._either(picture.wins_with(view, seat)))
            for seat in close
        ]
        return words("trio-goal-connected", needs=join("; ", needs))

    def explanation(self) -> Html:
        return lines(
            self.cards(),
            self.words("trio-explanation"),
            self.words("trio-explanation-spicy" if self.view.spicy else "trio-explanation-simple"),
            self.words("trio-explanation-notes" if self.keeps_notes() else "trio-explanation-latest"),
        )

    def question(self) -> Html:
        face_up = self.view.face_up
        if not face_up:
            return self.words("trio-question-first")
        return self.words("trio-question-more", count=COPIES - len(face_up), number=str(face_up[0].number))

    def verdict(self) -> Html | None:
        trios = self.view.trios[self.view.winners[0]]
        if LUCKY in trios:
            return self.words("trio-won-by-sevens")
        pair = next(((a, b) for a, b in combinations(trios, 2) if b in connections(a)), None)
        if not self.view.spicy or pair is None:
            return self.words("trio-won-by-three")
        low, high = sorted(pair)
        return self.words("trio-won-by-connection", sum=f"{low} + {high}" if low + high == LUCKY else f"{high} − {low}")

    def tip(self) -> Html | None:
        return None if keyboard.is_its_own_legend(self.words, self.names.full) else self.words("trio-legend")

    def tell(self, event: Event) -> Html | None:
        return self._reveals.tell(event)

    def tell_turn(self, turn: Turn) -> Html:
        return self._reveals.in_full(turn)

    def outcome(self, turn: Turn) -> Html:
        return self._reveals.outcome(turn)

    def in_brief(self, turn: Turn) -> Html:
        return self._reveals.in_brief(turn)

    def in_fewest_words(self, turn: Turn) -> Html | None:
        return self._reveals.in_fewest_words(turn)

    def detail(self, turn: Turn) -> Html | None:
        return self._reveals.detail(turn)

    def touches(self, turn: Turn) -> bool:
        return self._reveals.taken(turn) > 0

    def recalled(self, turns: Sequence[Turn], *, slow: bool) -> Sequence[Turn]:
        """It is a game of memory, so only what whoever is on turn has not yet played after."""
        return [turn for turn in turns if turn[0].turn > self.view.turn - len(self.view.scores)]

    def keeps_notes(self) -> bool:
        return NOTES in self.modes

    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        return keyboard.rows(self.words, self.names.full, self.view, moves, offer, self._notes)

    def hand_picture(self) -> Drawing:
        return HandStrip(
            tuple(picture.face_of(self.view, number) for number in self._own_cards()), self.words.plain("hand-empty")
        )

    def table_picture(self, nameplates: Sequence[Nameplate]) -> Drawing:
        return picture.table_picture(self.words, self.view, nameplates, self._notes or self._latest_reveals())

    def standings_picture(self, nameplates: Sequence[Nameplate], order: Sequence[Seat]) -> Drawing:
        return picture.result_picture(self.words, self.view, nameplates, order)

    @cached_property
    def _reveals(self) -> Reveals:
        return Reveals(self.words, self.names, self.view)

    @cached_property
    def _notes(self) -> Pencilled:
        return pencil(notes(len(self.view.scores), self.steps)) if self.keeps_notes() else {}

    def _latest_reveals(self) -> Pencilled:
        """They are hard to read as a list, so the picture has them too."""
        view, seats = self.view, len(self.view.scores)
        if view.waiting is None:
            return {}
        first_turn = view.turn - seats + (view.seat != view.waiting)  # a lap, and on turn their own last too
        return pencil(latest_reveals(seats, self.steps, first_turn))

    def _either(self, numbers: Sequence[int]) -> Html:
        *most, last = map(str, numbers)
        return self.words("either", most=", ".join(most), last=last) if most else Html(last)

    def _whom(self, seat: Seat) -> str:
        return self.words("you-object") if seat == self.view.seat else self.names.full[seat]

    def _own_cards(self) -> list[int]:
        """With those that are face up, so that a reveal does not change the hand."""
        return sorted([*self.view.hand, *self._face_up_from(self.view.seat)])

    def _face_up_from(self, seat: Seat | None) -> list[int]:
        return [card.number for card in self.view.face_up if card.source in ENDS and card.where == seat]
