"""What Trio's pictures show. They are made from a view, so no hidden card can reach them."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.core import Seat
from engine.trio.state import LUCKY, connections
from engine.trio.view import TrioView
from locales import Words
from tgbot.pictures.spec import Drawing, Face, Nameplate, Player, TrioCard, TrioResult, TrioScore, TrioSeat, TrioTable
from tgbot.screens.games.trio.notes import Pencilled

TRIOS_TO_WIN = 3
LETTERS = "ABCDEFGHJK"


def table_picture(
    words: Words, view: TrioView, nameplates: Sequence[Nameplate], notes: Pencilled = MappingProxyType({})
) -> Drawing:
    """The group's table, or with `view.seat` that seat's, hand included. A note is pencilled on a face-down card."""
    you = words.plain("picture-you")

    def seat_of(seat: Seat) -> TrioSeat:
        own, trios = seat == view.seat, view.trios[seat]
        return TrioSeat(
            Player(seat, Nameplate(you, you) if own else nameplates[seat], own, seat == view.waiting),
            _with_face_up(view, seat, _backs(view, seat, notes)),
            words.plain("picture-trios", count=len(trios)) if trios else words.plain("picture-no-trio"),
            tuple(face_of(view, number) for number in trios),
            _needs(words, view, seat),
        )

    own_cards = [TrioCard(face_of(view, number)) for number in view.hand]
    hand = None if view.seat is None else _with_face_up(view, view.seat, own_cards)
    return TrioTable(
        seats=tuple(map(seat_of, range(len(nameplates)))),
        center_label=words.plain("picture-center"),
        center=tuple(_center_card(view, place, notes) for place in range(len(view.face_down))),
        hand_label=words.plain("picture-hand" if hand else "picture-empty-hand"),
        hand=hand,
    )


def result_picture(words: Words, view: TrioView, nameplates: Sequence[Nameplate], order: Sequence[Seat]) -> Drawing:
    """`order` runs from first place to last."""

    def score(seat: Seat) -> TrioScore:
        trios, won = view.trios[seat], seat in view.winners
        winning, remark = _win(trios, view.spicy) if won else ((), "picture-trio-count")
        return TrioScore(
            Player(seat, nameplates[seat], highlighted=won),
            tuple(face_of(view, number) for number in trios),
            tuple(face_of(view, number) for number in winning),
            words.plain(remark, count=len(trios)),
        )

    return TrioResult(tuple(map(score, order)))


def wins_with(view: TrioView, seat: Seat) -> list[int]:
    """The trios, other than the 7s, that would win for the seat."""
    mine = view.trios[seat]
    left = sorted(set(range(1, 13)) - {number for trios in view.trios for number in trios} - {LUCKY})
    if view.spicy:
        return [number for number in left if any(other in mine for other in connections(number))]
    return left if len(mine) == TRIOS_TO_WIN - 1 else []


def _needs(words: Words, view: TrioView, seat: Seat) -> str:
    numbers = [] if view.winners else wins_with(view, seat)
    if numbers and view.spicy:
        listed = ",".join(map(str, numbers))
        if len(numbers) == 2:
            listed = words.plain("either", most=str(numbers[0]), last=str(numbers[1]))
        return words.plain("picture-needs", numbers=listed)
    return words.plain("picture-needs-one") if numbers else ""


def _win(trios: tuple[int, ...], spicy: bool) -> tuple[tuple[int, ...], str]:
    """The trios that decided the match, and the message that says how."""
    if LUCKY in trios:
        return (LUCKY,), "picture-won-lucky"
    if spicy:
        return tuple(number for number in trios if set(connections(number)) & set(trios)), "picture-won-connected"
    return trios, "picture-won-three"


def face_of(view: TrioView, number: int) -> Face:
    return Face("number", "", str(number), corners=tuple(map(str, connections(number))) if view.spicy else ())


def _face_up(view: TrioView, source: str, where: int) -> list[TrioCard]:
    shown = (card for card in view.face_up if (card.source, card.where) == (source, where))
    return [TrioCard(face_of(view, card.number), face_up=True) for card in shown]


def _with_face_up(view: TrioView, seat: Seat, held: Sequence[TrioCard]) -> tuple[TrioCard, ...]:
    return (*_face_up(view, "low", seat), *held, *reversed(_face_up(view, "high", seat)))


def _backs(view: TrioView, seat: Seat, notes: Pencilled) -> list[TrioCard]:
    low, high, size = notes.get(("low", seat), ""), notes.get(("high", seat), ""), view.hand_sizes[seat]
    if size < 2:
        # A last card is both ends, and a plain number says more than a bound.
        return [TrioCard(note=high if high.isdigit() else low or high)] * size
    return [TrioCard(note=low), *[TrioCard()] * (size - 2), TrioCard(note=high)]


def _center_card(view: TrioView, place: int, notes: Pencilled) -> TrioCard | None:
    if view.face_down[place]:
        return TrioCard(note=notes.get(("center", place), ""))
    return next(iter(_face_up(view, "center", place)), None)
