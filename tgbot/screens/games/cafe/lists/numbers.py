"""Finds where a line's name ends, and which of the numbers after it is the value and which the copies."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from tgbot.screens.games.cafe.lists.faults import BadLine, Flaw
from tgbot.screens.games.cafe.lists.vocabulary import Term, means

PUNCTUATION = '\t,;|:=.·•/-–—−+×*()[]"'
Token = re.Match[str]

_TOKEN = re.compile(r"(?P<number>(?:(?<!\w)[-−–])?\d+(?:\.\d+)*)|(?P<word>[^\W\d]+)|[^ ]")
_WHOLE = re.compile(r"([-−–]?)(\d+)(?:\.00?)?")  # A spreadsheet may write 20.00, but 1.000 could be a thousand.
_AFTER_A_NAME = (Term.VALUE, Term.COPIES, Term.SWEET, Term.WILD, Term.DRINK, Term.NEW, Term.FILLER)
_TIMES = ("x", "X", "×")


class Numbers(NamedTuple):
    value: int | None = None
    copies: int | None = None
    lone: int | None = None  # The line has only this number, and does not say what it is.


def delimiters_of(text: str) -> str:
    return next((one for one in "\t;|" if one in text), ",:")


def with_decimal_points(text: str) -> str:
    """A comma between digits separates two columns only if the line would otherwise lack one."""
    count = sum(bool(token["number"]) for token in _ending(text))
    has_columns = "," in delimiters_of(text) and (count == 2 or re.search(r",-?\d+,\d", text))
    return text if has_columns else re.sub(r"(?<=\d),(?=\d)", ".", text)


def end_of_name(text: str) -> int:
    """A name may end in a number or in a word such as "doce", if a delimiter follows it."""
    tokens, delimiters = _ending(text), delimiters_of(text)
    numbers = [at for at, token in enumerate(tokens) if token["number"] and not _is_glued_to_a_name(tokens, at)]
    if not numbers:
        raise BadLine(Flaw.NO_NUMBERS)
    for at, token in enumerate(tokens[: numbers[-2:][0]]):
        ends_a_label = token[0] == ":" and at and means(tokens[at - 1][0], Term.LABEL)
        if token[0] in delimiters and not ends_a_label:
            return token.start()
    first = numbers[0]
    label = first - 1 - (first > 1 and tokens[first - 1][0] in ":=")
    if label >= 0 and (means(tokens[label][0], Term.LABEL) or _is_times(tokens, label)):
        return tokens[label].start()
    return tokens[first].start()


def read_numbers(text: str, *, copies_first: bool) -> Numbers:
    """Reads what follows the name."""
    tokens = list(_TOKEN.finditer(text))
    numbers = {at: _whole(token[0]) for at, token in enumerate(tokens) if token["number"]}
    if not numbers or not all(map(_may_follow_a_name, tokens)):
        raise BadLine(Flaw.NO_NUMBERS)
    if len(numbers) > 2:
        raise BadLine(Flaw.MANY_NUMBERS)
    units = {at: term for at, token in enumerate(tokens) if (term := _unit(token[0]))}
    if len(numbers) == 1 and not units:
        return Numbers(lone=next(iter(numbers.values())))
    usual = (Term.COPIES, Term.VALUE) if copies_first else (Term.VALUE, Term.COPIES)
    readings = [
        roles
        for roles in (dict(zip(numbers, order, strict=False)) for order in (usual, usual[::-1]))
        for places in product(*(_beside(tokens, at) for at in units))
        if [roles[place] for place in places] == list(units.values())
        and len(set(places)) == min(len(units), len(numbers))
    ]
    # "20 pontos 8" is in the usual order, but "8 cartas 20" and "8 x 20" could be read either way.
    if not readings or (units and readings[0] != readings[-1] and usual[0] not in units.values()):
        raise BadLine(Flaw.WHICH_NUMBER)
    found = {term: numbers[at] for at, term in readings[0].items()}
    return Numbers(found.get(Term.VALUE), found.get(Term.COPIES))


def _ending(text: str) -> list[Token]:
    tokens = list(_TOKEN.finditer(text))
    return tokens[max((at + 1 for at, token in enumerate(tokens) if not _may_follow_a_name(token)), default=0) :]


def _may_follow_a_name(token: Token) -> bool:
    return bool(token["number"]) or token[0] in (*PUNCTUATION, *_TIMES) or means(token[0], *_AFTER_A_NAME)


def _is_glued_to_a_name(tokens: Sequence[Token], at: int) -> bool:
    start = tokens[at].start()
    return tokens[at].string[start - 1 : start].isalpha() and not (at and _unit(tokens[at - 1][0]))


def _is_times(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at][0] in _TIMES and tokens[at].end() == tokens[at + 1].start()


def _unit(word: str) -> Term | None:
    if word in _TIMES or means(word, Term.COPIES):
        return Term.COPIES
    return Term.VALUE if means(word, Term.VALUE) else None


def _beside(tokens: Sequence[Token], at: int) -> Iterator[int]:
    """Yields the numbers that the unit at this place may belong to. One that touches it wins."""
    after = at + 1 + (at + 1 < len(tokens) and tokens[at + 1][0] in ":=")
    near = [place for place in (at - 1, after) if 0 <= place < len(tokens) and tokens[place]["number"]]
    touching = [one for one in near if tokens[min(one, at)].end() == tokens[max(one, at)].start()]
    yield from touching or near


def _whole(number: str) -> int:
    if not (found := _WHOLE.fullmatch(number)):
        raise BadLine(Flaw.FRACTION)
    return -int(found[2]) if found[1] else int(found[2])
