"""Draws one seat of Trio's table: its hand between the words for its ends, its trios and its last act."""

from tgbot.pictures.artwork import PAPER
from tgbot.pictures.canvas import Box, Canvas, fits, text_width
from tgbot.pictures.colours import INK, WARNING
from tgbot.pictures.frames import number_colour
from tgbot.pictures.panels import Inks, header_inks, put_panel, put_player, put_tag
from tgbot.pictures.spec import TrioSeat, TrioTable
from tgbot.pictures.tiles import put_card
from tgbot.pictures.trio_cards import hand_width, put_hand

_HEADER, _TAG, _LINE, _SHELF = 13, 12, 10, 12
_WIDE, _LOW, _TALL = 200, 60, 76
_TRIO = 16.5
_END = 37


def put_seat(canvas: Canvas, seat: TrioSeat, box: Box, table: TrioTable) -> None:
    if box.width >= _WIDE:
        _put_wide_seat(canvas, seat, box, table)
    else:
        _put_narrow_seat(canvas, seat, box, table)


def _put_wide_seat(canvas: Canvas, seat: TrioSeat, box: Box, table: TrioTable) -> None:
    """The header has the name, the trios and the tag. What would win goes below the cards if there is a line for it."""
    header = Box(box.x + 4, box.y, box.width - 6, _HEADER + 2)
    inks = put_panel(canvas, seat.player, box, header.height)
    right = header.right
    if act := seat.player.nameplate.act:
        width = min(text_width(act.text) + 18, header.width * 0.42)
        put_tag(canvas, act, Box(right - width, header.y + 1.5, width, _TAG), inks)
        right -= width + 3
    left = (
        header.x + 6 + put_player(canvas, seat.player, header._replace(width=right - header.x - _trios_width(seat) - 6))
    )
    shelf = Box(left, header.y + 1.5, right - left, _SHELF)

    row = Box(box.x + 4, header.bottom + 2, box.width - 8, box.bottom - header.bottom - 4.5)
    if box.height < _LOW:
        _put_shelf(canvas, seat, shelf, header_inks(seat.player))
        row = _put_cards(canvas, seat, Box(row.x + _END, row.y, row.width - 2 * _END, row.height), table, inks)
        if len(seat.cards) > 1:
            canvas.write(table.ends[0], row.x - 4, row.middle, inks.label, room=_END - 2, align="right", light=True)
            canvas.write(table.ends[1], row.right + 4, row.middle, inks.label, room=_END - 2, light=True)
        return
    _put_shelf(canvas, seat, shelf, header_inks(seat.player), with_needs=False)
    row = _put_cards(canvas, seat, row._replace(height=row.height - _SHELF + 1), table, inks)
    needs = _needs(seat, box.width / 2)
    half = max(row.width, text_width(needs) + 6 + 2 * _END if needs else 2 * _END) / 2
    line = Box(box.center - half, row.bottom + 1, 2 * half, _SHELF - 1)
    _put_ends(canvas, seat, line, table, inks)
    _put_needs(canvas, needs, line)


def _put_narrow_seat(canvas: Canvas, seat: TrioSeat, box: Box, table: TrioTable) -> None:
    """A low seat has one line for its trios and the words for its ends, and the trios come first."""
    inks = put_panel(canvas, seat.player, box, _HEADER)
    put_player(canvas, seat.player, Box(box.x + 3, box.y, box.width - 5, _HEADER))
    tag = Box(box.x + 1, box.bottom - _TAG - 1, box.width - 2, _TAG)
    put_tag(canvas, seat.player.nameplate.act, tag, inks)

    is_tall = box.height >= _TALL
    shelf = Box(box.x + 2.5, tag.y - _SHELF - (1.5 if is_tall else 0), box.width - 5, _SHELF - (0 if is_tall else 0.5))
    ends = shelf._replace(y=shelf.y - _LINE - 1, height=_LINE) if is_tall else shelf
    top = box.y + _HEADER + (2 if is_tall else 0.5)
    row = _put_cards(canvas, seat, Box(shelf.x, top, shelf.width, ends.y - top - 0.5), table, inks)
    half = min(shelf.width / 2, max(row.width / 2, _END))
    ends = ends._replace(x=box.center - half, width=2 * half)
    around_trios = _trios_width(seat) + text_width(seat.trios_label) + 2 * _END + 3
    if is_tall:
        _put_ends(canvas, seat, ends, table, inks)
        _put_shelf(canvas, seat, shelf, inks, is_centred=True)
    elif not seat.trios:
        _put_ends(canvas, seat, ends, table, inks)
    elif not seat.needs and around_trios <= shelf.width:
        width = max(ends.width, around_trios)
        _put_ends(canvas, seat, shelf._replace(x=box.center - width / 2, width=width), table, inks)
        _put_shelf(canvas, seat, shelf, inks, is_centred=True)
    else:
        _put_shelf(canvas, seat, shelf, inks, is_centred=True)


def _put_cards(canvas: Canvas, seat: TrioSeat, room: Box, table: TrioTable, inks: Inks) -> Box:
    """Returns the part of the room that the cards took."""
    width = min(room.width, hand_width(max(1, len(seat.cards)), room.height))
    row = room._replace(x=room.center - width / 2, width=width)
    if seat.cards:
        put_hand(canvas, seat.cards, row, is_open=seat is table.open_seat)
    else:
        canvas.write(table.no_cards, room.center, room.middle, inks.label, room=room.width, align="center", light=True)
    return row


def _put_ends(canvas: Canvas, seat: TrioSeat, line: Box, table: TrioTable, inks: Inks) -> None:
    if len(seat.cards) > 1:
        room = min(_END, line.width / 2 - 1)
        canvas.write(table.ends[0], line.x, line.middle - 0.5, inks.label, room=room, light=True)
        canvas.write(table.ends[1], line.right, line.middle - 0.5, inks.label, room=room, align="right", light=True)


def _put_shelf(
    canvas: Canvas, seat: TrioSeat, line: Box, inks: Inks, *, with_needs: bool = True, is_centred: bool = False
) -> None:
    trios = min(line.width, _trios_width(seat))
    needs = _needs(seat, line.width - trios - 3) if with_needs else ""
    needs_width = min(text_width(needs) + 6, line.width - trios) if needs else 0
    label = text_width(seat.trios_label) + 3
    if label + trios + needs_width > line.width or not (seat.trios or is_centred):
        label = 0
    x = line.center - (label + trios + needs_width) / 2 if is_centred else line.x
    if label:
        canvas.write(seat.trios_label, x, line.middle, inks.label, light=True)
    for index, face in enumerate(seat.trios):
        card = Box(x + label + index * trios / len(seat.trios), line.y, min(13.5, trios / len(seat.trios)), line.height)
        canvas.frame(card.moved(1.5, 0), number_colour(face.title), PAPER, 0.5, 2)
        put_card(canvas, face, card)
    _put_needs(canvas, needs, Box(x + label + trios, line.y, needs_width, line.height))


def _trios_width(seat: TrioSeat) -> float:
    return _TRIO * len(seat.trios)


def _needs(seat: TrioSeat, room: float) -> str:
    return next((text for text in seat.needs if fits(text, room)), "")


def _put_needs(canvas: Canvas, text: str, line: Box) -> None:
    if text:
        width = min(line.width, text_width(text) + 6)
        canvas.fill(Box(line.center - width / 2, line.y + 0.5, width, line.height - 0.5), WARNING, 3)
        canvas.write(text, line.center, line.middle, INK, room=width - 2, align="center")
