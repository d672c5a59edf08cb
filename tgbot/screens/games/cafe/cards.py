"""How each card is called and drawn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.cafe.cards import SPECIALS, SWEETS, WILDS, Card, CardId, Catalog, Kind
from locales import Words, languages
from tgbot.matches.opening.options import fold
from tgbot.pictures.artwork import shapes_of, variants
from tgbot.pictures.lettering import legible
from tgbot.pictures.spec import Face
from tgbot.screens.games.cafe.lists.names import NEW_ID, is_new, is_ours, name_of
from tgbot.screens.kit.names import isolated

CUSTOM = "custom"
SHORTEST_WORD = 4  # A shorter word, such as "com", would say nothing by itself.


@dataclass(frozen=True, slots=True)
class Look:
    name: str
    short: str  # It is one whole word, unless that word would stand for two cards.
    face: Face
    id_in_words: str  # The messages choose an article by it. A deck's own card is CUSTOM, and its gender is unknown.


@lru_cache(maxsize=64)
def looks_of(words: Words, catalog: Catalog) -> dict[CardId, Look]:
    drawn = _variants(catalog)
    names = [name_of(words, card) for card in catalog.cards]
    looks = {card.id: _look(words, card, drawn.get(card.id, 0), names) for card in catalog.cards}
    shorts = [look.short for look in looks.values()]
    return {card: one if shorts.count(one.short) == 1 else replace(one, short=one.name) for card, one in looks.items()}


def _look(words: Words, card: Card, variant: int, names: Sequence[str]) -> Look:
    name, short_key = name_of(words, card), f"cafe-card-{card.id}-short"
    scores = card.kind not in SPECIALS or card.kind is Kind.ROTTEN
    art, value = card.id if is_ours(card) else "", str(card.value) if scores else ""
    face = Face(card.kind.value, art, name, value, variant=variant)
    if is_ours(card):
        return Look(name, words.plain(short_key) if words.has(short_key) else name.partition(" ")[0], face, card.id)
    if is_new(card) and not legible(name, ""):  # A picture cannot write this name, so a number ties it to the text.
        number = card.id.replace(NEW_ID, "#")
        return Look(f"{isolated(name)} {number}", number, face._replace(title=number), CUSTOM)
    return Look(isolated(name), isolated(_telling_word(name, names)), face, CUSTOM)


def _telling_word(name: str, names: Sequence[str]) -> str:
    """Returns the first word that no other card's name has, as "Fubá" among several cakes, or "Doce 2"."""
    uses = Counter(word for one in names for word in set(fold(one).split()))
    first, *_ = parts = name.split() or [name]
    unique = [word for word in parts if uses[fold(word)] == 1]
    telling = (word for word in unique if sum(map(str.isalpha, word)) >= SHORTEST_WORD)
    return next(telling, f"{first} {unique[0]}" if unique and unique[0] != first else name)


def _variants(catalog: Catalog) -> dict[CardId, int]:
    drawn: dict[CardId, int] = {}
    for kind in SWEETS | WILDS:
        cards = [card for card in catalog.cards if card.kind is kind and not is_ours(card)]
        drawn |= zip((card.id for card in cards), variants([*map(_shape_for, cards)], kind), strict=True)
    return drawn


def _shape_for(card: Card) -> str | None:
    """Returns the generic drawing that the card's emoji or name suggests, in any language."""
    shapes = {
        fold(clue): shape
        for shape in shapes_of(card.kind)
        for words in map(Words, languages())
        if words.has(key := f"cafe-drawing-{shape}")
        for clue in words.plain(key).split()
    }
    return next((shapes[clue] for clue in (card.emoji[:1], *fold(card.name).split()) if clue in shapes), None)
