"""Computer players of Café da Tarde."""

from engine.ai.cafe import easy, hard, medium

PLAYERS = {"easy": easy.choose, "medium": medium.choose, "hard": hard.choose}
