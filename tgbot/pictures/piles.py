"""A `Picture`: piles of large cards on a tablecloth."""

from functools import lru_cache

from PIL import Image

from tgbot.pictures.cards import card
from tgbot.pictures.colours import CLOTH, GOLD
from tgbot.pictures.layout import HEADING_HEIGHT, WIDTH, lay_out
from tgbot.pictures.lettering import label
from tgbot.pictures.raster import rasterise
from tgbot.pictures.spec import Picture


def paint_piles(picture: Picture) -> Image.Image:
    layout = lay_out(picture)
    table = Image.new("RGB", (WIDTH, layout.height), CLOTH)
    if picture.heading:
        _put(table, _heading(picture.heading), 0, 0)
    if not any(picture.piles):
        outline = _empty_place()
        _put(table, outline, (WIDTH - outline.width) // 2, (layout.height - outline.height) // 2)
    for pile, places in zip(picture.piles, layout.piles, strict=True):
        for face, (x, y) in zip(pile, places, strict=True):
            _put(table, card(face, layout.card_width), x, y)
        if len(pile) > 1:
            badge = _size_badge(len(pile), layout.card_width)
            x, y = places[-1]
            _put(table, badge, x + layout.card_width - badge.width, y - badge.height // 3)
    return table


def _put(table: Image.Image, image: Image.Image, x: int, y: int) -> None:
    table.paste(image, (x, y), image)


def _heading(text: str) -> Image.Image:
    words = label(text, x=WIDTH / 2, y=62, width=WIDTH - 60, height=90, size=62, colour=GOLD)
    return rasterise(words, WIDTH, HEADING_HEIGHT)


@lru_cache(maxsize=1)
def _empty_place() -> Image.Image:
    return rasterise(
        '<rect x="4" y="4" width="252" height="317" rx="22" fill="#fff" fill-opacity=".06"'
        ' stroke="#7fb0a3" stroke-width="6" stroke-dasharray="22 14" stroke-linecap="round"/>',
        260,
        325,
    )


@lru_cache(maxsize=64)
def _size_badge(size: int, card_width: int) -> Image.Image:
    """Two little cards and a count. "×3" would read as three times the top card's value."""
    pill = f'<rect x="2" y="2" width="102" height="58" rx="20" fill="{GOLD}" stroke="#4a2a17" stroke-width="4"/>'
    cards = (
        f'<g fill="#4a2a17" stroke="{GOLD}" stroke-width="3">'
        '<rect x="11" y="13" width="23" height="30" rx="5"/><rect x="19" y="20" width="23" height="30" rx="5"/></g>'
    )
    count = label(str(size), x=70, y=31, width=50, height=50, size=46, colour="#4a2a17")
    return rasterise(pill + cards + count, 106, 62, zoom=card_width / 240)
