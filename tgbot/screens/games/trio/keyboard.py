"""A button for every end of a hand and every place in the centre. None ever moves, so a double tap hits the same."""

from collections.abc import Sequence

from engine.core import Move, Seat
from engine.trio.view import TrioView
from locales import Words
from tgbot.screens.game import Offer
from tgbot.screens.games.trio.picture import LETTERS
from tgbot.screens.kit.buttons import GROUP_ROW_WIDTH, ROW_WIDTH, room_for, width
from tgbot.screens.kit.names import Names, shortened
from tgbot.screens.kit.screen import Button, Rows

ENDS = ("low", "high")
ARROWS = {"low": "↓", "high": "↑"}
MOST_IN_A_ROW = 8
SEATS_WITH_NO_ROW_TO_SPARE = 6


def rows(words: Words, names: Names, view: TrioView, moves: Sequence[Move], offer: Offer) -> Rows:
    """Each hand has a row, with its lowest on the left, as in the picture.

    Where a name leaves no room for words, the rows have arrows, and the first spells them out.
    """
    count, room = len(view.scores), room_for(2, GROUP_ROW_WIDTH if view.seat is None else ROW_WIDTH)
    first = min(range(count), key=lambda seat: width(names.short[seat])) if view.seat is None else view.seat

    def button(label: str, move: Move) -> Button:
        return offer.move(label, move) if move in moves else offer.spent(label)

    def hand_row(seat: Seat) -> list[Button]:
        if not view.hand_sizes[seat]:
            return [offer.spent(words.plain("trio-button-gone"))] * 2
        whose = "mine" if seat == view.seat else "of" if is_roomy else "first" if seat == first else "other"
        keys = (f"trio-button-{end}-{whose}" if is_roomy else f"trio-arrow-{end}-{whose}" for end in ENDS)
        labels = (next_label(end, seat) or label(key, seat) for end, key in zip(ENDS, keys, strict=True))
        return [button(one, f"{end} {seat}") for end, one in zip(ENDS, labels, strict=True)]

    def next_label(end: str, seat: Seat) -> str | None:
        """An end that lies face up can be pressed again, for the card behind it."""
        nth = 1 + sum((card.source, card.where) == (end, seat) for card in view.face_up)
        if nth == 1:
            return None
        parts = {
            "end": words.plain(f"trio-end-{end}", count=1, nth=nth),
            "name": names.full[seat],
            "of": names.of[seat],
        }
        forms = ("mine",) if seat == view.seat else ("of", "name")
        in_words = (words.plain(f"trio-button-nth-{form}", **parts) for form in forms)
        key = "trio-button-next-mine" if seat == view.seat else "trio-button-next"
        return next((one for one in in_words if width(one) <= room), label(key, seat, arrow=ARROWS[end], nth=nth))

    def label(key: str, seat: Seat, **more: str | int) -> str:
        name = shortened(names.full[seat], room - width(words.plain(key, name="", of="", **more)))
        return words.plain(key, name=name, of=names.of[seat], **more)

    def center(place: int) -> Button:
        return button(LETTERS[place] if view.face_down[place] else words.plain("trio-button-gone"), f"center {place}")

    rivals = [of for seat, of in enumerate(names.of) if seat != view.seat]
    is_roomy = all(width(words.plain(f"trio-button-{end}-of", of=of)) <= room for end in ENDS for of in rivals)
    hands = [hand_row((first + step) % count) for step in range(count)]
    places = [center(place) for place in range(len(view.face_down))]
    if len(places) > MOST_IN_A_ROW:
        half = (len(places) + 1) // 2
        return [*hands, places[:half], places[half:]]
    return [*hands, [*places, *(offer.signs if count >= SEATS_WITH_NO_ROW_TO_SPARE else ())]]
