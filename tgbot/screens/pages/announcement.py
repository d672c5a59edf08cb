"""What the operator has to say."""

import html

from locales import Html, Words
from tgbot.screens.kit.screen import Screen, paragraphs


def announcement(words: Words, text: str) -> Screen:
    """The heading comes first, so that no text can pass for a reminder or a result. Its links are left working."""
    return Screen(paragraphs(words("announcement"), Html(html.escape(text, quote=False))))
