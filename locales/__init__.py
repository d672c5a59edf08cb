"""Every word that a player reads: a folder of Fluent files for each language."""

from locales.words import (
    DEFAULT_LANGUAGE,
    Html,
    Words,
    closest_language,
    escape,
    join,
    languages,
    spoken_language,
    strip_markup,
)

__all__ = [
    "DEFAULT_LANGUAGE",
    "Html",
    "Words",
    "closest_language",
    "escape",
    "join",
    "languages",
    "spoken_language",
    "strip_markup",
]
