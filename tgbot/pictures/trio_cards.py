"""Draws Trio's cards, alone or as a hand."""

from collections.abc import Sequence

from tgbot.pictures.backs import put_back, put_remembered
from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.colours import GOLD, INK
from tgbot.pictures.signs import EYE, put_sign
from tgbot.pictures.spec import TrioCard
from tgbot.pictures.tiles import put_card

_SHAPE, _NARROWEST_END = 0.78, 20
_SPACE = 1.5
_SLIVER = 2.5  # At least this much shows of a back that others cover.


def put_trio_card(canvas: Canvas, card: TrioCard, box: Box) -> None:
    if card.face_up:
        canvas.fill(box.grown(1.5), GOLD, 4.5)
    if card.face:
        put_card(canvas, card.face, box)
    elif card.note:
        put_remembered(canvas, card.note, box)
    else:
        put_back(canvas, box)


def hand_width(cards: int, height: float) -> float:
    """Returns the width of a hand in which no card covers another."""
    return cards * (_card_width(height) + _SPACE) - _SPACE


def put_hand(canvas: Canvas, cards: Sequence[TrioCard], row: Box, *, is_open: bool) -> None:
    """The cards fill the row. Plain backs slide under their neighbours, so that the other cards stay whole."""
    telling = [bool(card.face or card.note) for card in cards]
    room, plain = row.width + _SPACE, telling.count(False)
    width = min(_card_width(row.height), (room - _SLIVER * plain) / max(1, sum(telling)) - _SPACE) // 0.5 * 0.5
    is_end = [not tells and at in (0, len(cards) - 1) for at, tells in enumerate(telling)]
    room -= sum(telling) * (width + _SPACE)
    middles = plain - sum(is_end)
    end = min(width + _SPACE, (room - _SLIVER * middles) / max(1, sum(is_end)))
    middle = (room - end * sum(is_end)) / max(1, middles)

    x, placed = row.x, []
    for at, card in enumerate(cards):
        box = Box(min(x, row.right - width), row.y, width, row.height)
        x += width + _SPACE if telling[at] else end if is_end[at] else middle
        if not telling[at] and not is_end[at]:
            # The card is centred on its share of the row, so that the backs are spread evenly.
            box = box._replace(x=max(row.x, min(x - (middle + _SPACE + width) / 2, row.right - width)))
        placed.append(((card.face_up, telling[at], is_end[at]), card, box))
    for _, card, box in sorted(placed, key=lambda each: each[0]):
        if card == TrioCard() and middle < width * 0.7 and not _[2]:
            put_back(canvas, box._replace(y=box.y + 1.5, height=box.height - 3), avocado=False)
        else:
            put_trio_card(canvas, card, box)
        if is_open and card.face_up:
            canvas.frame(Box(box.center - 7.5, box.y - 3.5, 15, 9), GOLD, INK, 0.5)
            put_sign(canvas, EYE, box.center - 5.5, box.y + 1, 11, INK)


def _card_width(height: float) -> float:
    return max(_NARROWEST_END, round(height * _SHAPE))
