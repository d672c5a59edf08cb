"""Every message is asked for by the source, by its key or by a key built from parts."""

import ast
import re

from engine.registry import GAMES
from locales import DEFAULT_LANGUAGE
from tests.support.programs import ROOT

PACKAGES = ("engine", "locales", "storage", "tgbot")


def keys():
    text = "".join(file.read_text("utf-8") for file in (ROOT / "locales" / DEFAULT_LANGUAGE).rglob("*.ftl"))
    return re.findall(r"^([a-z][\w-]*) *=", text, re.MULTILINE)


class Source:
    """A part that is filled in has to be a word that the source has somewhere: a string, a name or a number."""

    def __init__(self):
        files = [file for package in PACKAGES for file in (ROOT / package).rglob("*")]
        trees = [ast.parse(file.read_text("utf-8")) for file in files if file.suffix == ".py"]
        nodes = [node for tree in trees for node in ast.walk(tree)]
        self.strings = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
        self.names = {node.id.lower() for node in nodes if isinstance(node, ast.Name) and node.id.isupper()}
        others = "".join(file.read_text("utf-8") for file in files if file.suffix in (".toml", ".js", ".html"))
        self.strings |= set(re.findall(r"""(?<=["'`.])[\w-]+""", others))
        templates = {self._pattern(node) for node in nodes if isinstance(node, ast.JoinedStr)}
        self.templates = [re.compile(one) for one in templates if re.fullmatch(r"(?:[a-z_-]|\(\.\*\))*", one)]

    @staticmethod
    def _pattern(node):
        return "".join(part.value if isinstance(part, ast.Constant) else "(.*)" for part in node.values)

    def asks_for(self, key, depth=2):
        if key in self.strings or key in self.names or key.isdigit() or not key:
            return True
        game, _, rest = key.partition("-")
        stem, dash, ending = key.rpartition("-")
        if depth and game in GAMES and self.asks_for(rest, depth - 1):
            return True
        if game == "page" and rest in self.strings:  # The touch table's scripts leave the prefix out.
            return True
        if depth and dash + ending in self.strings and self.asks_for(stem, depth - 1):
            return True
        filled = (found.groups() for template in self.templates if depth and (found := template.fullmatch(key)))
        return any(key not in parts and all(self.asks_for(part, depth - 1) for part in parts) for parts in filled)


def test_every_message_is_used():
    source = Source()
    # Cities are looked up by the name of their time zone.
    assert [key for key in keys() if not source.asks_for(key) and not key.startswith("city-")] == []


def test_a_message_that_nothing_asks_for_is_noticed():
    source = Source()
    assert not any(map(source.asks_for, ("button-teleport", "cafe-button-teleport", "teleport")))
