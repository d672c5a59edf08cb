"""The welcome, the help and the rules."""

from itertools import count, takewhile

from engine.registry import GAMES
from locales import Words, languages
from tgbot.screens.buttons import Prefix, carrying, pack, private_link
from tgbot.screens.screen import BLUE, Button, Rows, Screen, lines, paragraphs


def game_label(words: Words, game_id: str) -> str:
    return words.plain("title", emoji=words(f"{game_id}-emoji"), game=words(f"{game_id}-name"))


def openers(words: Words) -> Rows:
    """With another bot in the group a bare command may never arrive, so a lobby can be opened by button."""
    return pack(carrying(words.plain(f"{game}-open"), Prefix.GENERAL, "new", game, style=BLUE) for game in GAMES)


def welcome(words: Words, username: str, *, private: bool) -> Screen:
    pitches = lines(*(words("welcome-game", game=game_label(words, g), pitch=words(f"{g}-pitch")) for g in GAMES))
    text = paragraphs(words("welcome"), pitches, words("welcome-private" if private else "welcome-group"))
    others = [language for language in languages() if language != words.language]
    tongues = [carrying(Words(other).plain("language-name"), Prefix.PAGE, "speak", other) for other in others]
    invite = Button(words.plain("button-add-to-group"), url=f"https://t.me/{username}?startgroup=play")
    rules = carrying(words.plain("button-rules"), Prefix.GENERAL, "rules")
    return Screen(text, [*openers(words), [invite] if private else [], *pack([rules, *tongues])])


def invitation(words: Words, username: str, payload: str) -> Screen:
    link = Button(words.plain("button-open-private"), url=private_link(username, payload))
    return Screen(words("open-private-first"), [[link]])


def help_page(words: Words) -> Screen:
    return Screen(words("help"), [*openers(words), [carrying(words.plain("button-rules"), Prefix.PAGE, "rules")]])


def rules_index(words: Words) -> Screen:
    return Screen(words("rules-which"), [[carrying(game_label(words, g), Prefix.PAGE, "rules", g, 1)] for g in GAMES])


def rules_page(words: Words, game_id: str, page: int) -> Screen:
    pages = len(list(takewhile(words.has, (f"{game_id}-rules-{number}" for number in count(1)))))
    page = min(max(page, 1), pages)

    def turn_to(number: int, key: str) -> list[Button]:
        return [carrying(words.plain(key), Prefix.PAGE, "rules", game_id, number)] if 1 <= number <= pages else []

    heading = words("rules-heading", game=game_label(words, game_id), page=page, pages=pages)
    return Screen(
        paragraphs(heading, words(f"{game_id}-rules-{page}")),
        [
            turn_to(page - 1, "button-previous") + turn_to(page + 1, "button-next"),
            [carrying(words.plain("button-other-games"), Prefix.PAGE, "rules")],
        ],
    )
