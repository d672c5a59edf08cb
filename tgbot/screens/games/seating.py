"""How the pictures of both games seat their players."""

from collections.abc import Sequence

from engine.core import Seat, View
from locales import Words
from tgbot.pictures.spec import Nameplate, Player


def ending_with(last: Seat | None, seats: int) -> list[Seat]:
    """The reader sits last, next to their hand, so that the others come in the order in which they have played."""
    first = 0 if last is None else last + 1
    return [(first + step) % seats for step in range(seats)]


def player_at(words: Words, view: View, nameplates: Sequence[Nameplate], seat: Seat) -> Player:
    nameplate = nameplates[seat]
    if seat != view.waiting:
        return Player(nameplate)
    turn = "picture-your-turn" if nameplate.is_reader else "picture-their-turn"
    return Player(nameplate, words.plain("picture-to-answer" if view.answering else turn))
