"""Choosing how to play alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.ai import LEVELS
from engine.core import PAIR, Game
from locales import Html, Words
from tgbot.matches.commands import ShowHand
from tgbot.matches.opening.solo import LEVEL, SEATS, SoloChoices
from tgbot.matches.results.progress import LevelTally
from tgbot.screens.kit import buttons
from tgbot.screens.kit.buttons import chosen, game_label, pack, ticked
from tgbot.screens.kit.page_commands import PlayAlone, SetUpSolo
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Screen, lines, paragraphs
from tgbot.screens.match import newcomers
from tgbot.screens.match.lobby_menus import MODES, mode_hints
from tgbot.screens.pages.guide import openers
from tgbot.screens.pages.levels import by_level
from tgbot.screens.pages.tutorials import tutorial_button


@dataclass(frozen=True, slots=True)
class SoloSetup:
    words: Words
    game: Game
    now: SoloChoices
    running: MatchPresenter | None

    def front(self, record: Sequence[LevelTally], *, is_new: bool) -> Screen:
        words, game, is_learning = self.words, self.game, is_new and not self.running
        levels = [
            self._button(chosen(words, words(f"level-{level}"), on=level == self.now.level), LEVEL, level)
            for level in LEVELS
        ]
        pages = [self._button(words.plain("button-players"), SEATS)]
        pages += [self._button(words.plain("button-modes"), MODES)] if game.modes else []
        text = paragraphs(
            self._summary(),
            words("newcomer-aim", aim=newcomers.aim(words, game.id, self.now.modes, is_for_two=self.now.seats == PAIR))
            if is_learning
            else None,
            by_level(words, record),
            words("solo-running") if self.running else None,
        )
        tutorial = tutorial_button(words, game.id) if is_learning else []
        return Screen(text, [*([step] for step in self._steps()), levels, pages, tutorial])

    def seats(self) -> Screen:
        counts = [
            self._button(chosen(self.words, str(count), on=count == self.now.seats), SEATS, str(count))
            for count in self.game.table_sizes
        ]
        return Screen(paragraphs(self._summary(), self.words("solo-seats")), [counts, self._last_row()])

    def modes(self) -> Screen:
        def switch(mode: str) -> Button:
            on = mode in self.now.modes
            label = ticked(self.words, self.words(f"{self.game.id}-mode-{mode}"), on=on)
            return self._button(label, mode, "off" if on else "on")

        text = paragraphs(self._summary(), mode_hints(self.words, self.game))
        return Screen(text, [*pack(map(switch, self.game.modes), most=2), self._last_row()])

    def _summary(self) -> Html:
        words, now = self.words, self.now
        modes = [words(f"{self.game.id}-mode-{mode}") for mode in now.modes]
        return lines(
            words("heading", text=game_label(words, self.game.id)),
            words("solo-setup", count=now.seats - 1, level=words(f"level-{now.level}")),
            words("lobby-modes", count=len(modes), modes=words.listing(modes)) if modes else None,
        )

    def _steps(self) -> list[Button]:
        """The next step comes first. In a match, it is to go back, until they have asked for a different one."""
        words, running = self.words, self.running
        if running is None:
            return [buttons.page(words.plain("button-deal"), PlayAlone(self.game.id), GREEN)]
        match = running.snapshot
        back = running.answer(words.plain("button-back-to-match"), ShowHand())
        deal = buttons.page(words.plain("button-deal-instead"), PlayAlone(self.game.id, match.id))
        has_their_level = any(player.level == self.now.level for player in match.players)
        is_alike = has_their_level and (len(match.players), match.modes) == (self.now.seats, self.now.modes)
        first, second = (back, deal) if is_alike else (deal, back)
        return [first._replace(style=GREEN), second]

    def _last_row(self) -> list[Button]:
        """A deal that ends a match is offered only on the front, which says so."""
        return [self._button(self.words.plain("button-back")), *([] if self.running else self._steps())]

    def _button(self, label: str, choice: str = "", value: str = "") -> Button:
        return buttons.page(label, SetUpSolo(self.game.id, choice, value))


def level_chosen(words: Words, level: str) -> Screen:
    return Screen(words("solo-level-chosen", level=words(f"level-{level}")), openers(words, private=True))
