"""Choosing how to play alone."""

from collections.abc import Sequence

from engine.ai import LEVELS
from engine.core import Game
from locales import Words
from tgbot.matches.commands import ShowHand
from tgbot.matches.opening.solo import LEVEL, SEATS, SoloChoices
from tgbot.matches.results.progress import LevelTally
from tgbot.screens.kit import buttons
from tgbot.screens.kit.buttons import chosen, game_label, ticked
from tgbot.screens.kit.page_commands import PlayAlone, SetUpSolo
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Screen, lines, paragraphs
from tgbot.screens.pages.guide import openers
from tgbot.screens.pages.levels import by_level


def page(
    words: Words, game: Game, now: SoloChoices, running: MatchPresenter | None, record: Sequence[LevelTally]
) -> Screen:
    def setter(label: str, choice: str, value: str) -> Button:
        return buttons.page(label, SetUpSolo(game.id, choice, value))

    def mode(name: str) -> Button:
        on = name in now.modes
        return setter(ticked(words, words(f"{game.id}-mode-{name}"), on=on), name, "off" if on else "on")

    levels = [setter(chosen(words, words(f"level-{one}"), on=one == now.level), LEVEL, one) for one in LEVELS]
    seats = [
        setter(chosen(words, words("button-seats", count=count), on=count == now.seats), SEATS, str(count))
        for count in game.seats
    ]
    hints = [
        words("lobby-mode-hint", mode=words(f"{game.id}-mode-{name}"), hint=words(f"{game.id}-mode-{name}-hint"))
        for name in game.modes
    ]
    text = paragraphs(
        words("solo-setup", game=game_label(words, game.id), count=now.seats - 1, level=words(f"level-{now.level}")),
        by_level(words, record),
        lines(words("solo-modes"), *hints) if hints else None,
        words("solo-running") if running else None,
    )
    play = [[buttons.page(words.plain("button-deal"), PlayAlone(game.id), GREEN)]]
    if running:
        play = [
            [running.answer(words.plain("button-back-to-match"), ShowHand(), GREEN)],
            [buttons.page(words.plain("button-deal-instead"), PlayAlone(game.id, running.snapshot.id))],
        ]
    switches = [mode(name) for name in game.modes]
    return Screen(text, [levels, seats, *(switches[at : at + 2] for at in range(0, len(switches), 2)), *play])


def level_chosen(words: Words, level: str) -> Screen:
    return Screen(words("solo-level-chosen", level=words(f"level-{level}")), openers(words, private=True))
