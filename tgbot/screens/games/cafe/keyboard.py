"""Which moves get a button, and where. The good ones take one tap, and any discard two at most."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

from engine.coach.cafe.ranking import Family, Rank, rank
from engine.core import Move
from tgbot.screens.game import Offer
from tgbot.screens.games.cafe.labels import Labels
from tgbot.screens.kit.buttons import clip, room_for, width
from tgbot.screens.kit.screen import BLUE, GREEN, RED, Button, Rows

MORE, DISCARD = "more", "discard"
MOVES_AT_FIRST, MOVES_ON_A_PAGE = 3, 3
_STYLES = {
    **dict.fromkeys(("pair", "take", "close", "play", "dodge", "reflect"), GREEN),
    **dict.fromkeys(("steal", "split", "jam", "rotten"), BLUE),
    "yield": RED,
}


class Keyboard(Labels):
    def rows(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        say, ranked = self.words.plain, sorted(moves, key=self._rank)
        discards = [move for move in ranked if _verb(move) == "discard"]
        if not discards:
            return [[self._button(move, offer)] for move in ranked]
        good = self.good_moves(moves)
        if offer.pointed_at and offer.pointed_at not in (good or discards):
            good = [offer.pointed_at, *good[: MOVES_AT_FIRST - 1]]
        others = [move for move in ranked if move not in (*good, *discards)]
        others.sort(key=lambda move: self._rank(move).minus_prize)
        back, more = offer.menu(say("button-back"), ""), [offer.menu(say("cafe-button-more"), MORE)] if others else []
        if menu.partition(" ")[0] == MORE and others:
            return self._page(others, menu.partition(" ")[2], offer, back)
        if menu == DISCARD or not good:
            return [*self._discard_rows(discards, offer), [back] if good else more]
        return [
            *([self._button(move, offer)] for move in good),
            [offer.menu(say("cafe-button-discard"), DISCARD), *more],
        ]

    def good_moves(self, moves: Sequence[Move]) -> list[Move]:
        """Takes the best of each family, then the next best, and one way to each rival's set before a second."""
        plays = [move for move in sorted(moves, key=self._rank) if self._rank(move).minus_prize < 0]
        aims: dict[Family, dict[str, Move]] = {kind: {} for kind in Family}
        for move in plays:
            kind = self._rank(move).family
            aim = {Family.LAY: move, Family.STEAL: move.rpartition(" ")[0]}.get(kind, _verb(move))
            aims[kind].setdefault(aim, move)
        places = {move: place for some in aims.values() for place, move in enumerate(some.values())}
        chosen = sorted(plays, key=lambda move: places.get(move, len(plays)))[:MOVES_AT_FIRST]
        return [move for move in plays if move in chosen]

    @cached_property
    def _rank(self) -> Callable[[Move], Rank]:
        """A screen sorts the same moves several times."""
        return cache(partial(rank, self.view))

    def _page(self, moves: Sequence[Move], asked: str, offer: Offer, back: Button) -> Rows:
        start = int(asked) if asked.isascii() and asked.isdigit() and int(asked) < len(moves) else 0
        # A last move would have a page to itself, so it joins this one.
        end = len(moves) if len(moves) - start == MOVES_ON_A_PAGE + 1 else start + MOVES_ON_A_PAGE
        onward = [offer.menu(self.words.plain("cafe-button-yet-more"), f"{MORE} {end}")] if moves[end:] else []
        return [*([self._button(move, offer)] for move in moves[start:end]), [back, *onward]]

    def _discard_rows(self, moves: Sequence[Move], offer: Offer) -> Rows:
        """The first button spells out what the bin on the others means."""

        def half(move: Move) -> Button:
            look = self.looks[move.rpartition(" ")[2]]
            labels = [self.words.plain("cafe-button-discard-short", card=one) for one in (look.name, look.short)]
            label = next((one for one in labels if width(one) <= room_for(2)), clip(labels[-1], room_for(2)))
            return offer.move(label, move)

        pairs = [moves[at : at + 2] for at in range(1, len(moves), 2)]
        return [[self._button(moves[0], offer)], *([half(move) for move in pair] for pair in pairs)]

    def _button(self, move: Move, offer: Offer) -> Button:
        return offer.move(self.label(move), move)._replace(style=_STYLES.get(_verb(move)))


def _verb(move: Move) -> str:
    return move.partition(" ")[0]
