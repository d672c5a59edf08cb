"""Trio's words, buttons and pictures."""

from tgbot.screens.games.trio.screens import Screens

__all__ = ["Screens"]
