"""The words that a list may hold besides names. Those of every language are understood in every chat."""

from enum import StrEnum
from functools import cache, lru_cache

from locales import Words, languages
from tgbot.matches.opening.options import fold


class Term(StrEnum):
    """Its words are the message `deck-terms-<value>`. A word may belong to several terms."""

    NAME = "name"
    VALUE = "value"
    COPIES = "copies"
    LABEL = "label"  # The word may come before its number, as in "valor 20".
    KIND = "kind"
    SWEET = "sweet"
    WILD = "wild"
    DRINK = "drink"  # The word makes a wild, but may also end a sweet's name.
    NEW = "new"  # The word insists on a name that looks like a slip.
    FILLER = "filler"
    TOTAL = "total"
    NO = "no"


@lru_cache(maxsize=1024)
def means(word: str, *terms: Term) -> bool:
    return any(fold(word) in _words_for(term) for term in terms)


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """Names that differ only in case, accents, spaces or punctuation are the same name."""
    return "".join(filter(str.isalnum, fold(name)))


@cache
def _words_for(term: Term) -> frozenset[str]:
    return frozenset(word for one in languages() for word in fold(Words(one).plain(f"deck-terms-{term}")).split())
