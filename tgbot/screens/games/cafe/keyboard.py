"""Moves as buttons: the likely ones take one tap, and the rest are in a menu."""

from collections.abc import Mapping, Sequence

from engine.cafe.cards import CardId, Kind
from engine.cafe.state import Attack, Challenge
from engine.cafe.view import CafeView
from engine.core import Move, Seat
from locales import Words
from tgbot.screens.game import Offer
from tgbot.screens.games.cafe.cards import Look
from tgbot.screens.games.cafe.story import shares_of, signed
from tgbot.screens.kit.buttons import clip, fit, room_for, width
from tgbot.screens.kit.screen import BLUE, GREEN, RED, Button, Rows

NO_BREAK = "\N{NO-BREAK SPACE}"
MORE, DISCARD = "more", "discard"
ROWS_AT_FIRST, ROWS_IN_A_MENU = 3, 5
_FAMILIES = {"pair": "lay", "take": "lay", "steal": "steal"}  # any other verb plays a special card
_IN_WORDS = 3  # of `_callings`
_FAMILY_ORDER = ("lay", "steal", "special")
_STYLES = {"pair": GREEN, "take": GREEN, "play": GREEN, "dodge": GREEN, "reflect": GREEN, "steal": BLUE, "yield": RED}


class Keyboard:
    def __init__(self, words: Words, names: Sequence[str], looks: Mapping[CardId, Look], view: CafeView) -> None:
        self._words, self._names, self._looks, self._view = words, names, looks, view

    def rows(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        """The last row is always the way to the other moves, then the bot's own buttons."""
        ranked = sorted(moves, key=self._rank)
        plays = [move for move in ranked if _verb(move) != "discard"]
        discards = self._in_pairs([move for move in ranked if _verb(move) == "discard"], offer)
        if not discards:
            return self._answer_rows(plays, offer)
        if not plays:
            return discards
        likely = self._likely(plays)
        others = [move for move in plays if move not in likely]
        if menu.partition(" ")[0] in (MORE, DISCARD):
            more = [[self._button(move, offer)] for move in others if menu != DISCARD]
            if more and len(both := [*more, *discards]) <= ROWS_IN_A_MENU + 1:
                return [*both, [offer.menu(self._words.plain("button-back"), ""), *offer.footer]]
            return self._page(more, discards, menu, offer)
        opener = offer.menu(
            self._words.plain(f"cafe-button-{MORE if others else DISCARD}"), MORE if others else DISCARD
        )
        return [*([self._button(move, offer)] for move in likely), [opener, *offer.footer]]

    def _page(self, more: list[list[Button]], discards: list[list[Button]], menu: str, offer: Offer) -> Rows:
        """A page of the other plays, and then one of the discards."""
        say, number = self._words.plain, menu.partition(" ")[2]
        start = int(number) if number.isascii() and number.isdigit() else 0
        shown, back = more[start : start + ROWS_IN_A_MENU], offer.menu(say("button-back"), "")
        if not shown:
            return [*discards, [back, *offer.footer]]
        onward = [offer.menu(say("cafe-button-discard"), DISCARD)]
        if more[start + ROWS_IN_A_MENU :]:
            onward.append(offer.menu(say("cafe-button-more"), f"{MORE} {start + ROWS_IN_A_MENU}"))
        return [*shown, onward, [back, *offer.footer]]

    def _answer_rows(self, answers: Sequence[Move], offer: Offer) -> Rows:
        buttons = [self._button(move, offer) for move in answers]
        if len(buttons) <= ROWS_AT_FIRST:
            return [[button] for button in buttons]
        return [*self._in_pairs(answers[:-1], offer), buttons[-1:]]

    def _button(self, move: Move, offer: Offer) -> Button:
        return offer.move(self.label(move), move)._replace(style=_STYLES.get(_verb(move)))

    def _in_pairs(self, moves: Sequence[Move], offer: Offer) -> list[list[Button]]:
        """A move that is left over has a row to itself, and so its full label."""
        pairs = [moves[at : at + 2] for at in range(0, len(moves), 2)]
        return [[(self._half if pair[1:] else self._button)(move, offer) for move in pair] for pair in pairs]

    def _half(self, move: Move, offer: Offer) -> Button:
        button = self._button(move, offer)
        if " " not in move:
            return button
        look, sign = self._looks[move.rpartition(" ")[2]], "🗑 " if _verb(move) == "discard" else ""
        labels = [sign + called for called in (look.full, f"{look.emoji}{NO_BREAK}{look.short}", look.short)]
        label = next((one for one in labels if width(one) <= room_for(2)), clip(labels[-1], room_for(2)))
        return button._replace(label=label)

    def label(self, move: Move) -> str:
        view, looks, say = self._view, self._looks, self._words.plain
        match move.split():
            case ["pair", sweet, other]:
                return self._lay_label("pair", sweet, other)
            case ["take", card]:
                return self._lay_label("take", view.pile[-1], card)
            case ["steal", rival, card]:
                sweet = view.tableaus[int(rival)].showing
                shared = {"name": self._names[int(rival)], "worth": str(self._gain(move))}
                key = "cafe-button-steal" if card == sweet else "cafe-button-steal-with"
                long = [say(key, sweet=a, card=b, **shared) for a, b in _callings(looks[sweet], looks[card])]
                short = [
                    say("cafe-button-steal-short", card=one, **shared) for one in (looks[card].name, looks[card].sign)
                ]
                return fit(*long[:_IN_WORDS], short[0], *long[_IN_WORDS:], short[1])
            case ["split", rival]:
                return self._split_label(int(rival))
            case ["jam", rival]:
                return fit(say("cafe-button-jam", name=self._names[int(rival)], worth=str(self._gain(move))))
            case ["rotten", rival]:
                worth = view.catalog[view.catalog.special(Kind.ROTTEN) or ""].value
                return fit(say("cafe-button-rotten", name=self._names[int(rival)], points=signed(worth)))
            case ["close"]:
                return say("cafe-button-close", worth=str(self._gain(move)))
            case ["discard", card]:
                callings = (looks[card].full, looks[card].name, looks[card].short)
                return fit(*(say("cafe-button-discard-card", card=called) for called in callings))
            case ["play", card]:
                wins_at_once = view.catalog[card].kind is Kind.CHEESE
                key = "cafe-button-play-cheese" if wins_at_once else f"cafe-button-play-{self._role()}"
                return fit(
                    *(say(key, card=called) for called in (looks[card].full, looks[card].name, looks[card].sign))
                )
            case ["yield"]:
                return say(f"cafe-button-yield-{self._role()}", loss=str(self._loss()))
            case [Kind.DODGE | Kind.REFLECT]:
                name = looks[view.catalog.special(Kind(move)) or ""].name
                return fit(say(f"cafe-button-{move}", card=name), say(f"cafe-button-{move}-short"))
        return say(f"cafe-button-{move}")

    def _lay_label(self, verb: str, first: CardId, second: CardId) -> str:
        one, other, say = self._looks[first], self._looks[second], self._words.plain
        shared = {"emojis": one.emoji + other.emoji, "worth": str(self._view.catalog.worth((first, second)))}
        dunks = any(self._view.catalog[card].kind is Kind.DUNK for card in (first, second))
        if dunks and shared["worth"] == "0":
            return fit(
                *(say(f"cafe-button-{verb}-dry", card=called, **shared) for called in (one.name, one.short, one.sign))
            )
        if first == second:
            wordings = [say(f"cafe-button-{verb}", card=called, **shared) for called in (one.name, one.short, one.sign)]
        else:
            wordings = [say(f"cafe-button-{verb}-with", card=a, other=b, **shared) for a, b in _callings(one, other)]
        return fit(*wordings)

    def _split_label(self, rival: Seat) -> str:
        """What it does to the two scores, since the set's worth says neither."""
        view, say = self._view, self._words.plain
        assert view.seat is not None
        cards = view.tableaus[rival].stack[-1]
        shares = shares_of(view, view.seat, cards)
        theirs = f"{self._names[rival]} {signed(shares.get(rival, 0) - view.catalog.worth(cards))}"
        mine = [f"{say('you-object')} {signed(shares[view.seat])}"]
        if view.catalog[cards[-1]].kind is Kind.DUNK and not shares[view.seat]:
            mine.insert(0, say("cafe-button-split-dry"))
        card = self._looks[view.catalog.special(Kind.SPLIT) or ""].name
        effects = [*(f"{theirs}, {one}" for one in mine), theirs]
        keys = ("cafe-button-split", "cafe-button-split-short", "cafe-button-split-tight")
        return fit(*(say(key, card=card, effects=one) for one in effects for key in keys))

    def _loss(self) -> int:
        """Of letting an attack land."""
        view, attack = self._view, self._view.dispute
        if not isinstance(attack, Attack):
            return 0
        cards = view.tableaus[attack.asked].stack[-1]
        shares = shares_of(view, attack.attacker, cards) if attack.kind is Kind.SPLIT else {}
        return view.catalog.worth(cards) - shares.get(attack.asked, 0)

    def _role(self) -> str:
        dispute = self._view.dispute
        if isinstance(dispute, Challenge):
            return "defender" if dispute.defender == self._view.seat else "challenger"
        return "target"

    def _likely(self, plays: Sequence[Move]) -> list[Move]:
        """The best of each family, then the next best; one way to each rival's set before a second."""
        aims: dict[str, dict[str, Move]] = {family: {} for family in _FAMILY_ORDER}
        for move in plays:
            family = _family(move)
            aims[family].setdefault(
                {"lay": move, "steal": move.rpartition(" ")[0], "special": _verb(move)}[family], move
            )
        places = {move: place for moves in aims.values() for place, move in enumerate(moves.values())}
        chosen = sorted(plays, key=lambda move: places.get(move, len(plays)))[:ROWS_AT_FIRST]
        return [move for move in plays if move in chosen]

    def _rank(self, move: Move) -> tuple[bool, int, bool, int, int]:
        """Family by family; in each, what spends no wild, then what gains most, then what costs least."""
        catalog, card = self._view.catalog, move.rpartition(" ")[2]
        spent = card in self._view.hand and _verb(move) in (*_FAMILIES, "discard", "play")
        family = _FAMILY_ORDER.index(_family(move))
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
            case ["steal", rival, card]:
                return view.catalog.worth((*view.tableaus[int(rival)].stack[-1], card))
            case [Kind.SPLIT | Kind.JAM, rival]:
                return view.catalog.worth(view.tableaus[int(rival)].stack[-1])
            case [Kind.ROTTEN, rival]:
                return view.scores[int(rival)]
            case [Kind.CLOSE] if view.seat is not None:
                return sum(map(view.catalog.worth, view.tableaus[view.seat].stack))
        return 0


def _callings(one: Look, other: Look) -> list[tuple[str, str]]:
    """Two cards in ever less room. Words go before emoji, which a reader has to match with the drawings."""
    words = [(one.name, other.name), (one.short, other.name), (one.short, other.short)]
    return [*words, (one.sign, other.short), (one.short, other.sign), (one.sign, other.sign)]


def _verb(move: Move) -> str:
    return move.partition(" ")[0]


def _family(move: Move) -> str:
    return _FAMILIES.get(_verb(move), "special")
