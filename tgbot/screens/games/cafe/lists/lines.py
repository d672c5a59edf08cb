"""Reads the lines of a list as people type or paste them, without knowing any deck."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.cafe.deck import MAX_EMOJI
from tgbot.screens.games.cafe.lists.faults import BadLine, Fault, Flaw
from tgbot.screens.games.cafe.lists.numbers import (
    Numbers,
    delimiters_of,
    end_of_name,
    read_numbers,
    with_decimal_points,
)
from tgbot.screens.games.cafe.lists.vocabulary import Term, key_of, means

_WORD = re.compile(r"[^\W\d]+")
_BULLET = re.compile(r"(?:[-–—•·*|;,\s]|\d+(?:[.)](?!\d)|[\t;|,](?=\s*\"?[^\W\d])|\ufe0f?\u20e3))*")
_COPIES_FIRST = re.compile(r"(\d+) ?[x×] (.+)")
_QUOTED = re.compile(r'"(?P<name>(?:[^"]|"")+)"(?P<rest>\s*(?:[,;|:\t].*|[-\d].*))')
_STRAIGHT_QUOTES = str.maketrans("“”", '""')
_TWO_NUMBERS = re.compile(r"\d\W+\d+\W")
_AROUND_A_NAME = " \t,;|:=-–—·•*_(["
_COLUMNS = (Term.VALUE, Term.COPIES, Term.NAME, Term.KIND, Term.WILD)


class Line(NamedTuple):
    text: str
    name: str
    emoji: str
    numbers: Numbers
    is_wild: bool | None  # It is None if the line does not say.
    says_new: bool


class _Header(NamedTuple):
    delimiter: str
    columns: list[Term | None]


def read_lines(typed: Sequence[str]) -> Iterator[Line | Fault]:
    """Skips what only dresses a table: its header, a title above that, rules, empty rows and a total."""
    texts, header = [text for text in typed if key_of(text)], None
    first = next((at for at, text in enumerate(texts) if _header(text) or re.search(r"\d\D+\d", text)), 0)
    for text in texts[first if texts and _header(texts[first]) else 0 :]:
        if found := _header(text):
            header = found
        elif not _is_a_total(text):
            try:
                yield _read_row(text, header)._replace(text=text)
            except BadLine as bad:
                yield Fault(bad.flaw, text, bad.limit)


def in_quotes(name: str) -> str:
    return '"{}"'.format(name.translate(_STRAIGHT_QUOTES).replace('"', '""'))


def _read_row(text: str, header: _Header | None) -> Line:
    if header is None:
        return _read(text)
    columns = header.columns
    cells = _cells(text, header.delimiter)
    if header.delimiter == " " or not 2 < len(cells) <= len(columns):
        return _read(text, copies_first=columns.index(Term.COPIES) < columns.index(Term.VALUE))
    cell = dict(reversed(list(zip(columns, cells, strict=False))))
    name = cell.get(Term.NAME, cell.get(None, ""))
    value, copies = (cell.get(term, "").replace(",", ".") for term in (Term.VALUE, Term.COPIES))
    kind = cell.get(Term.KIND, "")
    line = _read("\t".join((name, value, copies, kind if means(kind, Term.SWEET, Term.WILD, Term.DRINK) else "")))
    line = line._replace(says_new=any(means(one, Term.NEW) for one in cells))
    mark = cell.get(Term.WILD, "")
    return line._replace(is_wild=True) if mark and not means(mark, Term.NO) else line


def _read(text: str, *, copies_first: bool = False) -> Line:
    body, emoji = _without_emoji(_without_bullet(text.translate(_STRAIGHT_QUOTES)))
    body = _COPIES_FIRST.sub(r"\2 x\1", body, count=1) if _COPIES_FIRST.match(body) else body
    body = _without_bullet(body).rstrip(" \t,;|.")
    if quoted := _QUOTED.fullmatch(body):
        name, rest = quoted["name"].replace('""', '"'), with_decimal_points(quoted["rest"])
    else:
        end = end_of_name(with_decimal_points(body))
        name, rest = body[:end].strip(_AROUND_A_NAME), with_decimal_points(body)[end:]
        has_more_columns = (delimiter := delimiters_of(body)) in name and "," not in delimiter
        if has_more_columns or _TWO_NUMBERS.search(name):
            raise BadLine(Flaw.MANY_NUMBERS if _TWO_NUMBERS.search(f"{body} ") else Flaw.NO_NUMBERS)
    if not any(map(str.isalpha, name)):
        raise BadLine(Flaw.NO_NAME)
    numbers, is_wild = read_numbers(rest, copies_first=copies_first), _says_wild(rest)
    if is_wild is None and not quoted:
        name, is_wild = _without_wild(name)
    says_new = any(means(word, Term.NEW) for word in _WORD.findall(rest))
    return Line(text, " ".join(name.split()).strip(" \u200c\u200d"), emoji, numbers, is_wild, says_new)


def _says_wild(text: str) -> bool | None:
    words = _WORD.findall(text)
    if any(means(word, Term.WILD, Term.DRINK) for word in words):
        return True
    return False if any(means(word, Term.SWEET) for word in words) else None


def _without_wild(name: str) -> tuple[str, bool | None]:
    """Reads "Suco (coringa)" and "Coringa: Suco" as a wild called Suco. "Wild Berry" could be either."""
    words = list(_WORD.finditer(name))
    found = next((word for word in reversed(words) if means(word[0], Term.WILD)), None)
    if found is None:
        return name, None
    before, after = name[: found.start()], name[found.end() :]
    if not key_of(after):
        return before.strip(_AROUND_A_NAME) if any(map(str.isalpha, before)) else name, True
    if not key_of(before) and after.lstrip()[0] in ":,-–—)]" and any(map(str.isalpha, after)):
        return after.strip(_AROUND_A_NAME).lstrip(")] "), True
    raise BadLine(Flaw.MAYBE_WILD)


def _without_bullet(text: str) -> str:
    found = _BULLET.match(text)
    return text[found.end() :] if found else text


def _without_emoji(text: str) -> tuple[str, str]:
    """Returns the text with a space for each emoji, and the first of them."""
    kept, emoji = [], []
    for is_drawn, chars in groupby(text, key=_is_part_of_an_emoji):
        run = "".join(chars)
        is_emoji = is_drawn and run.strip("\u200d")  # A joiner alone is part of a word.
        kept.append(" " if is_emoji else run)
        emoji += [run] if is_emoji and len(run) <= MAX_EMOJI else []
    return "".join(kept), next(iter(emoji), "")


def _is_part_of_an_emoji(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Cn") or char in "\u200d\ufe0f" or "\U0001f3fb" <= char <= "\U0001f3ff"


def _header(text: str) -> _Header | None:
    delimiter = next((one for one in "\t;|," if one in text), " ")
    cells = _cells(text, delimiter)
    columns = [_column(cell) for cell in cells]
    is_all_terms = delimiter != " " or all(_column(cell) or not key_of(cell) for cell in cells if not _is_filler(cell))
    is_header = is_all_terms and Term.VALUE in columns and Term.COPIES in columns
    return _Header(delimiter, columns) if is_header and not any(map(str.isdigit, text)) else None


def _column(cell: str) -> Term | None:
    words = [word for word in _WORD.findall(cell) if not _is_filler(word)]
    if len(words) == 1 and means(words[0], Term.NAME):  # "Carta" heads the names, though "1 carta" counts copies.
        return Term.NAME
    if not words or not all(means(word, *_COLUMNS) for word in words):
        return None
    return next(term for term in _COLUMNS if means(words[0], term))


def _is_filler(word: str) -> bool:
    return means(word, Term.FILLER)


def _cells(text: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=delimiter != " "))]


def _is_a_total(text: str) -> bool:
    words = _WORD.findall(text)
    is_only_terms = all(means(word, Term.TOTAL, Term.VALUE, Term.COPIES, Term.FILLER) for word in words)
    return bool(words) and means(words[0], Term.TOTAL) and is_only_terms and not text.startswith(('"', "“"))
