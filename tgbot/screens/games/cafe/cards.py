"""How each card is called and drawn."""

from dataclasses import dataclass
from functools import lru_cache

from engine.cafe.cards import SPECIALS, Card, CardId, Catalog, Kind
from locales import DEFAULT_LANGUAGE, Html, Words
from tgbot.pictures.spec import Face


@dataclass(frozen=True, slots=True)
class Look:
    name: str
    emoji: str
    sign: str  # the shortest thing that tells it from the deck's other cards
    face: Face
    yours: str  # as in "seu Pudim", which takes knowing its gender
    yours_by_name: str  # the same, without its emoji
    full: str
    short: str  # one whole word, for half a row


@lru_cache(maxsize=64)
def looks_of(words: Words, catalog: Catalog) -> dict[CardId, Look]:
    emojis = [card.emoji for card in catalog.cards]
    return {card.id: _look(words, card, bool(card.emoji) and emojis.count(card.emoji) == 1) for card in catalog.cards}


@lru_cache(maxsize=64)
def hints_of(words: Words, catalog: Catalog) -> dict[CardId, Html]:
    """What each card does."""
    looks = looks_of(words, catalog)
    return {
        card.id: words(f"cafe-kind-{card.kind}-hint", card=looks[card.id].full, value=str(card.value))
        for card in catalog.cards
    }


def _look(words: Words, card: Card, has_own_emoji: bool) -> Look:
    key, original = f"cafe-card-{card.id}", Words(DEFAULT_LANGUAGE)
    is_ours = original.has(key) and card.name in ("", original.plain(key))
    name = words.plain(key) if is_ours else card.name or card.id
    emoji = card.emoji or words.plain(f"cafe-kind-{card.kind}-emoji")
    scores = card.kind not in SPECIALS or card.kind is Kind.ROTTEN
    face = Face(card.kind.value, card.id if is_ours else "", name, str(card.value) if scores else "")
    full = f"{emoji}\N{NO-BREAK SPACE}{name}"
    yours = [words.plain("cafe-yours", id=card.id if is_ours else "custom", card=one) for one in (full, name)]
    short = words.plain(f"{key}-short") if is_ours and words.has(f"{key}-short") else name.partition(" ")[0]
    return Look(
        name, emoji, emoji if has_own_emoji else name, face, yours[0], yours[1], full, short if has_own_emoji else name
    )
