"""Draws Trio's cards, alone or as a hand."""

from collections.abc import Sequence
from itertools import accumulate, compress

from tgbot.pictures.backs import FAINT_AVOCADO, put_back, put_remembered
from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.colours import GOLD, INK
from tgbot.pictures.signs import EYE, put_sign
from tgbot.pictures.spec import TrioCard
from tgbot.pictures.tiles import put_card

_SHAPE, _NARROWEST_END, _NARROWEST_NOTE = 0.78, 22, 17
_SPACE = 1.5
_SLIVER = 2  # At least this much shows of a back that others cover.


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
    """The cards fill the row. The backs that nobody may turn now are dull, and slide under the others."""
    down = [at for at, card in enumerate(cards) if not card.face]
    noted = [at for at in down[1:-1] if cards[at].note]
    spare = int((row.width + _SPACE) // (_NARROWEST_NOTE + _SPACE)) - (len(cards) - len(down[1:-1]))
    shown = sorted(noted, key=lambda at: min(at - down[0], down[-1] - at))[: max(0, spare)]
    is_inner = [at in down[1:-1] and at not in shown for at in range(len(cards))]
    inner, outer = is_inner.count(True), is_inner.count(False)
    room = row.width + _SPACE
    width = min(_card_width(row.height), (room - _SLIVER * inner) / outer - _SPACE) // 0.5 * 0.5
    share = (room - outer * (width + _SPACE)) / max(1, inner)
    lefts = accumulate((share if is_in else width + _SPACE for is_in in is_inner), initial=row.x)
    boxes = [Box(left, row.y, width, row.height) for left in lefts]
    for box in compress(boxes, is_inner):
        back = Box(box.x + (share - _SPACE - width) / 2, box.y + 1.5, width, box.height - 3)
        put_back(canvas, back, FAINT_AVOCADO)
    for card, box, is_in in zip(cards, boxes, is_inner, strict=False):
        if not is_in:
            put_trio_card(canvas, card, box)
        if is_open and card.face_up:
            canvas.frame(Box(box.center - 7.5, box.y - 3.5, 15, 9), GOLD, INK, 0.5)
            put_sign(canvas, EYE, box.center - 5.5, box.y + 1, 11, INK)


def _card_width(height: float) -> float:
    return max(_NARROWEST_END, round(height * _SHAPE))
