"""The tutorial of Café da Tarde. The deal depends on the seed and on the order of the deck's entries."""

from engine.coach.script import Cue, Tutorial
from engine.core import Setup

_FIELDS = ("id", "emoji", "kind", "value", "copies")
_CARDS = (
    ("torta_limao", "🍋", "sweet", 15, 2),
    ("bolo_cenoura", "🥕", "sweet", 15, 2),
    ("beijinho", "🥥", "sweet", 10, 2),
    ("brigadeiro", "🍫", "sweet", 10, 3),
    ("pacoca", "🥜", "sweet", 5, 2),
    ("biscoito", "🍪", "sweet", 5, 2),
    ("pudim", "🍮", "sweet", 20, 1),
    ("sonho", "🍩", "sweet", 15, 5),
    ("pamonha", "🌽", "sweet", 10, 2),
    ("cafe", "☕", "drink", 50, 1),
    ("fechados", "🔒", "close", 0, 1),
)

TUTORIAL = Tutorial(
    Setup(
        game="cafe",
        players=3,
        first=0,
        seed="00000000000000000000000000008955",
        options={"rounds": 1, "safe_first": False, "forgetful": False},
        deck=tuple(dict(zip(_FIELDS, card, strict=True)) for card in _CARDS),
    ),
    (
        Cue(0, "pair brigadeiro brigadeiro", "pair"),
        Cue(1, "discard pacoca"),
        Cue(2, "pair bolo_cenoura bolo_cenoura"),
        Cue(0, "pair pudim cafe", "wild"),
        Cue(1, "pair beijinho beijinho"),
        Cue(2, "take pacoca"),
        Cue(0, "pair biscoito biscoito", "cover"),
        Cue(1, "pair torta_limao torta_limao"),
        Cue(2, "pair sonho sonho"),
        Cue(0, "steal 2 sonho", "steal"),
        Cue(2, "yield"),
        Cue(1, "steal 0 sonho"),
        Cue(0, "play sonho", "defend"),
        Cue(1, "yield"),
        Cue(2, "take pamonha"),
        Cue(0, "close", "special"),
        Cue(2, "discard brigadeiro"),
    ),
)
