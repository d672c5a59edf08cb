"""Trio's table and hand in words, and the parts that say the rest."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from engine.core import Event, Move, Seat
from engine.trio.game import NOTES
from engine.trio.notes import inner_reveals, latest_reveals, notes
from engine.trio.state import COPIES, LUCKY, connections, numbers_in_play
from engine.trio.view import TrioView
from locales import Html, join
from tgbot.pictures.spec import Drawing, Face, Nameplate
from tgbot.screens.game import TURNS_WITH_A_TIP, GameScreens, Offer, Told, Turn
from tgbot.screens.games.trio import keyboard, picture
from tgbot.screens.games.trio.keyboard import ENDS
from tgbot.screens.games.trio.notes import Notes, in_words, pencil
from tgbot.screens.games.trio.story import Story
from tgbot.screens.kit.screen import Rows, lines


class Screens(GameScreens[TrioView]):
    def board(self) -> Html:
        def named(place: int) -> str:
            letter, note = picture.LETTERS[place], self._notes.get(("center", place))
            return self.words("trio-place-noted", place=letter, note=in_words(self.words, note)) if note else letter

        places = [named(place) for place, is_down in enumerate(self.view.face_down) if is_down]
        return (
            self.words("trio-center", places=self.words.listing(places)) if places else self.words("trio-center-empty")
        )

    def standing(self, seat: Seat) -> Html:
        view, words = self.view, self.words
        known = [(end, note) for end in ENDS if (note := self._notes.get((end, seat)))]
        parts = (
            words("trio-held", count=view.hand_sizes[seat] + len(self._face_up_from(seat))),
            *(words(f"trio-known-{end}", note=in_words(words, note)) for end, note in known),
            self.trophies(seat) if view.trios[seat] else None,
            self._needs(seat),
        )
        return join("; ", parts)

    def trophies(self, seat: Seat) -> Html:
        trios = self.view.trios[seat]
        if not trios:
            return self.words("trio-no-trios")
        return self.words("trio-trios", count=len(trios), numbers=self.words.listing(map(str, trios)))

    def cards(self) -> Html:
        """Includes those that lie face up, so that a reveal does not change the hand."""
        numbers = sorted([*self.view.hand, *self._face_up_from(self.view.seat)])
        return (
            self.words("hand-cards", cards=self.words.listing(map(str, numbers)))
            if numbers
            else self.words("hand-empty")
        )

    def question(self) -> Html:
        face_up = self.view.face_up
        if not face_up:
            return self.words("trio-question-first")
        number, hand = face_up[0].number, self.view.hand
        if number in hand and number not in (hand[0], hand[-1]):
            return lines(self.words("trio-out-of-reach", number=number), self.words("trio-question-first"))
        return self.words("trio-question-more", count=COPIES - len(face_up), number=number)

    def tip(self) -> Html | None:
        if self.view.turn >= TURNS_WITH_A_TIP * len(self.view.scores):
            return None
        if self.view.face_up:
            return self.words("trio-tip-more")
        has_played, dashed = self.view.turn >= len(self.view.scores), "notes" if NOTES in self.modes else "remember"
        return lines(
            None if has_played else self.words("trio-tip-first"),
            join(" ", (self.words(f"trio-tip-{dashed}"), self._bound_explained())) if self.view.turn else None,
        )

    def explanation(self) -> Sequence[Html]:
        return [
            self.words("trio-explanation-spicy" if self.view.spicy else "trio-explanation-simple"),
            Html(""),
            self.words("trio-explanation", highest=numbers_in_play(len(self.view.scores))[-1]),
            Html(""),
            self.words("trio-explanation-notes" if NOTES in self.modes else "trio-explanation-latest"),
        ]

    def verdict(self) -> Html | None:
        winner = self.view.winners[0]
        trios, name = self.view.trios[winner], self._story.who(winner)
        if LUCKY in trios:
            return self.words("trio-won-by-sevens", name=name)
        pair = next(((a, b) for a, b in combinations(trios, 2) if b in connections(a)), None)
        if not self.view.spicy or pair is None:
            return self.words("trio-won-by-three", name=name)
        low, high = sorted(pair)
        seven = f"{low} + {high}" if low + high == LUCKY else f"{high} − {low}"
        return self.words("trio-won-by-connection", name=name, sum=seven)

    def tell(self, event: Event) -> Html | None:
        return self._story.tell(event)

    def tell_turn(self, turn: Turn) -> Told:
        return self._story.tell_turn(turn)

    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        return keyboard.rows(self.words, self.names, self.view, moves, offer)

    def best_cards(self, seat: Seat) -> tuple[Face, ...]:
        return tuple(picture.face_of(self.view, number) for number in reversed(self.view.trios[seat]))

    def hand_picture(self) -> Drawing:
        return picture.hand_picture(self.words, self.view)

    def table_picture(self, nameplates: Sequence[Nameplate]) -> Drawing:
        seats, since = len(self.view.scores), self._first_turn_told()
        ends = self._notes or latest_reveals(seats, self.steps, since)
        inner = inner_reveals(seats, self.steps, 0 if NOTES in self.modes else since)
        return picture.table_picture(self.words, self.view, nameplates, pencil(ends), inner)

    @cached_property
    def _story(self) -> Story:
        return Story(self.words, self.names, self.view.seat)

    @cached_property
    def _notes(self) -> Notes:
        return notes(len(self.view.scores), self.steps) if NOTES in self.modes else {}

    def _bound_explained(self) -> Html | None:
        """Explains a note that is on the table. The reader's own cards have none."""
        shown = (note for (end, at), note in pencil(self._notes).items() if end == "center" or at != self.view.seat)
        bound = next((note[1:] for note in shown if note.startswith("≥")), None)
        return self.words("trio-tip-at-least", number=bound) if bound else None

    def _first_turn_told(self) -> int:
        """The story tells a lap, and on turn the reader's own last turn too. A finished match has no notes."""
        view = self.view
        return view.turn + 1 if view.waiting is None else view.turn - len(view.scores) + (view.seat != view.waiting)

    def _needs(self, seat: Seat) -> Html | None:
        if self.view.winners or not (numbers := picture.wins_with(self.view, seat)):
            return None
        if not self.view.spicy:
            return self.words("trio-needs-any")
        *most, last = map(str, numbers)
        return self.words("trio-needs", numbers=self.words("either", most=", ".join(most), last=last) if most else last)

    def _face_up_from(self, seat: Seat | None) -> list[int]:
        return [card.number for card in self.view.face_up if card.source in ENDS and card.where == seat]
