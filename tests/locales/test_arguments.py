"""A message that lacks an argument fails only when it is shown, so the calls are checked in the source."""

import ast

from locales import DEFAULT_LANGUAGE
from tests.locales.test_languages import arguments_of
from tests.support.programs import ROOT

PREFIXES = {
    "words": "",
    "_words": "",
    "own_words": "",
    "say": "",
    "plain": "",
    "Refusal": "refusal-",
    "toast": "toast-",
}


def keys_in(node):
    if isinstance(node, ast.IfExp):
        return [*keys_in(node.body), *keys_in(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def calls_in(source):
    """The key and the arguments' names, of each call that spells them out."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args):
        name, given = getattr(call.func, "attr", getattr(call.func, "id", "")), {one.arg for one in call.keywords}
        if name in PREFIXES and None not in given:
            yield from ((PREFIXES[name] + key, given) for key in keys_in(call.args[0]))


def test_every_call_names_a_message_and_gives_it_its_arguments():
    needed = arguments_of(DEFAULT_LANGUAGE)
    calls = [call for file in (ROOT / "tgbot").rglob("*.py") for call in calls_in(file.read_text("utf-8"))]
    assert len(calls) > 400
    assert [key for key, given in calls if key not in needed or not needed[key] <= given] == []
