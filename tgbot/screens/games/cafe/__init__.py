"""Café da Tarde's words, buttons and pictures."""

from tgbot.screens.games.cafe.screens import Screens

__all__ = ["Screens"]
