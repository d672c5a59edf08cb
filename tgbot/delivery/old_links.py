"""Mends the links of a message that was written before the bot's @username changed."""

import re
from dataclasses import replace

from locales import Html
from tgbot.botapi.bot_name import BotName
from tgbot.screens.kit.screen import Button, Screen


def mended(screen: Screen, name: BotName) -> Screen:
    if not name.former:
        return screen
    # The slash is escaped where the link is inside another, as in a button that shares it.
    old_link = re.compile(rf"(t\.me(?:/|%2F))(?:{'|'.join(map(re.escape, name.former))})(?!\w)")

    def mend(text: str) -> str:
        return old_link.sub(lambda link: link[1] + name.current, text)

    def mend_button(button: Button) -> Button:
        return button._replace(url=button.url and mend(button.url), copy=button.copy and mend(button.copy))

    return replace(screen, text=Html(mend(screen.text)), rows=[list(map(mend_button, row)) for row in screen.rows])
