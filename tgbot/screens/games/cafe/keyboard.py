"""Moves as buttons: the likely ones take one tap, and none takes more than two."""

from collections.abc import Mapping, Sequence

from engine.cafe.cards import CardId, Kind
from engine.cafe.state import Challenge
from engine.cafe.view import CafeView
from engine.core import Move
from locales import Words
from tgbot.screens.buttons import fit
from tgbot.screens.game import Offer
from tgbot.screens.games.cafe.cards import Look
from tgbot.screens.screen import BLUE, GREEN, RED, Button, Rows

MORE, DISCARD = "more", "discard"
FIRST_SCREEN = 6
_FAMILIES = {"pair": "lay", "take": "lay", "steal": "steal"}  # any other verb plays a special card
_SHOWN_FIRST = {"lay": 3, "steal": 2, "special": 2}
_STYLES = {"pair": GREEN, "take": GREEN, "play": GREEN, "dodge": GREEN, "reflect": GREEN, "steal": BLUE, "yield": RED}


class Keyboard:
    def __init__(self, words: Words, names: Sequence[str], looks: Mapping[CardId, Look], view: CafeView) -> None:
        self._words, self._names, self._looks, self._view = words, names, looks, view

    def rows(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        def column(some: Sequence[Move]) -> list[list[Button]]:
            return [[offer.move(self.label(move), move)._replace(style=_STYLES.get(_verb(move)))] for move in some]

        def opener(key: str, name: str) -> Button:
            return offer.menu(self._words.plain(key), name)

        ranked = sorted(moves, key=self._rank)
        discards = [move for move in ranked if _verb(move) == "discard"]
        plays = [move for move in ranked if _verb(move) != "discard"]
        if not plays or not discards:
            return column(ranked)
        if menu in (MORE, DISCARD):
            return [*column(plays if menu == MORE else discards), [opener("button-back", "")]]
        likely = plays if len(plays) <= FIRST_SCREEN else self._likely(plays)
        more = [opener("cafe-button-more", MORE)] if len(likely) < len(plays) else []
        return [*column(likely), [*more, opener("cafe-button-discards", DISCARD)]]

    def label(self, move: Move) -> str:
        view, looks, say = self._view, self._looks, self._words.plain
        match move.split():
            case ["pair", sweet, other]:
                return self._lay_label("pair", sweet, other)
            case ["take", card]:
                return self._lay_label("take", view.pile[-1], card)
            case ["steal", rival, card]:
                sweet, name = view.tableaus[int(rival)].showing, self._names[int(rival)]
                wordings = [(looks[sweet].name, looks[card].sign), (looks[sweet].sign, looks[card].sign)]
                long = [say("cafe-button-steal", sweet=what, name=name, card=how) for what, how in wordings]
                return fit(*long, say("cafe-button-steal-short", name=name, card=looks[card].sign))
            case ["split" | "jam" | "rotten" as verb, rival]:
                return fit(say(f"cafe-button-{verb}", name=self._names[int(rival)]))
            case ["close"]:
                return say("cafe-button-close", worth=str(self._gain(move)))
            case ["discard", card]:
                return fit(say("cafe-button-discard", card=looks[card].full))
            case ["play", card]:
                key = f"cafe-button-play-{self._role()}"
                return fit(
                    *(say(key, card=called) for called in (looks[card].full, looks[card].name, looks[card].sign))
                )
            case ["yield"]:
                return say(f"cafe-button-yield-{self._role()}")
        return say(f"cafe-button-{move}")

    def _lay_label(self, verb: str, first: CardId, second: CardId) -> str:
        one, other, say = self._looks[first], self._looks[second], self._words.plain
        shared = {"emojis": one.emoji + other.emoji, "worth": str(self._view.catalog.worth((first, second)))}
        if first == second:
            wordings = [say(f"cafe-button-{verb}", card=called, **shared) for called in (one.name, one.sign)]
        else:
            callings = [(one.name, other.name), (one.name, other.sign), (one.sign, other.name), (one.sign, other.sign)]
            wordings = [say(f"cafe-button-{verb}-with", card=a, other=b, **shared) for a, b in callings]
        return fit(*wordings)

    def _role(self) -> str:
        dispute = self._view.dispute
        if isinstance(dispute, Challenge):
            return "defender" if dispute.defender == self._view.seat else "challenger"
        return "target"

    def _likely(self, plays: Sequence[Move]) -> list[Move]:
        """The best few of each family, with one way to reach each rival's set and one use of each special card."""
        chosen: dict[str, dict[str, Move]] = {family: {} for family in _SHOWN_FIRST}
        for move in plays:
            family = _family(move)
            aim = {"lay": move, "steal": move.rpartition(" ")[0], "special": _verb(move)}[family]
            if len(chosen[family]) < _SHOWN_FIRST[family]:
                chosen[family].setdefault(aim, move)
        return [move for moves in chosen.values() for move in moves.values()]

    def _rank(self, move: Move) -> tuple[bool, int, bool, int, int]:
        """Family by family; in each, what spends no wild, then what gains most, then what costs least."""
        catalog, card = self._view.catalog, move.rpartition(" ")[2]
        spent = card in self._view.hand and _verb(move) in (*_FAMILIES, "discard", "play")
        family = list(_SHOWN_FIRST).index(_family(move))
        return (
            move == "yield",
            family,
            spent and card in catalog.wilds,
            -self._gain(move),
            catalog[card].value if spent else 0,
        )

    def _gain(self, move: Move) -> int:
        view = self._view
        match move.split():
            case ["pair", sweet, other]:
                return view.catalog.worth((sweet, other))
            case ["take", card]:
                return view.catalog.worth((view.pile[-1], card))
            case ["steal" | Kind.SPLIT | Kind.JAM, rival, *_]:
                return view.catalog.worth(view.tableaus[int(rival)].stack[-1])
            case [Kind.ROTTEN, rival]:
                return view.scores[int(rival)]
            case [Kind.CLOSE] if view.seat is not None:
                return sum(map(view.catalog.worth, view.tableaus[view.seat].stack))
        return 0


def _verb(move: Move) -> str:
    return move.partition(" ")[0]


def _family(move: Move) -> str:
    return _FAMILIES.get(_verb(move), "special")
