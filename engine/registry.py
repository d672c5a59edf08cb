"""The games that exist."""

from engine.cafe.game import CAFE
from engine.core import Game
from engine.trio.game import TRIO

GAMES: dict[str, Game] = {game.id: game for game in (CAFE, TRIO)}
