"""The page of a group's `/config` that sets the modes with which its lobbies open."""

from collections.abc import Mapping, Sequence

from engine.registry import GAMES
from locales import Words, join
from tgbot.screens.kit.buttons import back_to_settings, pack, page, ticked
from tgbot.screens.kit.page_commands import SetUsualMode
from tgbot.screens.kit.screen import Button, Screen


def usual_modes_page(words: Words, chosen_modes: Mapping[str, Sequence[str]]) -> Screen:
    def switch(game: str, mode: str) -> Button:
        on = mode in chosen_modes.get(game, ())
        return page(
            ticked(words, join(" ", (words(f"{game}-emoji"), words(f"{game}-mode-{mode}"))), on=on),
            SetUsualMode(game, mode, not on),
        )

    rows = [row for game in GAMES.values() for row in pack((switch(game.id, mode) for mode in game.modes), most=2)]
    return Screen(words("usual-modes"), [*rows, back_to_settings(words)])
