"""How each card is called and drawn."""

from dataclasses import dataclass, replace
from functools import lru_cache

from engine.cafe.cards import SPECIALS, Card, CardId, Catalog, Kind
from locales import DEFAULT_LANGUAGE, Words
from tgbot.pictures.spec import Face

CUSTOM = "custom"


@dataclass(frozen=True, slots=True)
class Look:
    name: str
    short: str  # It is one whole word, unless that word would stand for two cards.
    face: Face
    id_in_words: str  # The messages choose an article by it. A deck's own card is CUSTOM, and its gender is unknown.


@lru_cache(maxsize=64)
def looks_of(words: Words, catalog: Catalog) -> dict[CardId, Look]:
    looks = {card.id: _look(words, card) for card in catalog.cards}
    shorts = [look.short for look in looks.values()]
    return {card: one if shorts.count(one.short) == 1 else replace(one, short=one.name) for card, one in looks.items()}


def _look(words: Words, card: Card) -> Look:
    key, original = f"cafe-card-{card.id}", Words(DEFAULT_LANGUAGE)
    is_ours = original.has(key) and card.name in ("", original.plain(key))
    name = words.plain(key) if is_ours else card.name or card.id
    scores = card.kind not in SPECIALS or card.kind is Kind.ROTTEN
    face = Face(card.kind.value, card.id if is_ours else "", name, str(card.value) if scores else "")
    short = words.plain(f"{key}-short") if is_ours and words.has(f"{key}-short") else name.partition(" ")[0]
    return Look(name, short, face, card.id if is_ours else CUSTOM)
