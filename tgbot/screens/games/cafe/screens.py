"""Café's table and hand in words, and the parts that say the rest."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from engine.cafe.cards import CardId, Kind, Set
from engine.cafe.view import CafeView
from engine.core import Deck, Event, Move, Seat
from locales import Html, Words, join
from tgbot.pictures.spec import Drawing, Face, Nameplate
from tgbot.screens.game import GameScreens, Offer, Told, Turn
from tgbot.screens.games.cafe import explanations, picture, questions
from tgbot.screens.games.cafe.deck import deck_pages, with_wilds
from tgbot.screens.games.cafe.keyboard import Keyboard
from tgbot.screens.games.cafe.story import Story
from tgbot.screens.kit.screen import Rows


class Screens(GameScreens[CafeView]):
    @classmethod
    def rule_pages(cls, words: Words, game_id: str, deck: Deck, *, is_for_two: bool = False) -> list[Html]:
        """The deck comes before the last page, which has the modes."""
        *how_to_play, modes = super().rule_pages(words, game_id, deck, is_for_two=is_for_two)
        return [*with_wilds(words, deck, how_to_play), *deck_pages(words, deck), modes]

    def board(self) -> Html:
        view, words = self.view, self.words
        parts = (
            words("cafe-round", round=view.round + 1, rounds=view.options.rounds) if view.options.rounds > 1 else None,
            words("cafe-deck", count=view.deck_size),
            words("cafe-pile", card=self._story.card(view.pile[-1])) if view.pile else None,
        )
        return join(" ", parts)

    def standing(self, seat: Seat) -> Html:
        """Gives the score, and the parts that it is the sum of."""
        view, words, stack = self.view, self.words, self.view.tableaus[seat].stack
        earlier = sum(one[seat] for one in view.earlier_rounds[: view.round])
        groups = {
            "beneath": stack[:-1],
            "locked": picture.locked_sets(view, seat),
            "rotten": picture.rotten_cakes(view, seat),
        }
        parts = [
            words("cafe-part-top", cards=self._set_in_words(stack[-1])) if stack else None,
            *(
                words(
                    f"cafe-part-{name}", points=str(sum(map(view.catalog.worth, sets))).replace("-", "\N{MINUS SIGN}")
                )
                for name, sets in groups.items()
                if sets
            ),
            words("cafe-part-earlier", points=str(earlier)) if earlier else None,
            words("cafe-held", count=view.hand_sizes[seat]) if not view.deck_size and not view.winners else None,
        ]
        return join("; ", (self.trophies(seat), *parts))

    def trophies(self, seat: Seat) -> Html:
        return self._story.points(self.view.scores[seat])

    def cards(self) -> Html:
        listed = [self._counted(card, count) for card, count in Counter(self._story.in_order(self.view.hand)).items()]
        return self.words("hand-cards", cards=self.words.listing(listed)) if listed else self.words("hand-empty")

    def question(self) -> Html:
        return questions.question(self._keyboard)

    def menu_question(self, menu: str) -> Html:
        return questions.menu_question(self._keyboard, menu)

    def tip(self) -> Html | None:
        return explanations.tip(self._keyboard, self.steps)

    def tell(self, event: Event) -> Html | None:
        return self._story.tell(event)

    def tell_turn(self, turn: Turn) -> Told:
        return self._story.tell_turn(turn)

    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
        return self._keyboard.rows(moves, menu, offer)

    def label(self, move: Move) -> str:
        return self._keyboard.label(move)

    def move_in_full(self, move: Move) -> str:
        return self._keyboard.in_full(move)

    def explanation(self) -> Sequence[Html]:
        return explanations.help_page(self._story, self.steps)

    def verdict(self) -> Html | None:
        best, *rest = sorted(self.view.scores, reverse=True)
        if len(self.view.winners) > 1:
            return self.words("cafe-tied-at", points=self._story.points(best))
        key = "cafe-won-by" if rest[1:] else "cafe-won-by-for-two"
        name = self._story.who(self.view.winners[0])
        return self.words(key, name=name, points=self._story.points(best), lead=str(best - rest[0]))

    def best_cards(self, seat: Seat) -> tuple[Face, ...]:
        return picture.best_cards(self.words, self.view, seat)

    def hand_picture(self) -> Drawing:
        return picture.hand_picture(self.words, self.view)

    def table_picture(self, nameplates: Sequence[Nameplate]) -> Drawing:
        return picture.table_picture(self.words, self.view, nameplates)

    @cached_property
    def _story(self) -> Story:
        return Story(self.words, self.names, self.view)

    @cached_property
    def _keyboard(self) -> Keyboard:
        return Keyboard(self.words, self.names, self.view)

    def _set_in_words(self, cards: Set) -> Html:
        """Gives each kind of card with what it adds, so that the reader can do the sum."""
        catalog = self.view.catalog

        def part(card: CardId, count: int) -> Html:
            is_dry = catalog[card].kind is Kind.DUNK and not catalog.holds(cards, Kind.DRINK)
            points = self.words("cafe-dry") if is_dry else str(count * catalog[card].value)
            return self.words("cafe-set-part", cards=self._counted(card, count), points=points)

        return self.words.listing(part(card, count) for card, count in Counter(reversed(cards)).items())

    def _counted(self, card: CardId, count: int) -> Html:
        return self.words("card-counted", card=self._story.card(card), count=count)
