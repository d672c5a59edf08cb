"""What a deck's cards are called, and which card a typed name means."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from engine.cafe.cards import SPECIALS, Card
from engine.cafe.deck import parse_deck_file, read_catalog
from locales import DEFAULT_LANGUAGE, Words, languages
from tgbot.screens.games.cafe.lists.vocabulary import key_of

NEW_ID = "own_"  # A new card's id is this and a number, so that its name reaches no button, move or log.
SHORTEST_WITH_A_SLIP = 5  # One letter makes another word of a shorter name, as with Bolo and Rolo.


def is_ours(card: Card) -> bool:
    """Says whether the card is one of those that the bot can draw and translate."""
    key, original = f"cafe-card-{card.id}", Words(DEFAULT_LANGUAGE)
    return original.has(key) and card.name in ("", original.plain(key))


def name_of(words: Words, card: Card) -> str:
    return words.plain(f"cafe-card-{card.id}") if is_ours(card) else card.name or card.id


def is_new(card: Card) -> bool:
    return card.id.startswith(NEW_ID)


def identity(card: Card) -> tuple[str, str]:
    """Tells which card this is in any deck. A deck has one special card of each kind, whatever it is called."""
    if card.kind in SPECIALS:
        return "kind", card.kind
    return ("name", key_of(card.name)) if is_new(card) else ("id", card.id)


def names_in_a_list(words: Words, cards: Sequence[Card]) -> list[str]:
    """A deck file may give two cards one name, or one that is only an emoji. The id then tells them apart."""
    shared, names = shared_names(cards), [name_of(words, card) for card in cards]
    return [
        f"{name} ({card.id})" if key_of(name) in shared or not any(map(str.isalpha, name)) else name
        for card, name in zip(cards, names, strict=True)
    ]


def shared_names(cards: Sequence[Card]) -> set[str]:
    return {key for key, uses in Counter(key for card in cards for key in _keys(card)).items() if uses > 1}


def by_name(cards: Sequence[Card]) -> dict[str, Card]:
    """Maps the key of every name, in every language, to its card. Our own cards are known even if the deck has none."""
    present = {identity(card): card for card in cards}
    known = {key: present.get(identity(card), card) for card in _ours() for key in _keys(card)}
    for language in languages():
        known |= zip(map(key_of, names_in_a_list(Words(language), cards)), cards, strict=True)
    return known


def near_name(name: str, known: Mapping[str, Card]) -> Card | None:
    """Returns the card whose name this would be but for one slip. Numbers tell cards apart, so they hold no slips."""
    typed = key_of(name)
    near = (key for key in known if len(key) >= SHORTEST_WITH_A_SLIP and _is_one_slip(typed, key))
    return next((known[key] for key in near if [*filter(str.isdigit, key)] == [*filter(str.isdigit, typed)]), None)


def _is_one_slip(one: str, other: str) -> bool:
    """A slip is a letter that is wrong, missing, extra or swapped with the next."""
    alike = next((at for at, char in enumerate(one) if char != other[at : at + 1]), len(one))
    one, other = one[alike:], other[alike:]
    return one != other and (other in (one[1:], one[1::-1] + one[2:]) or other[1:] in (one, one[1:]))


@cache
def _ours() -> tuple[Card, ...]:
    return read_catalog(parse_deck_file(files("engine.cafe").joinpath("deck.toml").read_text(encoding="utf-8"))).cards


def _keys(card: Card) -> set[str]:
    return {key_of(name_of(Words(language), card)) for language in languages()}
