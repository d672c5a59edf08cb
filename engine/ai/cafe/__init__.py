"""Computer players of Café da Tarde."""

from engine.ai.cafe import easy, medium

PLAYERS = {"easy": easy.choose, "medium": medium.choose, "hard": medium.choose}
