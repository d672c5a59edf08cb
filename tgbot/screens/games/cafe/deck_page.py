"""A chat's Café deck: its picture, its list to copy, what a change did, and why a list was refused."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum

from engine.cafe.cards import Card
from engine.cafe.deck import read_catalog
from engine.cafe.game import CAFE
from engine.core import Deck
from locales import Html, Words, join
from tgbot.matches.settings.decks import ChatDeck
from tgbot.matches.snapshot import Length
from tgbot.screens.games.cafe.lists.decks import with_the_old_sweets, write_line, write_list
from tgbot.screens.games.cafe.lists.faults import Fault
from tgbot.screens.games.cafe.lists.names import identity, name_of
from tgbot.screens.games.cafe.picture import deck_picture
from tgbot.screens.kit.buttons import general, page
from tgbot.screens.kit.names import isolated
from tgbot.screens.kit.page_commands import KeepSweets, ListDeck, ResetDeck, UndoDeck
from tgbot.screens.kit.screen import MESSAGE_UNITS, Button, Screen, fits, lines, paragraphs
from tgbot.screens.match.suggestions import length_in_words

GAME = CAFE  # No other game has a deck to change.
MOST_NAMED = 3  # A longer run of names is cut to this many and a count.
MOST_FAULTS, LONGEST_QUOTE = 5, 80


class Change(StrEnum):
    """What changed the deck. The page opens with the message `deck-after-<value>`."""

    LIST = "list"
    UNDO = "undo"
    RESET = "reset"


@dataclass(frozen=True, slots=True)
class DeckPage:
    words: Words
    deck: ChatDeck
    built_in: Deck
    length: Length
    _: KW_ONLY
    is_private: bool
    has_pictures: bool

    def list_to_copy(self) -> Screen:
        words = self.words
        example = _to_send(words, [words.plain("deck-example-new"), words.plain("deck-example-wild")])
        more = lines(words("deck-how-more"), example)
        return Screen(paragraphs(words("deck-how", where=self._where), self._list(), more))

    def as_it_is(self) -> Screen:
        title = self.words("deck-title", whose=self._where if self.deck.is_own else "built-in")
        example = _to_send(self.words, [self.words.plain("deck-example-change")])
        text = lines(title, self._size(), self.words("deck-change", where=self._where), example)
        return self._with_the_picture(text, [self._reset()], in_words=text)

    def unchanged(self) -> Screen:
        return Screen(self.words("deck-unchanged"), [[self._show_list()]])

    def changed(self, change: Change, before: Deck, replaced: int = 0) -> Screen:
        words, is_undone = self.words, change is Change.UNDO
        title = words(f"deck-after-{change}", whose=self._where if self.deck.is_own else "built-in")
        records = words("deck-no-records") if self.deck.is_own else None
        holds = join(" ", (words("deck-holds", where=self._where), records))
        # The outcome is last, since a phone shows only the few lines above the picture.
        told = paragraphs(lines(*self._differences(before)), lines(title, holds, self._size()))
        warning = words("deck-replaced", count=replaced.bit_count()) if replaced else None
        text, in_full = lines(told, warning), paragraphs(told, self._list(), warning)
        can_keep = with_the_old_sweets(replaced, self.deck.cards, before, self.built_in)
        keep = [page(words.plain("button-keep-sweets"), KeepSweets(self.deck.version, replaced))] if can_keep else []
        label = words.plain("button-redo-deck" if is_undone else "button-undo-deck")
        rows = [keep, [page(label, UndoDeck(self.deck.version, is_redo=is_undone)), self._show_list()], self._reset()]
        return self._with_the_picture(text, rows, in_words=in_full if fits(in_full, MESSAGE_UNITS) else text)

    @property
    def _where(self) -> str:
        return "private" if self.is_private else "group"

    def _with_the_picture(self, text: Html, rows: list[list[Button]], *, in_words: Html) -> Screen:
        plain = Screen(in_words, rows)
        if not self.has_pictures:
            return plain
        picture = deck_picture(self.words, read_catalog(self.deck.cards), in_a_group=not self.is_private)
        return Screen(text, rows, picture, lambda: plain)

    def _list(self) -> Html:
        return _to_send(self.words, write_list(self.words, self.deck.cards, self.built_in))

    def _size(self) -> Html:
        count, length = sum(card["copies"] for card in self.deck.cards), length_in_words(self.words, self.length)
        return self.words("deck-size", count=count, length=length, where=self._where)

    def _differences(self, before: Deck) -> list[Html]:
        old, new = _dealt(before), _dealt(self.deck.cards)
        groups = {
            "added": [card for key, card in new.items() if key not in old],
            "altered": [card for key, card in new.items() if key in old and _terms(card) != _terms(old[key])],
            "removed": [card for key, card in old.items() if key not in new],
        }
        return [
            self.words(f"deck-{what}", count=len(cards), cards=self._names(cards))
            for what, cards in groups.items()
            if cards
        ]

    def _names(self, cards: Sequence[Card]) -> Html:
        names = [isolated(name_of(self.words, card)) for card in cards]
        if len(names) > MOST_NAMED + 1:
            names[MOST_NAMED:] = [self.words("and-others", count=len(names) - MOST_NAMED)]
        return self.words.listing(names)

    def _show_list(self) -> Button:
        return general(self.words.plain("button-list-deck"), ListDeck())

    def _reset(self) -> list[Button]:
        return [page(self.words.plain("button-reset-deck"), ResetDeck(self.deck.version))] if self.deck.is_own else []


def refused_list(words: Words, faults: Sequence[Fault]) -> Screen:
    def explained(fault: Fault) -> Html:
        line = fault.line.replace("\t", "  ").strip()
        quoted = line if len(line) <= LONGEST_QUOTE else line[:LONGEST_QUOTE] + "…"
        card = isolated(name_of(words, fault.meant)) if fault.meant else ""
        reason = words(f"deck-flaw-{fault.flaw}", limit=fault.limit, found=fault.found, card=card)
        return lines(words("deck-quote", line=quoted) if line else None, reason)

    more = len(faults) - MOST_FAULTS
    text = paragraphs(
        words("deck-refused"),
        *map(explained, faults[:MOST_FAULTS]),
        words("deck-more-faults", count=more) if more > 0 else None,
        lines(words("deck-try-again"), _to_send(words, _examples(words, faults[:MOST_FAULTS]))),
    )
    return Screen(text)


def _examples(words: Words, faults: Sequence[Fault]) -> list[str]:
    """Shows the person's own cards where it can."""
    theirs = (write_line(words, card, name_of(words, card)) for fault in faults if (card := fault.meant))
    forms = (words.plain(key) for fault in faults if words.has(key := f"deck-example-{fault.flaw}"))
    examples = [line for line in dict.fromkeys((*theirs, *forms)) if len(line) <= LONGEST_QUOTE]
    return examples or [words.plain("deck-example-change")]


def _to_send(words: Words, listed: Iterable[str]) -> Html:
    """The command heads every list, so that what is copied can be sent as it is."""
    return Html(f"<pre>/{words('command-deck')}\n{lines(*map(_left_to_right, listed))}</pre>")


def _dealt(deck: Deck) -> dict[tuple[str, str], Card]:
    return {identity(card): card for card in read_catalog(deck).cards if card.copies}


def _terms(card: Card) -> Card:
    """A new card's id changes with its place in the deck."""
    return replace(card, id="")


def _left_to_right(line: str) -> str:
    """A right-to-left name would otherwise make its two numbers appear to swap places."""
    mark = "\N{LEFT-TO-RIGHT MARK}"
    return line if isolated(line) == line else mark + line.replace(",", f"{mark},")
