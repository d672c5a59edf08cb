"""Draws a podium: the first places on steps, and the others in rows below."""

from collections.abc import Sequence
from itertools import groupby

from PIL import Image

from tgbot.pictures import signs
from tgbot.pictures.canvas import GAP, LEAST_HEIGHT, Box, Canvas, picture_width, text_width, wrapped
from tgbot.pictures.colours import CREAM, GOLD, INK, PANEL, WHITE
from tgbot.pictures.lettering import legible
from tgbot.pictures.panels import ON_DARK, ON_LIGHT, name_width, put_name
from tgbot.pictures.signs import put_sign
from tgbot.pictures.spec import Face, Place, Podium
from tgbot.pictures.stage import stage
from tgbot.pictures.tiles import put_card, put_tilted_card

_MOST_HEIGHT = 330
_STEPS = 3
_METALS = {1: (GOLD, "#fff0a8"), 2: ("#cfd8de", "#f0f4f6"), 3: ("#e5a36c", "#f6cba4")}  # Each has a front and a top.
_HEADING, _HEADING_LINE = 16, 19
_NAME, _NOTE_LINE, _CROWN = 20, 11, 20
_EMBLEM, _LEAST_EMBLEM = 80, 30
_ROW, _LOWEST_ROW = 30, 16
_MARGIN = 6
_MOST_CARDS, _TILT = 3, 7


def paint_podium(podium: Podium) -> Image.Image:
    width = picture_width(podium.in_a_group)
    on_steps, in_rows = _split(podium.places)
    heading = wrapped(podium.heading, width - 2 * _MARGIN, _HEADING - 2)
    top = 9 + _HEADING_LINE * len(heading)
    column = min((width - 2 * _MARGIN) / max(1, len(on_steps)), 170)
    steps = _step_heights(on_steps, column)
    fixed = top + max(steps.values(), default=0) + _NAME * bool(on_steps) + _CROWN * podium.celebrates + 2 * GAP
    spare = _MOST_HEIGHT - fixed
    row = max(_LOWEST_ROW, min(_ROW, (spare - _EMBLEM * 0.7) // max(1, len(in_rows))))
    emblem = max(0, min(_EMBLEM, spare - row * len(in_rows)))
    floor = fixed + emblem - 2 * GAP
    height = max(LEAST_HEIGHT, floor + 2 * GAP + row * len(in_rows))

    columns = [
        Box(width / 2 + (at - len(on_steps) / 2) * column, floor - steps[place.rank], column, steps[place.rank])
        for at, place in enumerate(on_steps)
    ]
    firsts = [box for box, place in zip(columns, on_steps, strict=True) if box.height == max(steps.values())]
    light = sum(box.center for box in firsts) / len(firsts) if firsts else width / 2
    canvas = stage(
        width, height, Box(0, top, width, emblem + _CROWN - 4), light, top + _CROWN + emblem / 2, podium.celebrates
    )
    for index, line in enumerate(heading):
        y = 15 + index * _HEADING_LINE
        canvas.write(line, width / 2, y, GOLD, _HEADING, room=width - 2 * _MARGIN, align="center")
    _put_steps(canvas, on_steps, columns)
    for place, box in zip(on_steps, columns, strict=True):
        _put_occupant(canvas, place, box, emblem, podium.celebrates)
    if in_rows and not on_steps:
        put_sign(canvas, signs.TROPHY, width / 2 - (floor - top) / 2, (top + floor) / 2, floor - top, GOLD)
    for index, place in enumerate(in_rows):
        _put_row(canvas, place, Box(_MARGIN, floor + GAP + 1 + index * row, width - 2 * _MARGIN, row - 2))
    return canvas.image


def _split(places: Sequence[Place]) -> tuple[list[Place], list[Place]]:
    """Those who tie stay together, so they all go in rows unless the steps have room for them all."""
    ordered = sorted(places, key=lambda place: place.rank)
    count = len(ordered)
    if count > _STEPS:
        count = sum(place.rank < ordered[_STEPS].rank for place in ordered)
    on_steps = [place for place in ordered[:count] if place.rank in _METALS]
    in_rows = ordered[len(on_steps) :]
    ranks = [place.rank for place in on_steps]
    if len(set(ranks)) == len(ranks) > 1:
        on_steps[:2] = on_steps[1], on_steps[0]  # The winner stands in the middle.
    return on_steps, in_rows


def _step_heights(places: Sequence[Place], column: float) -> dict[int, float]:
    notes = max((len(_note(place, column)) for place in places), default=0)
    ranks = sorted({place.rank for place in places}, reverse=True)
    return {rank: 43 + _NOTE_LINE * notes + 10 * level for level, rank in enumerate(ranks)}


def _note(place: Place, column: float) -> tuple[str, ...]:
    return wrapped(place.note, column - 6) if place.note else ()


def _put_steps(canvas: Canvas, places: Sequence[Place], columns: Sequence[Box]) -> None:
    lowest = min((box.height for box in columns), default=0)
    for rank, tied in groupby(zip(places, columns, strict=True), key=lambda each: each[0].rank):
        boxes = [box for _, box in tied]
        step = boxes[0]._replace(x=boxes[0].x + 1, width=boxes[-1].right - boxes[0].x - 2)
        front, top = _METALS[rank]
        canvas.fill(step, top)
        canvas.fill(Box(step.x, step.y + 4, step.width, step.height - 4), front, 1.5)
        extra = step.height - lowest
        side = 17 + extra * 0.55
        medal = Box(step.center - side / 2, step.y + 6 + extra * 0.22, side, side)
        canvas.frame(medal, PANEL, top, 1, side / 2)
        canvas.write(str(rank), medal.center, medal.middle, front, side * 0.68, align="center")
    for place, box in zip(places, columns, strict=True):
        y = box.bottom - lowest + 32
        canvas.write(place.figure, box.center, y, INK, 13, room=box.width - 6, align="center")
        for row, line in enumerate(_note(place, box.width)):
            middle = y + 12 + row * _NOTE_LINE
            canvas.write(line, box.center, middle, INK, room=box.width - 6, align="center", light=True)


def _put_occupant(canvas: Canvas, place: Place, step: Box, emblem: float, celebrates: bool) -> None:
    is_first, nameplate = place.rank == 1, place.nameplate
    size = (17 if step.width > 120 else 15) if is_first else 12
    width = min(name_width(nameplate, size) + 1, step.width - 8)
    plate = Box(step.center - width / 2 - 3, step.y - _NAME + 0.5, width + 6, _NAME - 2)
    if nameplate.is_reader:
        canvas.fill(plate, CREAM, 5)
    put_name(canvas, nameplate, plate.x + 3, plate.middle, INK if nameplate.is_reader else WHITE, room=width, size=size)

    is_crowned = celebrates and is_first
    height = emblem - 4 if is_first else min(emblem - 4, 36 if place.cards and place.cards[0].kind == "number" else 56)
    room = Box(step.x + 3, plate.y - 2 - height, step.width - 6, height)
    if is_crowned and not (place.cards and emblem >= _LEAST_EMBLEM):
        side = emblem + _CROWN - 4
        put_sign(canvas, signs.TROPHY, step.center - side / 2, room.bottom - side / 2, side, GOLD)
    elif emblem >= _LEAST_EMBLEM:
        cards = place.cards[:_MOST_CARDS]
        top = _put_cards(canvas, cards, room) if cards else _put_initial(canvas, place, room)
        if is_crowned:
            put_sign(canvas, signs.CROWN, step.center - 15, top - 10, 30, GOLD)


def _put_cards(canvas: Canvas, cards: Sequence[Face], room: Box) -> float:
    """Returns how high the cards reach."""
    if cards[0].kind != "number":
        return _put_fan(canvas, cards, room)
    if len(cards) == _MOST_CARDS and room.height > room.width * 0.7:
        return _put_pyramid(canvas, cards, room)
    width = min(room.height * 0.8, room.width / len(cards) - 1)
    card = Box(room.center - width / 2, room.bottom - width * 1.25 - 1, width, width * 1.25)
    for index, face in enumerate(cards):
        shift = index - (len(cards) - 1) / 2
        put_tilted_card(canvas, face, card.moved(shift * (width + 1), 0), shift * _TILT)
    return card.y


def _put_pyramid(canvas: Canvas, cards: Sequence[Face], room: Box) -> float:
    height = room.height * 0.56
    top = Box(room.center - height * 0.4, room.y, height * 0.8, height)
    put_card(canvas, cards[0], top)
    for face, side in zip(cards[1:], (-1, 1), strict=True):
        put_tilted_card(canvas, face, top.moved(side * top.width * 0.55, room.height - height - 1), side * _TILT)
    return top.y


def _put_fan(canvas: Canvas, cards: Sequence[Face], room: Box) -> float:
    """The best card is in front, and the others show only their drawings."""
    width = min(room.height * 0.82, 54)
    height = min(room.height, width * 1.3)
    step = min(width - 6, (room.width - width) / 2 + 2)
    front = Box(room.center - width / 2, room.bottom - height - 1, width, height)
    for face, side in zip(cards[1:], (-1, 1), strict=False):
        put_tilted_card(canvas, _unlettered(face), front.moved(side * step, 0).grown(-4), side * _TILT)
    put_card(canvas, cards[0], front)
    return front.y


def _unlettered(face: Face) -> Face:
    """A generic drawing is chosen by the title, so that has to stay."""
    return face._replace(title="" if face.art else face.title, value="")


def _put_initial(canvas: Canvas, place: Place, room: Box) -> float:
    side = min(room.height, 44 if place.rank == 1 else 34)
    disc = Box(room.center - side / 2, room.bottom - side, side, side)
    canvas.frame(disc, PANEL, _METALS[place.rank][0], 2, side / 2)
    name = legible(place.nameplate.name, place.nameplate.fallback)
    initial = next(filter(str.isalnum, name), "").upper()
    canvas.write(initial, disc.center, disc.middle, _METALS[place.rank][0], side // 2, align="center")
    return disc.y


def _put_row(canvas: Canvas, place: Place, row: Box) -> None:
    inks = ON_LIGHT if place.nameplate.is_reader else ON_DARK
    canvas.fill(row, CREAM if place.nameplate.is_reader else PANEL)
    medal = row._replace(width=20)
    if place.rank in _METALS:
        canvas.fill(medal, _METALS[place.rank][0])
    ink = INK if place.rank in _METALS else inks.label
    canvas.write(str(place.rank), medal.center, row.middle, ink, 12, room=medal.width - 2, align="center")

    left, right = medal.right + 4, row.right - 5
    right -= canvas.write(place.figure, right, row.middle, inks.figure, 12, room=row.width * 0.36, align="right") + 5
    has_two_lines = bool(place.note) and row.height >= 24
    name, note = name_width(place.nameplate, 12), text_width(place.note)
    words = max(name, note) if has_two_lines else name + note + 5
    card = Box(0, row.y + 1.5, min(23, row.height * 0.8), row.height - 3)
    shown = place.cards[: max(0, min(_MOST_CARDS, int((right - left - words) // (card.width + 1))))]
    for face in reversed(shown):
        right -= card.width + 1
        put_card(canvas, face, card._replace(x=right))

    y = row.middle - 5.5 * has_two_lines
    room = right - left if has_two_lines else max(right - left - note - 5, min(right - left, 64))
    used = put_name(canvas, place.nameplate, left, y, inks.text, room=room, size=12) + 5
    if has_two_lines:
        canvas.write(place.note, left, y + 12, inks.label, room=right - left, light=True)
    elif right - left - used > 20:
        canvas.write(place.note, right - 1, y + 0.5, inks.label, room=right - left - used, align="right", light=True)
