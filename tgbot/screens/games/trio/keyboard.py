"""A button for every end of a hand and every place in the centre. None ever moves, so a double tap hits the same."""

from collections.abc import Sequence
from string import ascii_uppercase

from engine.core import Move, Seat
from engine.trio.view import TrioView
from locales import Words
from tgbot.screens.game import Offer
from tgbot.screens.games.trio.notes import Pencilled, with_note
from tgbot.screens.kit.buttons import clip, room_for, width
from tgbot.screens.kit.screen import Button, Rows

ENDS = ("low", "high")
MOST_IN_A_ROW = 8
SEATS_WITH_A_ROW_EACH, SEATS_A_ROW = 4, 3


def _is_roomy(view: TrioView) -> bool:
    return len(view.scores) <= SEATS_WITH_A_ROW_EACH


def is_its_own_legend(words: Words, names: Sequence[str]) -> bool:
    """Whether the buttons have room to say "lowest" and "highest" beside the arrows."""
    return _wording(words, names) == ""


def _wording(words: Words, names: Sequence[str]) -> str:
    """The ending of the labels' keys."""

    def fits(wording: str) -> bool:
        labels = (words.plain(f"trio-button-{which}{wording}", name=name) for which in ENDS for name in names)
        return len(names) <= SEATS_WITH_A_ROW_EACH and all(width(label) <= room_for(2) for label in labels)

    return next(filter(fits, ("", "-plain")), "-tight")


def rows(
    words: Words, names: Sequence[str], view: TrioView, moves: Sequence[Move], offer: Offer, notes: Pencilled
) -> Rows:
    seats, wording = range(len(view.scores)), _wording(words, names)

    def button(label: str, move: Move) -> Button:
        return offer.move(label, move) if move in moves else offer.spent(label)

    def end(which: str, seat: Seat) -> Button:
        key = f"trio-button-my-{which}" if seat == view.seat else f"trio-button-{which}"
        label = (
            words.plain(key + wording, name=names[seat]) if view.hand_sizes[seat] else words.plain("trio-button-gone")
        )
        room = room_for(2 if _is_roomy(view) else SEATS_A_ROW)
        noted = f"{label} ({note})" if (note := notes.get((which, seat))) else label
        return button(noted if width(noted) <= room else clip(label, room), f"{which} {seat}")

    def center(place: int) -> Button:
        shown = next((card.number for card in view.face_up if (card.source, card.where) == ("center", place)), None)
        label = ascii_uppercase[place] if view.face_down[place] else words.plain("trio-button-gone")
        noted = with_note(label, notes.get(("center", place)))
        label = noted if width(noted) <= room_for(places_a_row) else label
        return offer.spent(str(shown)) if shown else button(label, f"center {place}")

    count = len(view.face_down)
    half = count if count <= MOST_IN_A_ROW else (count + 1) // 2
    places_a_row = half if _is_roomy(view) else min(MOST_IN_A_ROW, count + len(offer.footer))
    places = [center(place) for place in range(len(view.face_down))]
    if _is_roomy(view):
        ends = [[end(which, seat) for which in ENDS] for seat in seats]
        return [*ends, places[:half], places[half:]]
    groups = [seats[at : at + SEATS_A_ROW] for at in range(0, len(seats), SEATS_A_ROW)]
    signs = [one._replace(label=one.label.split()[0]) for one in offer.footer]
    return [
        *([end(which, seat) for seat in group] for which in ENDS for group in groups),
        *([[*places, *signs]] if len(places) + len(signs) <= MOST_IN_A_ROW else [places]),
    ]
