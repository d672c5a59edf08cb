"""What Trio's pictures show. They are made from a view, so no hidden card can reach them."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from engine.core import Seat
from engine.trio.state import LUCKY, connections, numbers_in_play
from engine.trio.view import TrioView
from locales import Words
from tgbot.pictures.spec import Face, HandStrip, Nameplate, Note, TrioCard, TrioSeat, TrioTable
from tgbot.screens.games.seating import ending_with, player_at
from tgbot.screens.games.trio.notes import Inner, Pencilled

TRIOS_TO_WIN = 3
LETTERS = "ABCDEFGHJK"  # The centre has no I, which would be read as 1.
_NONE: Mapping[Any, Any] = MappingProxyType({})
_BOUNDS = {"≥": "picture-at-least", "≤": "picture-at-most"}


def table_picture(
    words: Words, view: TrioView, nameplates: Sequence[Nameplate], notes: Pencilled = _NONE, inner: Inner = _NONE
) -> TrioTable:
    """Without `view.seat` it is the group's table. With it, it shows that seat's hand."""

    def seat_of(seat: Seat) -> TrioSeat:
        trios = view.trios[seat]
        return TrioSeat(
            player_at(words, view, nameplates, seat),
            _own_cards(view, seat)
            if seat == view.seat
            else _with_face_up(view, seat, _backs(words, view, seat, notes, inner)),
            tuple(face_of(view, number) for number in trios),
            words.plain("picture-trios", count=len(trios)),
            _needs(words, view, seat),
        )

    return TrioTable(
        seats=tuple(seat_of(seat) for seat in ending_with(view.seat, len(nameplates)) if seat != view.seat),
        open_seat=None if view.seat is None else seat_of(view.seat),
        center=tuple((LETTERS[at], _center_card(words, view, at, notes)) for at in range(len(view.face_down))),
        ends=_ends(words),
        no_cards=words.plain("picture-no-cards"),
        in_a_group=view.seat is None,
    )


def hand_picture(words: Words, view: TrioView) -> HandStrip:
    """It includes the cards that are face up, so that a reveal does not change it."""
    cards = () if view.seat is None else _own_cards(view, view.seat)
    faces = tuple(card.face for card in cards if card.face)
    return HandStrip(faces, words.plain("picture-empty-hand"), words.plain("picture-hand"), _ends(words))


def wins_with(view: TrioView, seat: Seat) -> list[int]:
    """Returns the trios, other than the 7s, that would win for the seat."""
    mine = view.trios[seat]
    left = sorted(set(in_play(view)) - {number for trios in view.trios for number in trios} - {LUCKY})
    if view.spicy:
        return [number for number in left if any(other in mine for other in connections(number))]
    return left if len(mine) == TRIOS_TO_WIN - 1 else []


def face_of(view: TrioView, number: int) -> Face:
    connected = connections(number, in_play(view)) if view.spicy else ()
    return Face("number", "", str(number), corners=tuple(map(str, connected)))


def _ends(words: Words) -> tuple[str, str]:
    return words.plain("picture-lowest"), words.plain("picture-highest")


def in_play(view: TrioView) -> range:
    return numbers_in_play(len(view.scores))


def _needs(words: Words, view: TrioView, seat: Seat) -> tuple[str, ...]:
    numbers = [] if view.winners else list(map(str, wins_with(view, seat)))
    if not numbers:
        return ()
    vague = words.plain("picture-needs-one"), words.plain("picture-close")
    if not view.spicy:
        return vague
    listed = words.plain("either", most=", ".join(numbers[:-1]), last=numbers[-1]) if numbers[1:] else numbers[0]
    return (
        words.plain("picture-wins-with", numbers=listed),
        words.plain("picture-needs", numbers=listed),
        words.plain("picture-needs", numbers=",".join(numbers)),
        *vague,
    )


def _face_up(view: TrioView, source: str, where: int) -> list[TrioCard]:
    shown = (card for card in view.face_up if (card.source, card.where) == (source, where))
    return [TrioCard(face_of(view, card.number), face_up=True) for card in shown]


def _with_face_up(view: TrioView, seat: Seat, held: Sequence[TrioCard]) -> tuple[TrioCard, ...]:
    return (*_face_up(view, "low", seat), *held, *reversed(_face_up(view, "high", seat)))


def _own_cards(view: TrioView, seat: Seat) -> tuple[TrioCard, ...]:
    return _with_face_up(view, seat, [TrioCard(face_of(view, number)) for number in view.hand])


def _backs(words: Words, view: TrioView, seat: Seat, notes: Pencilled, inner: Inner) -> list[TrioCard]:
    low, high, size = notes.get(("low", seat), ""), notes.get(("high", seat), ""), view.hand_sizes[seat]
    if size < 2:
        # A last card is both ends, and a plain number says more than a bound.
        return [_face_down(words, high if high.isdigit() else low or high)] * size
    middle = [str(inner.get((seat, at), "")) for at in range(1, size - 1)]
    return [_face_down(words, note) for note in (low, *middle, high)]


def _face_down(words: Words, note: str) -> TrioCard:
    if note[:1] in _BOUNDS:
        return TrioCard(note=Note(words.plain(_BOUNDS[note[0]], number=note[1:]), is_exact=False))
    return TrioCard(note=Note(note, is_exact=True) if note else None)


def _center_card(words: Words, view: TrioView, place: int, notes: Pencilled) -> TrioCard | None:
    if view.face_down[place]:
        return _face_down(words, notes.get(("center", place), ""))
    return next(iter(_face_up(view, "center", place)), None)
