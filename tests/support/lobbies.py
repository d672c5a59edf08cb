"""Looks at a lobby as a person with a small Android phone does."""

import textwrap

from tests.support.people import button_data
from tgbot.screens.kit.buttons import GROUP_ROW_WIDTH, ROW_WIDTH, room_for, width

SCREEN, LINE, ROW, MARGINS = 640, 21, 48, 36  # They are in dp.
LETTERS_A_LINE_IN_A_GROUP = 32
MOST_BUTTONS = 7  # That is the next step and six others.


def height_in_a_group(message):
    lines = sum(len(textwrap.wrap(line, LETTERS_A_LINE_IN_A_GROUP)) or 1 for line in message.text.splitlines())
    return MARGINS + LINE * lines + ROW * len(message.keyboard)


def cut_labels(message, *, in_a_group, text_size=1):
    row_width = GROUP_ROW_WIDTH if in_a_group else ROW_WIDTH
    return [
        button["text"]
        for row in message.keyboard
        for button in row
        if width(button["text"]) * text_size > room_for(len(row), row_width)
    ]


def coloured(message):
    return [button.get("callback_data") or button["url"] for button in message.buttons if button.get("style")]


def links(message):
    return [button["url"] for button in message.buttons if "url" in button]


async def every_menu(person, find_message):
    """Yields the message with each menu open that its buttons lead to, the front first."""
    seen, to_open = set(), []
    while True:
        yield (message := find_message())
        openers = [data for data in button_data(message, "a:") if data.split(":")[2] in ("menu", "mine")]
        to_open += [data for data in openers if data not in seen]
        seen.update(openers)
        if not to_open:
            return
        await person.press(message, to_open.pop())
