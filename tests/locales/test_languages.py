import re

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from locales import DEFAULT_LANGUAGE, Html, Words, languages
from tests.support.programs import ROOT
from tgbot.matches.opening.options import fold
from tgbot.matches.refusal import Why
from tgbot.sandbox.markup import parse_html


class Arguments(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def arguments_of(language):
    entries = [
        entry for file in (ROOT / "locales" / language).rglob("*.ftl") for entry in parse(file.read_text("utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    arguments = {message.id.name: Arguments(message).names for message in messages}
    assert len(arguments) == len(messages), "a message is defined twice"
    return arguments


@pytest.mark.parametrize("language", languages()[1:])
def test_every_language_has_the_same_messages_with_the_same_arguments(language):
    assert arguments_of(language) == arguments_of(DEFAULT_LANGUAGE)


@pytest.mark.parametrize("language", languages())
def test_every_message_is_markup_that_telegram_takes_and_escapes_its_arguments(language):
    for key, names in arguments_of(language).items():
        text = parse_html(Words(language)(key, **dict.fromkeys(names, "<&>"))).text
        assert text
        assert "&amp;" not in text
        assert len(text) <= 200 or not key.startswith(("refusal-", "toast-"))


def test_our_own_markup_is_not_escaped_again():
    assert Words("en")("bullet", text=Html("<b>&lt;</b>")) == "• <b>&lt;</b>"


@pytest.mark.parametrize("pattern", [r"command-[a-z]+", r".*-word"])
def test_no_typed_word_means_two_things(pattern):
    keys = [key for key in arguments_of(DEFAULT_LANGUAGE) if re.fullmatch(pattern, key)]
    meanings = {(fold(Words(language)(key)), key) for key in keys for language in languages()}
    assert len(meanings) == len(dict(meanings)) > 0


def test_every_refusal_in_the_source_has_its_words_and_every_one_is_used():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "tgbot").rglob("*.py"))
    raised = {Why[name] for name in re.findall(r"\bWhy\.([A-Z_]+)", source)}
    assert raised == set(Why)
    assert {f"refusal-{reason}" for reason in raised} == {
        key for key in arguments_of("en") if key.startswith("refusal-")
    }


def test_a_name_is_escaped_though_the_same_letters_were_just_used_as_markup():
    words = Words(DEFAULT_LANGUAGE)
    assert "<i>x</i>" in words("heading", text=Html("<i>x</i>"))
    assert "&lt;i&gt;x" in words("heading", text="<i>x</i>")
