"""The table and the hand."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from engine.cafe.cards import CardId, Kind, Set
from engine.cafe.moves import REFILL
from engine.cafe.state import Attack, Challenge
from engine.cafe.view import CafeView
from engine.core import Event, Move, Seat
from locales import Html
from tgbot.pictures.spec import Picture
from tgbot.screens.buttons import clip
from tgbot.screens.game import GameScreens, Offer, Turn
from tgbot.screens.games.cafe import story
from tgbot.screens.games.cafe.cards import Look, looks_of
from tgbot.screens.games.cafe.keyboard import Keyboard
from tgbot.screens.screen import Rows, dotted, lines

HINTS_SHOWN = 2
SETS_IN_THE_PICTURE = 12
TROPHY_ROOM = 220


class Screens(GameScreens[CafeView]):
    @cached_property
    def _looks(self) -> dict[CardId, Look]:
        return looks_of(self.words, self.view.catalog)

    def board(self) -> Html:
        view, words = self.view, self.words
        return dotted(
            words("cafe-round", round=view.round + 1, rounds=view.options.rounds) if view.options.rounds > 1 else None,
            words("cafe-deck", count=str(view.deck_size)) if view.deck_size else words("cafe-deck-empty"),
            words("cafe-pile", card=self._looks[view.pile[-1]].full) if view.pile else None,
        )

    def standing(self, seat: Seat) -> Html:
        view, words, tableau = self.view, self.words, self.view.tableaus[seat]
        safe = sum(map(view.catalog.worth, tableau.vault))
        rotten = view.catalog.special(Kind.ROTTEN) if seat == view.rotten_holder else None
        return dotted(
            words("cafe-points", points=str(view.scores[seat])),
            self._set(tableau.stack[-1]) if tableau.stack else None,
            words("cafe-vault", points=str(safe)) if tableau.vault else None,
            self._looks[rotten].emoji if rotten else None,
            words("cafe-held", count=view.hand_sizes[seat]) if not view.deck_size and not view.winners else None,
        )

    def trophies(self, seat: Seat) -> Html:
        signs = [
            self._looks[cards[-1]].sign + (f"×{len(cards)}" if len(cards) > 1 else "") for cards in self._sets(seat)
        ]
        points = self.words("cafe-points", points=str(self.view.scores[seat]))
        return lines(points, clip(" ".join(signs), TROPHY_ROOM))

    def cards(self) -> Html:
        counts = Counter(self._sorted_hand())
        listed = [
            self._looks[card].full + (f"\N{NO-BREAK SPACE}×{count}" if count > 1 else "")
            for card, count in counts.items()
        ]
        return self.words("hand-cards", cards=" · ".join(listed)) if listed else self.words("hand-empty")

    def advice(self) -> Html | None:
        if self.view.answering:
            return None
        catalog = self.view.catalog
        unusual = {
            catalog[card].kind: card for card in reversed(self._sorted_hand()) if catalog[card].kind is not Kind.SWEET
        }
        hints = [self.words(f"cafe-kind-{kind}-hint", card=self._looks[card].emoji) for kind, card in unusual.items()]
        return lines(*hints[:HINTS_SHOWN])

    def question(self) -> Html:
        view, words, names, dispute = self.view, self.words, self.names.full, self.view.dispute
        if isinstance(dispute, Challenge):
            stake = self._set(view.at_stake)
            if view.seat == dispute.defender:
                return words("cafe-question-defend", name=names[dispute.challenger], set=stake)
            return words("cafe-question-press", name=names[dispute.defender], set=stake)
        if isinstance(dispute, Attack):
            top = self._set(view.tableaus[dispute.asked].stack[-1])
            return words(f"cafe-question-{dispute.kind}", name=names[dispute.attacker], set=top)
        if REFILL in view.legal:
            return words("cafe-question-short")
        only_discards = all(move.startswith("discard") for move in view.legal)
        return words("cafe-question-discard" if only_discards else "cafe-question-turn")

    def tell(self, event: Event) -> Html | None:
        return story.tell(self.words, self.names.full, self._looks, event)

    def recalled(self, turns: Sequence[Turn], *, slow: bool) -> Sequence[Turn]:
        """A hand tells everything since its owner's turn, and that turn too if others had a part in it."""
        played = [moves for turn in turns if (moves := [step for step in turn if step.move != REFILL])]
        own = [index for index, turn in enumerate(played) if turn[0].seat == self.view.seat]
        if self.view.seat is None:
            return super().recalled(played, slow=slow)
        if not own:
            return played
        is_news = len(played[own[-1]]) > 1 or own[-1] == len(played) - 1
        return played[own[-1] + (not is_news) :]

    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        return self._keyboard.rows(moves, menu, offer)

    def label(self, move: Move) -> str:
        return self._keyboard.label(move)

    def hand_picture(self) -> Picture:
        return Picture(tuple((self._looks[card].face,) for card in self._sorted_hand()))

    def result_picture(self) -> Picture:
        winner = self.view.winners[0]
        piles = [tuple(self._looks[card].face for card in cards) for cards in self._sets(winner)[:SETS_IN_THE_PICTURE]]
        return Picture(tuple(piles), self.words.plain("cafe-result-heading", points=str(self.view.scores[winner])))

    @cached_property
    def _keyboard(self) -> Keyboard:
        return Keyboard(self.words, self.names.short, self._looks, self.view)

    def _set(self, cards: Set) -> Html:
        return story.set_in_words(self.words, self._looks, cards, self.view.catalog.worth(cards))

    def _sets(self, seat: Seat) -> list[Set]:
        tableau = self.view.tableaus[seat]
        return sorted(tableau.stack + tableau.vault, key=self.view.catalog.worth, reverse=True)

    def _sorted_hand(self) -> list[CardId]:
        return sorted(self.view.hand, key=list(self._looks).index)
