"""The words after `/cafe` or `/trio`. Those of every language are understood in every chat."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from engine.ai import LEVELS
from engine.core import PAIR, Game
from locales import Words, languages
from tgbot.matches.pace import DAY, HOUR, LONGEST, MINUTE, PACES, SHORTEST, Pace
from tgbot.matches.refusal import Refusal, Why

_DURATION = re.compile(r"([0-9]{1,8})(s|seg|m|min|h|d)")
_UNITS = {"s": 1, "seg": 1, "m": MINUTE, "min": MINUTE, "h": HOUR, "d": DAY}
_CLOCKS = ("turn", "answer")
_FOR_TWO = "for-two"
_SEATS, _ROUNDS = "seats", "rounds"
MOST_ROUNDS = 8
_LONGEST_ECHO = 30
_PLAIN = " "  # This marks the plain mode, and cannot be mistaken for a typed word, which has no spaces.


@dataclass(frozen=True, slots=True)
class Choices:
    modes: tuple[str, ...] = ()
    pace: Pace | None = None  # None leaves the pace to the chat's setting.
    levels: tuple[str, ...] = ()
    personas: tuple[str, ...] = ()  # These are the computers' personas, or empty if any will do.
    is_plain: bool = False  # The game's plain mode was asked for by name.
    is_clock_typed: bool = False
    is_for_two: bool = False
    seats: int | None = None  # This is the size of table that was asked for, unless it is for two.
    rounds: int | None = None


def fold(text: str) -> str:
    """Returns the text in lower case and without accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


def named(word: str, pattern: str, names: Iterable[str]) -> str | None:
    """Returns the name whose message, `pattern.format(name)`, is this word in any language."""
    spellings = ((name, Words(language)(pattern.format(name))) for name in names for language in languages())
    return next((name for name, spelling in spellings if fold(spelling) == fold(word)), None)


def mode_named(game: Game, word: str) -> str | None:
    return named(word, game.id + "-mode-{}-word", game.modes)


def level_named(word: str) -> str | None:
    return named(word, "level-{}-word", LEVELS)


def unknown_option(word: str, valid: Iterable[str]) -> Refusal:
    return Refusal(Why.UNKNOWN_OPTION, word=word[:_LONGEST_ECHO], valid=", ".join(valid))


def read_choices(game: Game, typed: Sequence[str], usual: Pace, words: Words, *, has_rounds: bool = False) -> Choices:
    modes, levels, clocks, counts = set(), [], {}, {}
    ranges = {_SEATS: game.table_sizes, **({_ROUNDS: range(1, MOST_ROUNDS + 1)} if has_rounds else {})}
    pace = None
    is_plain = is_for_two = False
    for word in _phrases(game, _with_equals(" ".join(typed)).replace(",", " ").split()):
        name, has_value, value = word.partition("=")
        if word == _PLAIN:
            is_plain = True
        elif game.for_two and named(word, "{}-word", [_FOR_TWO]):
            is_for_two = True
        elif mode := mode_named(game, word):
            modes.add(mode)
        elif level := level_named(word):
            levels.append(level)
        elif pace_name := named(word, "pace-{}-word", PACES):
            pace = PACES[pace_name]
        elif has_value and (clock := named(name, "clock-{}-word", _CLOCKS)):
            clocks[clock] = _seconds(value)
        elif has_value and (counted := named(name, "count-{}-word", ranges)):
            counts[counted] = _count(value, ranges[counted], words.plain(f"count-{counted}-word"))
        else:
            raise unknown_option(word, _valid_words(game, words, ranges))
    if is_for_two and counts.get(_SEATS, PAIR) != PAIR:
        raise Refusal(Why.TOO_MANY_FOR_TWO)
    is_for_two |= counts.get(_SEATS) == PAIR
    if is_for_two and len(levels) > 1:
        raise Refusal(Why.TOO_MANY_FOR_TWO)
    if len(levels) >= counts.get(_SEATS, inf):
        raise Refusal(Why.TABLE_FULL)
    if clocks:
        pace = _with_clocks(pace or usual, clocks.get("turn"), clocks.get("answer"))
    in_order = tuple(mode for mode in game.modes if mode in modes)
    return Choices(
        in_order,
        pace,
        tuple(levels),
        is_plain=is_plain,
        is_clock_typed=bool(clocks),
        is_for_two=is_for_two,
        seats=None if is_for_two else counts.get(_SEATS),
        rounds=counts.get(_ROUNDS),
    )


def _with_equals(text: str) -> str:
    """Reads "4 lugares" and "lugares = 4" as "lugares=4"."""

    def counted(found: re.Match[str]) -> str:
        is_a_count = named(found[2], "count-{}-word", (_SEATS, _ROUNDS))
        return f"{found[2]}={found[1]}" if is_a_count else found[0]

    return re.sub(r"(?<!\S)([0-9]+) (\w+)(?![\w=])", counted, re.sub(r"\s*=\s*", "=", text))


def _phrases(game: Game, typed: list[str]) -> Iterator[str]:
    """Turns an option's name on screen, such as "sem pressa", into its word. Skips the "da tarde" of a game's name."""
    meanings: dict[tuple[str, ...], str | None] = {}
    for words in map(Words, languages()):
        meanings[tuple(fold(words.plain(f"{game.id}-name")).split()[1:])] = None
        plain = fold(words.plain(f"{game.id}-plain-mode")).partition("(")[0].split()
        meanings |= dict.fromkeys([tuple(plain), *((word,) for word in plain)], _PLAIN)
        modes = (f"{game.id}-mode-{mode}" for mode in game.modes)
        for key in (_FOR_TWO, *(f"pace-{pace}" for pace in PACES), *modes):
            meanings[tuple(fold(words.plain(key)).split())] = words.plain(f"{key}-word")
    while typed:
        size = next(
            (size for size in range(min(4, len(typed)), 0, -1) if tuple(map(fold, typed[:size])) in meanings), 0
        )
        if word := meanings[tuple(map(fold, typed[:size]))] if size else typed[0]:
            yield word
        typed = typed[size or 1 :]


def _with_clocks(pace: Pace, turn: int | None, answer: int | None) -> Pace:
    if turn is None:
        return Pace(pace.turn, answer)
    return Pace(turn, answer or (turn // 2 if turn >= HOUR else PACES["live"].answer))


def _seconds(text: str) -> int:
    found = _DURATION.fullmatch(text.lower())
    if not found or not SHORTEST <= (seconds := int(found[1]) * _UNITS[found[2]]) <= LONGEST:
        raise Refusal(Why.BAD_DURATION, word=text[:_LONGEST_ECHO])
    return seconds


def _count(text: str, allowed: range, word: str) -> int:
    if text not in map(str, allowed):
        raise Refusal(Why.BAD_COUNT, word=word, value=text[:_LONGEST_ECHO], least=allowed[0], most=allowed[-1])
    return int(text)


def _valid_words(game: Game, words: Words, ranges: Mapping[str, range]) -> list[str]:
    return [
        *(words(f"count-{name}-word") + f"={allowed[len(allowed) // 2]}" for name, allowed in ranges.items()),
        *([words(f"{_FOR_TWO}-word")] if game.for_two else []),
        *(words(f"{game.id}-mode-{mode}-word") for mode in game.modes),
        *(words(f"pace-{pace}-word") for pace in PACES),
        *(words(f"clock-{clock}-word") + example for clock, example in zip(_CLOCKS, ("=10min", "=90s"), strict=True)),
        *(words(f"level-{level}-word") for level in LEVELS),
    ]
