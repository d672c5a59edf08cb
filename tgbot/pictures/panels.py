"""Draws what a seat has in both games: its panel, its name and the tag of its last act."""

from typing import NamedTuple

from PIL import Image

from tgbot.pictures import colours, signs
from tgbot.pictures.canvas import SCALE, Box, Canvas, fits, pixels, text_width
from tgbot.pictures.colours import CLOTH, CREAM, DEEP_CREAM, FADED_INK, GOLD, INK, PALE, PANEL, WHITE
from tgbot.pictures.kept import kept
from tgbot.pictures.lettering import legible
from tgbot.pictures.signs import put_sign
from tgbot.pictures.spec import Act, Nameplate, Player, Tone

NAME = 11
_HALO = 1  # The gold edge of the seat on turn reaches this far beyond its panel.
_SIGN = 10


class Inks(NamedTuple):
    text: str
    figure: str
    label: str
    outline: str
    tag: str
    paper: str


ON_DARK = Inks(WHITE, GOLD, PALE, colours.OUTLINE, colours.TAG, PANEL)
ON_LIGHT = Inks(INK, INK, FADED_INK, "#b3a27c", DEEP_CREAM, CREAM)


def put_panel(canvas: Canvas, player: Player, box: Box, header: float) -> Inks:
    """The reader's panel is cream, like their hand. The seat on turn has a gold edge and header."""
    inks = ON_LIGHT if player.nameplate.is_reader else ON_DARK
    panel = _panel(pixels(box.width), pixels(box.height), header if player.cue else 0, inks.paper)
    canvas.cover(panel, box.x - _HALO, box.y - _HALO)
    return inks


def header_inks(player: Player) -> Inks:
    return ON_LIGHT if player.cue or player.nameplate.is_reader else ON_DARK


def put_player(canvas: Canvas, player: Player, line: Box) -> float:
    """The seat on turn gets its cue, or a pointer, if its name leaves room. Returns the width that it took."""
    ink, spare = header_inks(player).text, line.width - name_width(player.nameplate) - 3
    has_cue = bool(player.cue) and fits(player.cue, spare - 4)
    used = 0.0
    if player.cue and not has_cue and spare >= 4:
        put_sign(canvas, signs.POINTER, line.x - 0.5, line.middle, 7.5, ink)
        used = 8
    used += put_name(canvas, player.nameplate, line.x + used, line.middle, ink, room=line.width - used)
    if not has_cue:
        return used
    pill = Box(line.x + used + 3, line.middle - 6, min(spare, text_width(player.cue) + 7), 11.5)
    canvas.fill(pill, INK, 5)
    canvas.write(player.cue, pill.center, pill.middle - 0.5, GOLD, room=pill.width - 4, align="center")
    return pill.right - line.x


def name_width(nameplate: Nameplate, size: float = NAME) -> float:
    return text_width(legible(nameplate.name, nameplate.fallback), size) + _SIGN * nameplate.computer


def put_name(
    canvas: Canvas, nameplate: Nameplate, x: float, middle: float, ink: str, *, room: float, size: float = NAME
) -> float:
    """Returns the width that the name took."""
    sign = _SIGN * nameplate.computer
    used = canvas.write(legible(nameplate.name, nameplate.fallback), x, middle, ink, size, room=room - sign)
    if sign:
        put_sign(canvas, signs.COMPUTER, x + used + 1, middle - 0.5, _SIGN - 1, ink)
    return used + sign


def put_tag(canvas: Canvas, act: Act | None, box: Box, inks: Inks) -> None:
    if act:
        canvas.put(_tag(act, pixels(box.width), pixels(box.height), inks), box.x, box.y)


@kept(mebibytes=1)
def _tag(act: Act, width: int, height: int, inks: Inks) -> Image.Image:
    """A loss is light on dark and a gain is dark on light, so they differ for those who cannot tell red from green."""
    paper, ink, sign = {
        Tone.PLAIN: (inks.tag, inks.text, ""),
        Tone.GAIN: (colours.GAIN, INK, signs.GAINED),
        Tone.LOSS: (colours.LOSS, WHITE, signs.LOST),
    }[act.tone]
    box = Box(0, 0, width / SCALE, height / SCALE)
    canvas = Canvas.blank(box.width, box.height, paper)
    center, words = box.center, text_width(act.text)
    if sign and words + _SIGN + 4 <= box.width:
        center += _SIGN / 2
        put_sign(canvas, sign, center - words / 2 - _SIGN, box.middle, _SIGN - 2, ink)
    canvas.write(act.text, center, box.middle - 0.25, ink, room=box.width - 2, align="center", light=not sign)
    canvas.round_corners(3.5)
    return canvas.image


@kept(mebibytes=2)
def _panel(width: int, height: int, gold_header: float, paper: str) -> Image.Image:
    box = Box(_HALO, _HALO, width / SCALE, height / SCALE)
    canvas = Canvas.blank(box.right + _HALO, box.bottom + _HALO, CLOTH)
    if gold_header:
        canvas.fill(box.grown(_HALO), GOLD, 6)
        canvas.fill(Box(box.x + 1, box.y + gold_header, box.width - 2, box.height - gold_header - 1), paper)
    else:
        canvas.fill(box, paper, 5)
    return canvas.image
