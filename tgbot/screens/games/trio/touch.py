"""Trio on the touch table. It shows of the past what the chat's picture shows, and no more."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from engine.core import Move
from engine.position import Position
from engine.steps import Step
from engine.trio.events import Collected, Revealed
from engine.trio.game import NOTES
from engine.trio.reveals import CENTER, Reveals, Slot, lift, read_reveals
from engine.trio.state import LUCKY
from engine.trio.view import TrioView
from locales import Html
from tgbot.pictures.frames import number_colour
from tgbot.pictures.spec import Nameplate, TrioCard, TrioSeat, TrioTable
from tgbot.screens.games.seating import ending_with
from tgbot.screens.games.trio import picture
from tgbot.screens.touch.game import Frame, Json, TouchGame, TouchOffer

SEATS_WITH_ROOM = 5  # With more, a seat takes the shorter words for what would win.


class Touch(TouchGame[TrioView]):
    def faces(self) -> dict[str, Json]:
        return {str(number): self._face(number) for number in picture.in_play(self.view)}

    def table(self) -> Json:
        drawn = self.screens.table_picture(self._nameplates)
        assert isinstance(drawn, TrioTable)
        return self._table(drawn)

    def earlier_table(self) -> Json:
        return self._table(picture.table_picture(self.words, self.view, self._nameplates)) | {"earlier": True}

    def open_table(self, deal: Position) -> Json:
        table = self.earlier_table()
        del table["earlier"]
        dealt = {CENTER: deal.state.center} | {seat: deal.view(seat).hand for seat in range(len(self.view.scores))}
        numbers = {_key((holder, at)): number for holder, some in dealt.items() for at, number in enumerate(some)}
        for card in _cards_in(table):
            card["note"] = None if "face" in card else str(numbers[card["key"]])
        return table

    def tip(self) -> Html | None:
        view = self.view
        if view.waiting == view.seat:
            last = view.face_up[-1] if view.face_up else None
            is_from_a_rival = last and last.source != "center" and last.where != view.seat
            return self.words("trio-touch-tip-next") if is_from_a_rival else None
        return self.words("trio-touch-tip-miss") if 0 < view.turn <= len(view.scores) else None

    def frames(self, before: Self, step: Step) -> list[Frame]:
        """The card that ends a turn is seen face up, beside the others, before they go back or are won."""
        revealed, *ending = step.events
        assert isinstance(revealed, Revealed)
        if not ending:
            return [Frame(cue="match" if before.view.face_up else "flip")]
        table = before.earlier_table()
        key = _key(lift(list(before._seen.held), revealed.card.source, revealed.card.where))
        next(card for card in _cards_in(table) if card["key"] == key).update(face=str(revealed.card.number), up=True)
        if isinstance(ending[0], Collected):
            return [Frame(table, "trio"), Frame(cue="gain" if step.seat == self.view.seat else "settle")]
        return [Frame(table, "miss"), Frame(cue="draw")]

    def offer(self, move: Move) -> TouchOffer:
        source, where = move.split()
        say, at = self.words.plain, int(where)
        target = _key(lift(list(self._seen.held), source, at))
        if source == "center":
            return TouchOffer(say("trio-touch-center", place=picture.LETTERS[at]), target=target)
        whose = "mine" if at == self.view.seat else "of"
        label = say(f"trio-button-{source}-{whose}", of=self.names.of[at])
        return TouchOffer(label, target=target, tag=say("picture-lowest" if source == "low" else "picture-highest"))

    def question(self) -> Html:
        return self.screens.question() if self.view.face_up else self.words("trio-touch-turn")

    def help(self) -> Sequence[Html]:
        aim = self.words("trio-explanation-spicy" if self.view.spicy else "trio-explanation-simple")
        return [aim, self.words("trio-touch-help", highest=picture.in_play(self.view)[-1]), self._about_notes()]

    @cached_property
    def _seen(self) -> Reveals:
        return read_reveals(len(self.view.scores), self.screens.steps, span=0)

    @property
    def _nameplates(self) -> list[Nameplate]:
        return [Nameplate("", "")] * len(self.view.scores)

    def _table(self, drawn: TrioTable) -> Json:
        """Each card's key is its place as it was dealt, which says nothing of its number."""
        count, reader = len(self.view.scores), self.view.seat
        others = [seat for seat in ending_with(reader, count) if seat != reader]
        seats: dict[int | None, TrioSeat | None] = dict(zip(others, drawn.seats, strict=True))
        seats[reader] = drawn.open_seat
        center = [
            {"letter": letter, "card": card and _card((CENTER, place), card)}
            for place, (letter, card) in enumerate(drawn.center)
        ]
        return {"seats": [self._seat(seat, seats[seat]) for seat in range(count)], "center": center}

    def _seat(self, seat: int, drawn: TrioSeat | None) -> Json:
        assert drawn is not None
        cards = [_card((seat, place), card) for place, card in zip(self._seen.hands[seat], drawn.cards, strict=True)]
        trios = [
            [{"key": _key(slot), "face": str(number)} for slot, won in self._seen.won.items() if won == number]
            for number in self.view.trios[seat]
        ]
        wordings = drawn.needs[1:] if len(self.view.scores) > SEATS_WITH_ROOM else drawn.needs
        return {"cards": cards, "trios": trios, "needs": next(iter(wordings), "")}

    def _face(self, number: int) -> Json:
        corners = picture.face_of(self.view, number).corners
        key = "trio-touch-seven" if number == LUCKY else "trio-touch-linked" if corners else "trio-touch-number"
        about = self.words(key, number=number, others=self.words.listing(corners or [""]))
        return {"name": str(number), "colour": number_colour(str(number)), "corners": corners, "about": about}

    def _about_notes(self) -> Html:
        return self.words("trio-touch-about-notes" if NOTES in self.screens.modes else "trio-touch-about-labels")


def _cards_in(table: Json) -> list[Json]:
    central = (place["card"] for place in table["center"] if place["card"])
    return [*(card for seat in table["seats"] for card in seat["cards"]), *central]


def _key(slot: Slot) -> str:
    return "{}.{}".format(*slot)


def _card(slot: Slot, card: TrioCard) -> Json:
    if card.face:
        return {"key": _key(slot), "face": card.face.title, "up": card.face_up}
    return {"key": _key(slot), "note": card.note.text} if card.note else {"key": _key(slot)}
