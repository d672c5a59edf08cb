"""Which moves get a button, and where. The good ones take one tap, and any discard two at most."""

from collections.abc import Sequence

from engine.cafe.cards import Kind
from engine.core import Move
from tgbot.screens.game import Offer
from tgbot.screens.games.cafe.labels import Labels
from tgbot.screens.kit.buttons import clip, room_for, width
from tgbot.screens.kit.screen import BLUE, GREEN, RED, Button, Rows

MORE, DISCARD = "more", "discard"
MOVES_AT_FIRST, MOVES_ON_A_PAGE = 3, 3
_FAMILIES = {"pair": "lay", "take": "lay", "steal": "steal"}  # Any other verb plays a special card.
_FAMILY_ORDER = ("lay", "sure steal", "steal", "special")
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
        others = sorted((one for one in ranked if one not in (*good, *discards)), key=self._gain, reverse=True)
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
        plays = [move for move in sorted(moves, key=self._rank) if self._gain(move) > 0]
        aims: dict[str, dict[str, Move]] = {family: {} for family in _FAMILY_ORDER}
        for move in plays:
            family = self._family(move)
            aim = {"lay": move, "steal": move.rpartition(" ")[0], "special": _verb(move)}.get(family, family)
            aims[family].setdefault(aim, move)
        places = {move: place for some in aims.values() for place, move in enumerate(some.values())}
        chosen = sorted(plays, key=lambda move: places.get(move, len(plays)))[:MOVES_AT_FIRST]
        return [move for move in plays if move in chosen]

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

    def _rank(self, move: Move) -> tuple[bool, int, bool, int, int]:
        """Goes family by family: first what spends no wild, then what gains most, then what costs least."""
        catalog, card = self.view.catalog, move.rpartition(" ")[2]
        spent = card in self.view.hand and _verb(move) in (*_FAMILIES, "discard", "play")
        is_precious = spent and (card in catalog.wilds or (_verb(move) == "discard" and card not in catalog.sweets))
        family = _FAMILY_ORDER.index(self._family(move))
        return move == "yield", family, is_precious, -self._gain(move), catalog[card].value if spent else 0

    def _family(self, move: Move) -> str:
        is_sure = _verb(move) == "steal" and self.view.catalog[move.rpartition(" ")[2]].kind is Kind.CHEESE
        return "sure steal" if is_sure else _FAMILIES.get(_verb(move), "special")

    def _gain(self, move: Move) -> int:
        """Returns how far the move would shift the scores in the reader's favour."""
        view, worth = self.view, self.view.catalog.worth
        match move.split():
            case ["pair", sweet, other]:
                return worth((sweet, other))
            case ["take", card]:
                return worth((view.pile[-1], card))
            case ["steal", rival, card]:
                return worth((*view.tableaus[int(rival)].stack[-1], card))
            case [Kind.SPLIT | Kind.JAM, rival]:
                return worth(view.tableaus[int(rival)].stack[-1])
            case [Kind.ROTTEN, rival]:
                return max(1, view.scores[int(rival)])  # It hurts anyone, and the leader most.
            case [Kind.CLOSE] if view.seat is not None:
                return sum(map(worth, view.tableaus[view.seat].stack))
        return 0


def _verb(move: Move) -> str:
    return move.partition(" ")[0]
