"""What typed commands are called. The names of every language work in every chat."""

from difflib import get_close_matches
from functools import cache

from engine.registry import GAMES
from locales import Words, languages
from tgbot.inbound.incoming import Command, NotUnderstood, Typed, TypedGame, Verb
from tgbot.matches.opening.options import fold
from tgbot.screens.kit.page_commands import Speak

_NEAR_ENOUGH = 0.75
_SHORTEST_GUESS, _LONGEST_GUESS = 4, 32  # Only a name with this many letters is matched to the nearest command.
# These words may be only talk, so without a slash they change nothing.
_NEED_A_SLASH = (
    Verb.JOIN,
    Verb.LEAVE,
    Verb.COMPUTER,
    Verb.START,
    Verb.KICK,
    Verb.PAUSE,
    Verb.RESUME,
    Verb.CANCEL,
    Verb.BACK,
)


def command_named(name: str, arguments: tuple[str, ...], replied_to: int | None) -> Typed | TypedGame | None:
    """A game's command is its id."""
    if fold(name) in GAMES:
        return TypedGame(fold(name), arguments)
    verb = _verbs_by_name().get(fold(name))
    return Typed(verb, arguments, replied_to) if verb else None


def command_in_words(words: tuple[str, ...]) -> Command | None:
    """Reads a message with no slash that is only the name of a game, a language or a command, as in "regras trio"."""
    said = fold(" ".join(words))
    if game := _games_by_name().get(said):
        return TypedGame(game, ())
    if not words or (words[1:] and fold(" ".join(words[1:])) not in _games_by_name()):
        return None
    command = command_named(words[0], words[1:], None)
    if isinstance(command, Typed):
        return NotUnderstood(fold(words[0])) if command.verb in _NEED_A_SLASH else command
    return language_named(said)


def language_named(name: str) -> Speak | None:
    return next((Speak(one) for one in languages() if fold(name) in Words(one).plain("language-words").split()), None)


def nearest_game(name: str) -> str | None:
    return next(iter(get_close_matches(fold(name), GAMES, 1, _NEAR_ENOUGH)), None)


def nearest_command(name: str) -> str | None:
    if not _SHORTEST_GUESS <= len(name) <= _LONGEST_GUESS:
        return None
    return next(iter(get_close_matches(fold(name), [*GAMES, *_verbs_by_name()], 1, _NEAR_ENOUGH)), None)


@cache
def _games_by_name() -> dict[str, str]:
    in_full = {fold(Words(language).plain(f"{game}-name")): game for language in languages() for game in GAMES}
    return in_full | {game: game for game in GAMES}


@cache
def _verbs_by_name() -> dict[str, Verb]:
    return {Words(language).plain(f"command-{verb}"): verb for language in reversed(languages()) for verb in Verb}
