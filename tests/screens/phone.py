"""A message as plain text, with its buttons."""

from locales import strip_markup

LONG_NAMES = (
    "Maria Eduarda Vasconcelos",
    "Maria Aparecida dos Santos",
    "Wellington Washington de Souza",
    "Ana",
    "João Pedro Albuquerque",
    "Maria Aparecida dos Anjos",
)


def as_text(message):
    """Bold stands between asterisks, since it marks what touched the reader."""
    text = strip_markup(message.html.replace("<b>", "*").replace("</b>", "*")).strip()
    rows = [" ".join(f"[{button['text']}]" for button in row) for row in message.keyboard]
    return "\n".join([text, *(["(picture)"] if message.photo else []), *rows])
