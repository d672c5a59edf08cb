"""The parts of the rules that name cards, so that they are true of any deck."""

from collections.abc import Sequence

from engine.cafe.cards import SPECIALS, Card, Catalog, Kind
from engine.cafe.deck import read_catalog
from engine.core import Deck
from locales import Html, Words, join
from tgbot.screens.games.cafe.cards import looks_of
from tgbot.screens.kit.screen import lines, paragraphs

ENTRIES_A_PAGE = 20
_KINDS_THAT_SCORE = (Kind.SWEET, Kind.DUNK, Kind.DRINK, Kind.CHEESE)


def wilds_in(words: Words, catalog: Catalog) -> Html | None:
    drinks = words("cafe-wilds-drinks") if of_kind(catalog, Kind.DRINK) else None
    named = [one for one in (drinks, _cheese_in(words, catalog)) if one]
    return words.listing(named) if named else None


def with_wilds(words: Words, deck: Deck, pages: Sequence[Html]) -> list[Html]:
    """Adds to the pages on the turn and on stealing what this deck's wilds do there."""
    catalog, (idea, turn, stealing, *rest) = read_catalog(deck), pages
    wilds, cheese = wilds_in(words, catalog), _cheese_in(words, catalog)
    return [
        idea,
        paragraphs(turn, words("cafe-rules-wilds", wilds=wilds) if wilds else None),
        paragraphs(stealing, words("cafe-rules-cheese", cheese=cheese) if cheese else None),
        *rest,
    ]


def _cheese_in(words: Words, catalog: Catalog) -> Html | None:
    cards = of_kind(catalog, Kind.CHEESE)
    return words("cafe-wilds-cheese", card=looks_of(words, catalog)[cards[0].id].name) if cards else None


def of_kind(catalog: Catalog, kind: Kind) -> list[Card]:
    return [card for card in catalog.cards if card.kind is kind and card.copies]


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
        return join(" ", (hint_for(words, catalog, card), words("cafe-deck-copies", copies=card.copies)))

    parts = (scoring[at : at + ENTRIES_A_PAGE] for at in range(0, len(scoring), ENTRIES_A_PAGE))
    pages = [
        paragraphs(words("cafe-deck-title"), *(listed(part, kind) for kind in _KINDS_THAT_SCORE)) for part in parts
    ]
    specials = [explained(card) for card in cards if card.kind in SPECIALS]
    rulings = [words(key) for card in cards if words.has(key := f"cafe-deck-{card.kind}-ruling")]
    return [*pages, paragraphs(words("cafe-deck-specials"), *specials, *rulings)] if specials else pages


def hint_for(words: Words, catalog: Catalog, card: Card) -> Html:
    looks, split = looks_of(words, catalog), catalog.special(Kind.SPLIT)
    split_name = looks[split].name if split else words("cafe-card-dividir_conta")
    return words(f"cafe-kind-{card.kind}-hint", card=looks[card.id].name, value=abs(card.value), split=split_name)
