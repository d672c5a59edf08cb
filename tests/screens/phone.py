"""A message as a small phone shows it, measured apart from the layout that it checks."""

import re
import textwrap

from locales import strip_markup

SCREEN = 640
LONG_NAMES = (
    "Maria Eduarda Vasconcelos",
    "Maria Aparecida dos Santos",
    "Wellington Washington de Souza",
    "Ana",
    "João Pedro Albuquerque",
    "Maria Aparecida dos Anjos",
)
_FOLD = re.compile(r"\n?<blockquote expandable>(.*?)</blockquote>\n?", re.DOTALL)


def _wrapped(html):
    return [part for line in strip_markup(html).splitlines() for part in textwrap.wrap(line, 38) or [""]]


def lines_in_view(message):
    """A folded quote shows three."""
    parts = map(_wrapped, _FOLD.split(message.html))
    return [line for at, part in enumerate(parts) for line in (part[:3] if at % 2 else part)]


def in_view(message):
    return " ".join(lines_in_view(message)).replace("\xa0", " ")


def height(message, sandbox):
    photo = message.photo and sandbox.photos.by_id[message.photo]
    picture = 310 * photo.height / photo.width if photo else 0
    return picture + 16 + 21 * len(lines_in_view(message)) + 42 * len(message.keyboard)


def as_text(message):
    """With its fold as a quotation, and its buttons."""
    html = _FOLD.sub(lambda fold: "\n" + textwrap.indent(fold[1], "| ") + "\n", message.html)
    rows = [" ".join(f"[{button['text']}]" for button in row) for row in message.keyboard]
    return "\n".join([*(["(picture)"] if message.photo else []), strip_markup(html).strip(), *rows])
