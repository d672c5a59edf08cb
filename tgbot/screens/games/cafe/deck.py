"""The pages of the rules that list a deck, so that they are true of any deck."""

from engine.cafe.cards import SPECIALS, Card, Kind
from engine.cafe.deck import read_catalog
from engine.core import Deck
from locales import Html, Words, join
from tgbot.screens.games.cafe.cards import looks_of
from tgbot.screens.kit.screen import lines, paragraphs

ENTRIES_A_PAGE = 20
_KINDS_THAT_SCORE = (Kind.SWEET, Kind.DUNK, Kind.DRINK, Kind.CHEESE)


def deck_pages(words: Words, deck: Deck) -> list[Html]:
    catalog = read_catalog(deck)
    looks, cards = looks_of(words, catalog), [card for card in catalog.cards if card.copies]
    scoring = [card for kind in _KINDS_THAT_SCORE for card in cards if card.kind is kind]

    def listed(some: list[Card], kind: Kind) -> Html | None:
        entries = [
            words("cafe-deck-entry", card=looks[card.id].name, value=card.value, copies=card.copies)
            for card in some
            if card.kind is kind
        ]
        return lines(words(f"cafe-deck-{kind}"), *entries) if entries else None

    def explained(card: Card) -> Html:
        hint = words(f"cafe-kind-{card.kind}-hint", card=looks[card.id].name, value=abs(card.value))
        return join(" ", (hint, words("cafe-deck-copies", copies=card.copies)))

    parts = (scoring[at : at + ENTRIES_A_PAGE] for at in range(0, len(scoring), ENTRIES_A_PAGE))
    pages = [
        paragraphs(words("cafe-deck-title"), *(listed(part, kind) for kind in _KINDS_THAT_SCORE)) for part in parts
    ]
    specials = [explained(card) for card in cards if card.kind in SPECIALS]
    rulings = [words(key) for card in cards if words.has(key := f"cafe-deck-{card.kind}-ruling")]
    return [*pages, paragraphs(words("cafe-deck-specials"), *specials, *rulings)] if specials else pages
