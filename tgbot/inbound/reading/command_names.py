"""What typed commands are called. The names of every language work in every chat."""

from difflib import get_close_matches
from functools import cache

from engine.registry import GAMES
from locales import Words, languages
from tgbot.inbound.incoming import Typed, TypedGame, Verb
from tgbot.matches.opening.options import fold

_NEAR_ENOUGH = 0.75
_SHORTEST_GUESS, _LONGEST_GUESS = 4, 32  # Only a name with this many letters is matched to the nearest command.


def command_named(name: str, arguments: tuple[str, ...], replied_to: int | None) -> Typed | TypedGame | None:
    """A game's command is its id."""
    if fold(name) in GAMES:
        return TypedGame(fold(name), arguments)
    verb = _verbs_by_name().get(fold(name))
    return Typed(verb, arguments, replied_to) if verb else None


def nearest_command(name: str) -> str | None:
    if not _SHORTEST_GUESS <= len(name) <= _LONGEST_GUESS:
        return None
    return next(iter(get_close_matches(fold(name), [*GAMES, *_verbs_by_name()], 1, _NEAR_ENOUGH)), None)


@cache
def _verbs_by_name() -> dict[str, Verb]:
    return {Words(language).plain(f"command-{verb}"): verb for language in reversed(languages()) for verb in Verb}
