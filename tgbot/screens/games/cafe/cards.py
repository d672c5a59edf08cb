"""How each card is called and drawn."""

from dataclasses import dataclass, replace
from functools import lru_cache

from engine.cafe.cards import SPECIALS, Card, CardId, Catalog, Kind
from locales import DEFAULT_LANGUAGE, Words
from tgbot.pictures.spec import Face


@dataclass(frozen=True, slots=True)
class Look:
    name: str
    emoji: str
    sign: str  # the shortest thing that tells it from the deck's other cards
    face: Face
    yours: str  # as in "seu Pudim", which takes knowing its gender
    full: str
    short: str  # one whole word, for half a row


@lru_cache(maxsize=64)
def brief_looks_of(words: Words, catalog: Catalog) -> dict[CardId, Look]:
    """A card that scores goes by its sign alone. What a special card did makes no sense without its name."""
    return {
        card: look if catalog[card].kind in SPECIALS else replace(look, full=look.sign)
        for card, look in looks_of(words, catalog).items()
    }


@lru_cache(maxsize=64)
def looks_of(words: Words, catalog: Catalog) -> dict[CardId, Look]:
    emojis = [card.emoji for card in catalog.cards]
    return {card.id: _look(words, card, bool(card.emoji) and emojis.count(card.emoji) == 1) for card in catalog.cards}


def _look(words: Words, card: Card, has_own_emoji: bool) -> Look:
    key, original = f"cafe-card-{card.id}", Words(DEFAULT_LANGUAGE)
    is_ours = original.has(key) and card.name in ("", original.plain(key))
    name = words.plain(key) if is_ours else card.name or card.id
    emoji = card.emoji or words.plain(f"cafe-kind-{card.kind}-emoji")
    scores = card.kind not in SPECIALS or card.kind is Kind.ROTTEN
    face = Face(card.kind.value, card.id if is_ours else "", name, str(card.value) if scores else "")
    full = f"{emoji}\N{NO-BREAK SPACE}{name}"
    yours = words.plain("cafe-yours", id=card.id if is_ours else "custom", card=full)
    short = words.plain(f"{key}-short") if is_ours and words.has(f"{key}-short") else name.partition(" ")[0]
    return Look(name, emoji, emoji if has_own_emoji else name, face, yours, full, short if has_own_emoji else name)
