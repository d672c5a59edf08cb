"""Finds a message of the locale files in what a person reads, so that no test depends on how it is worded."""

import itertools
import re
from datetime import date
from functools import cache

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from locales import Words
from locales.words import _bundle

_BLANK = re.compile("\ue000(.)")  # It stands for an argument that the test leaves open.


class Wording:
    def __init__(self, language):
        self._language = language

    def words(self, key, /, **arguments):
        """Returns the whole message without its markup."""
        return Words(self._language).plain(key, **arguments)

    def says(self, shown, /, *keys, **arguments):
        """Whether a text, a message or a pop-up holds one of these messages. An argument left out may be anything."""
        return bool(self.find(shown, *keys, **arguments))

    def find(self, shown, /, *keys, **arguments):
        """Returns the arguments that were left out, as they read in each place that holds one of these messages."""
        text = (shown if isinstance(shown, str) else shown.text).replace("\xa0", " ").replace("\N{WORD JOINER}", "")
        variables = {name for key in keys for name in _variables(self._language, key)}
        assert arguments.keys() <= variables, f"{keys} take only {variables}"
        found = {}
        for key in keys:
            for source, names in _variants(self._language, key, r"\s+", **arguments):
                for match in _whole(source).finditer(text):
                    found.setdefault(match.start(), dict(zip(names, map(_unbulleted, match.groups()), strict=True)))
        return [found[start] for start in sorted(found)]

    def pattern(self, *keys):
        """Returns an expression for a browser, in whose text the messages and their lines run together."""
        return re.compile("|".join(source for key in keys for source, _ in _variants(self._language, key, r"\s*")))


class _Variables(Visitor):
    def __init__(self):
        self.variant_keys = {}

    def visit_VariableReference(self, node):  # noqa: N802
        self.variant_keys.setdefault(node.id.name, [])

    def visit_SelectExpression(self, node):  # noqa: N802
        self.generic_visit(node)
        self.variant_keys[node.selector.id.name] += [
            int(one.key.value) if isinstance(one.key, ast.NumberLiteral) else {"one": 1}.get(one.key.name, one.key.name)
            for one in node.variants
            if not one.default
        ]


@cache
def _variables(language, key):
    """Returns each variable of the message, with the values that choose a variant other than the default."""
    (visitor := _Variables()).visit(_bundle(language)._messages[key])
    return visitor.variant_keys


def _variants(language, key, space, /, **arguments):
    """Yields an expression for each way that the message may read, with the names of its groups."""
    variables = _variables(language, key)
    choices = [
        [arguments[name]] if name in arguments else [f"\ue000{at:x}", *variant_keys]
        for at, (name, variant_keys) in enumerate(variables.items())
    ]
    for values in itertools.product(*choices):
        parts = _BLANK.split(Words(language).plain(key, **dict(zip(variables, values, strict=True))))
        source = "(.+?)".join(space.join(map(re.escape, re.split(r"\s+", part))) for part in parts[::2])
        yield source, [list(variables)[int(at, 16)] for at in parts[1::2]]


def _unbulleted(argument):
    """An argument that begins a line would take the line's bullet with it."""
    return argument.removeprefix("• ")


def _whole(source):
    """A match neither starts nor ends inside a word, and an argument at its end takes the rest of the line."""
    start = r"(?<!\w)" if source[0].isalnum() else ""
    end = "$" if source.endswith("(.+?)") else r"(?!\w)" if source[-1].isalnum() else ""
    return re.compile(start + source + end, re.MULTILINE)


PORTUGUESE, ENGLISH = Wording("pt-BR"), Wording("en")
words, says, find, pattern = PORTUGUESE.words, PORTUGUESE.says, PORTUGUESE.find, PORTUGUESE.pattern


def day_in_march(day, key="date"):
    """Words a day of the month in which the fake clock starts."""
    return words(key, weekday=date(2027, 3, day).isoweekday(), day=f"{day:02}", month="03")
