"""The table and the hand."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from engine.cafe.cards import SPECIALS, CardId, Kind
from engine.cafe.moves import REFILL, YIELD
from engine.cafe.state import Attack, Challenge
from engine.cafe.view import CafeView
from engine.core import Event, Move, Seat
from engine.steps import Step
from locales import Html, join
from tgbot.pictures.spec import Drawing, HandStrip, Nameplate
from tgbot.screens.game import GameScreens, Offer, Turn
from tgbot.screens.games.cafe import picture
from tgbot.screens.games.cafe.cards import Look, hints_of, looks_of
from tgbot.screens.games.cafe.headlines import Headlines
from tgbot.screens.games.cafe.keyboard import DISCARD, Keyboard
from tgbot.screens.games.cafe.story import Story
from tgbot.screens.screen import Rows, dotted, lines


class Screens(GameScreens[CafeView]):
    def board(self) -> Html:
        view, words = self.view, self.words
        return dotted(
            words("cafe-round", round=view.round + 1, rounds=view.options.rounds) if view.options.rounds > 1 else None,
            words("cafe-deck", count=str(view.deck_size)) if view.deck_size else words("cafe-deck-empty"),
            words("cafe-pile", card=self._looks[view.pile[-1]].full) if view.pile else None,
        )

    def standing(self, seat: Seat) -> Html:
        """The score, and the parts that it is the sum of."""
        view, words, tableau = self.view, self.words, self.view.tableaus[seat]
        worth, locked = view.catalog.worth, picture.locked_sets(view, seat)
        parts = [
            self._story.set_in_words(tableau.stack[-1]) if tableau.stack else None,
            words("cafe-beneath", points=str(sum(map(worth, tableau.stack[:-1])))) if tableau.stack[:-1] else None,
            words("cafe-vault", points=str(sum(map(worth, locked)))) if locked else None,
            words("cafe-earlier", points=str(sum(one[seat] for one in view.earlier_rounds))) if view.round else None,
        ]
        held = words("cafe-held", count=view.hand_sizes[seat]) if not view.deck_size and not view.winners else None
        return dotted(
            join(" = ", (words("cafe-points", points=str(view.scores[seat])), self._less_the_rotten(seat, parts))), held
        )

    def trophies(self, seat: Seat) -> Html:
        rounds = join(" + ", [str(one[seat]) for one in self._rounds()]) if self.view.round else None
        return join(" = ", (self.words("cafe-points", points=str(self.view.scores[seat])), rounds))

    def breakdown(self, seat: Seat) -> Html | None:
        worth = self.view.catalog.worth
        sets = sorted((*self.view.tableaus[seat].stack, *picture.locked_sets(self.view, seat)), key=worth, reverse=True)
        parts = self._less_the_rotten(seat, [f"{self._looks[cards[-1]].emoji}{worth(cards)}" for cards in sets])
        return self.words("cafe-last-round", sets=parts) if parts and self.view.round else parts or None

    def cards(self) -> Html:
        counts = Counter(self._sorted_hand())
        listed = [
            self._looks[card].full + (f"\N{NO-BREAK SPACE}×{count}" if count > 1 else "")
            for card, count in counts.items()
        ]
        return self.words("hand-cards", cards=" · ".join(listed)) if listed else self.words("hand-empty")

    def explanation(self) -> Html:
        """The card that is being played against the reader is explained too."""
        catalog, dispute = self.view.catalog, self.view.dispute
        against = (
            catalog.special(dispute.kind) if isinstance(dispute, Attack) and dispute.asked == self.view.seat else None
        )
        hints = hints_of(self.words, catalog)
        cards = dict.fromkeys([*self._sorted_hand(), *([against] if against else [])])
        return lines(*(hints[card] for card in cards), self.words("cafe-how-to-score"))

    def question(self) -> Html:
        view, words, names, dispute = self.view, self.words, self.names.full, self.view.dispute
        if dispute and view.legal == (YIELD,):
            return lines(self._no_answer(dispute), words("cafe-asked-all-the-same"))
        if isinstance(dispute, Challenge):
            top, worth = view.tableaus[dispute.defender].stack[-1], view.catalog.worth
            if view.seat != dispute.defender:
                return words("cafe-question-press", worth=str(worth(view.at_stake)))
            return words("cafe-question-defend", sweet=self._looks[top[-1]].yours, worth=str(worth(top)))
        if isinstance(dispute, Attack):
            top = view.tableaus[dispute.asked].stack[-1]
            stake = {"sweet": self._looks[top[-1]].yours, "worth": str(view.catalog.worth(top))}
            rule = words("cafe-how-a-split-goes") if dispute.kind is Kind.SPLIT else None
            return lines(rule, words(f"cafe-question-{dispute.kind}", name=names[dispute.attacker], **stake))
        if REFILL in view.legal:
            return words("cafe-question-short")
        if all(move.startswith("discard") for move in view.legal):
            if len(view.hand) == 1:
                return words("cafe-question-last-card")
            return lines(words("cafe-question-only-discards"), self._discard_warning())
        return words("cafe-question-turn")

    def menu_question(self, menu: str) -> Html:
        question = self.words("cafe-question-discard" if menu == DISCARD else "cafe-question-more")
        return lines(self._discard_warning(), question)

    def tell(self, event: Event) -> Html | None:
        return self._story.tell(event)

    def outcome(self, turn: Turn) -> Html:
        return self._story.outcome(_events(turn))

    def in_brief(self, turn: Turn) -> Html:
        return self._headlines.of(_events(turn), with_shares=True)

    def in_fewest_words(self, turn: Turn) -> Html:
        return self._headlines.of(_events(turn), with_shares=False)

    def detail(self, turn: Turn) -> Html | None:
        return self.outcome(turn) if any(map(self._headlines.leaves_out_the_reason, _events(turn))) else None

    def swing(self, turn: Turn) -> int:
        return self._headlines.swing(_events(turn))

    def tip(self) -> Html | None:
        view = self.view
        if view.legal == (YIELD,):
            return None
        if isinstance(view.dispute, Challenge):
            return self.words("cafe-tip-challenge")
        if any(move.startswith(Kind.SPLIT) for move in view.legal):
            return self.words("cafe-how-a-split-goes")
        is_last_round = view.round + 1 == view.options.rounds
        return None if view.deck_size else self.words("cafe-tip-match-ends" if is_last_round else "cafe-tip-round-ends")

    def touches(self, turn: Turn) -> bool:
        return any(self._story.touches(event) for step in turn for event in step.events)

    def toast(self, step: Step) -> Html | None:
        return self.words("cafe-refilled") if step.move == REFILL else None

    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        return self._keyboard.rows(moves, menu, offer)

    def label(self, move: Move) -> str:
        return self._keyboard.label(move)

    def hand_picture(self) -> Drawing:
        return HandStrip(tuple(self._looks[card].face for card in self._sorted_hand()), self.words.plain("hand-empty"))

    def table_picture(self, nameplates: Sequence[Nameplate]) -> Drawing:
        return picture.table_picture(self.words, self.view, nameplates)

    def standings_picture(self, nameplates: Sequence[Nameplate], order: Sequence[Seat]) -> Drawing:
        return picture.result_picture(self.words, self.view, nameplates, order, self._rounds())

    @cached_property
    def _looks(self) -> dict[CardId, Look]:
        return looks_of(self.words, self.view.catalog)

    @cached_property
    def _story(self) -> Story:
        return Story(self.words, self.names, self._looks, self.view)

    @cached_property
    def _headlines(self) -> Headlines:
        return Headlines(self.words, self._story, self._looks, self.view)

    @cached_property
    def _keyboard(self) -> Keyboard:
        return Keyboard(self.words, self.names.full, self._looks, self.view)

    def _no_answer(self, dispute: Challenge | Attack) -> Html:
        if isinstance(dispute, Challenge) and self.view.seat != dispute.defender:
            return self.words("cafe-cannot-press")
        top = self.view.tableaus[dispute.asked].stack[-1]
        return self.words("cafe-cannot-defend", sweet=self._looks[top[-1]].yours)

    def _discard_warning(self) -> Html | None:
        holds_one = any(self.view.catalog[card].kind in SPECIALS for card in self.view.hand)
        return self.words("cafe-special-is-lost") if holds_one else None

    def _less_the_rotten(self, seat: Seat, parts: Sequence[str | None]) -> Html:
        cakes = picture.rotten_cakes(self.view, seat)
        if not cakes:
            return join(" + ", parts)
        points = sum(map(self.view.catalog.worth, cakes))
        rotten = f"{'+' if points > 0 else '−'} {abs(points)}\N{NO-BREAK SPACE}{self._looks[cakes[0][0]].emoji}"
        return join(" ", (join(" + ", parts) or "0", rotten))

    def _rounds(self) -> list[Sequence[int]]:
        earlier = self.view.earlier_rounds
        return [*earlier, [score - sum(one[seat] for one in earlier) for seat, score in enumerate(self.view.scores)]]

    def _sorted_hand(self) -> list[CardId]:
        return sorted(self.view.hand, key=list(self._looks).index)


def _events(turn: Turn) -> list[Event]:
    return [event for step in turn for event in step.events]
