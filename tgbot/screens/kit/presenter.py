"""A snapshot as one reader sees it: the parts that tables, hands and notices share."""

from functools import cached_property

from engine.core import Move, Seat, View
from engine.position import Position
from locales import Html, Words, escape, join
from tgbot.matches.commands import BrowseMoves, ForMatch, MatchCommand, PlayMove, ShowHand, Spent
from tgbot.matches.journal import Agent
from tgbot.matches.pace import MINUTE
from tgbot.matches.snapshot import Cards, MatchSnapshot, Person, Reader
from tgbot.pictures.spec import Drawing
from tgbot.screens.game import GameScreens, Offer, screens_of
from tgbot.screens.kit import button_data, times
from tgbot.screens.kit.buttons import fit, private_link
from tgbot.screens.kit.names import isolated, names_of, sitter, usual_name
from tgbot.screens.kit.places import Whereabouts, place
from tgbot.screens.kit.screen import CAPTION_UNITS, MESSAGE_UNITS, Button, dotted, fits
from tgbot.screens.touch.game import TouchGame, touch_game_of


class MatchPresenter:
    def __init__(self, snapshot: MatchSnapshot, username: str, menu: str = "") -> None:
        """With a bystander's snapshot it is the group that reads. `menu` is the one that is open on this message."""
        self.snapshot, self.username, self.menu = snapshot, username, menu
        self.person = snapshot.reader.person if snapshot.reader else None
        self.reader = snapshot.player_of(self.person.id) if self.person else None
        self.journal = snapshot.journal
        shown_as = snapshot.reader or snapshot.venue
        self.words, self.has_pictures, self.calendar = Words(shown_as.language), shown_as.pictures, shown_as.calendar
        self.is_ephemeral = False
        self.names = names_of(self.words, tuple(sitter(one.person, one.persona) for one in snapshot.players))

    @property
    def cards(self) -> Cards:
        assert self.snapshot.cards is not None
        return self.snapshot.cards

    @property
    def is_asked(self) -> bool:
        return self.reader is not None and self.snapshot.asked is self.reader

    @property
    def view(self) -> View:
        return self.cards.view

    @property
    def own(self) -> Reader:
        """Returns what the reader alone knows."""
        assert self.snapshot.reader is not None
        return self.snapshot.reader

    @cached_property
    def game(self) -> GameScreens[View]:
        return self.screens_for(self.view)

    @cached_property
    def touch(self) -> TouchGame[View]:
        kind = touch_game_of(self.snapshot.game.id)
        assert kind is not None
        return kind(self.game)

    def screens_for(self, view: View) -> GameScreens[View]:
        return screens_of(self.snapshot.game.id)(self.words, self.names, view, self.snapshot.modes, self.cards.steps)

    @cached_property
    def agents(self) -> dict[int, Agent]:
        return self.journal.agents()

    def at(self, position: Position) -> "MatchPresenter":
        """Returns a finished match as this reader saw it at an earlier position."""
        cards = self.cards._replace(
            view=position.view(self.view.seat), steps=position.steps, decision=position.decision
        )
        return MatchPresenter(self.snapshot._replace(cards=cards), self.username)

    def fits(self, text: Html, picture: Drawing | None) -> bool:
        return fits(text, CAPTION_UNITS if picture or self.is_ephemeral else MESSAGE_UNITS)

    def whom(self, seat: Seat) -> str:
        return self.words("you-object") if seat == self.view.seat else self.names.full[seat]

    def game_words(self, key: str) -> Html:
        return self.words(f"{self.snapshot.game.id}-{key}")

    def name_of(self, user_id: int | None) -> str:
        if player := self.snapshot.player_of(user_id):
            return self.names.full[player.seat]
        person = self.snapshot.person(user_id or 0)
        if person is None:
            return self.words.plain("an-admin")
        return isolated(usual_name(person.name)) or self.words.plain("anonymous")

    def number(self) -> Html | None:
        return self.words("table-number", number=self.snapshot.number) if self.snapshot.number else None

    def place(self) -> str:
        """Returns what tells this match from the reader's others."""
        match, venue = self.snapshot, self.snapshot.venue
        levels = [one.level for one in match.players if one.level]
        others = [self.names.full[one.seat] for one in match.players if one.person and one is not self.reader]
        return place(
            self.words,
            Whereabouts(
                match.purpose.kind, match.day, venue.kind, venue.title, match.number, match.pace, levels, others
            ),
        )

    def title(self, *details: str | None) -> Html:
        return dotted(
            self.words("title", emoji=self.game_words("emoji"), game=self.game_words("name")),
            None if self.person else self.number(),
            *details,
        )

    def modes(self) -> Html:
        return join(", ", [self.game_words(f"mode-{mode}") for mode in self.snapshot.modes])

    def mention(self, person: Person) -> Html:
        name = escape(self.name_of(person.id))
        return name if person.is_erased else Html(f'<a href="tg://user?id={person.id}">{name}</a>')

    def when(self, moment: float) -> Html:
        """A live match's deadline is a time of day, with its seconds where it is under two minutes away."""
        pace = self.snapshot.pace
        if pace.is_slow or moment != self.snapshot.deadline:
            return times.moment(self.words, moment, self.calendar)
        allowance = (pace.answer if self.view.answering else pace.turn) or 0
        return times.time_of_day(moment, self.calendar, with_seconds=allowance < 2 * MINUTE)

    def deadline(self) -> Html | None:
        deadline = self.snapshot.deadline
        return None if deadline is None else self.words("deadline", when=self.when(deadline))

    def button(self, key: str, command: MatchCommand, style: str | None = None) -> Button:
        return self.labelled(self.words.plain(f"button-{key}"), command, style)

    def labelled(self, label: str, command: MatchCommand, style: str | None = None) -> Button:
        return Button(label, button_data.pack(ForMatch(self.snapshot.id, command)), None, style)

    def answer(self, label: str, command: MatchCommand, style: str | None = None) -> Button:
        """Makes a button whose message goes once it has been pressed."""
        return Button(
            label, button_data.pack(ForMatch(self.snapshot.id, command), closes_its_message=True), None, style
        )

    def link(self, key: str, payload: str, style: str | None = None) -> Button:
        return Button(self.words.plain(f"button-{key}"), None, private_link(self.username, payload), style)

    def to_hand(self) -> Button:
        return self.labelled(self.label(), ShowHand())

    def label(self) -> str:
        """Names this match on a button. Where the game's name does not fit, its emoji has to do."""
        shared = {"emoji": self.game_words("emoji"), "game": self.game_words("name"), "place": self.place()}
        return fit(*(self.words.plain(key, **shared) for key in ("button-to-hand", "button-to-hand-short")))

    def offer(self) -> Offer:
        def move(label: str, move: Move) -> Button:
            # A free move ignores the number, and a constant one spares an edit at every decision.
            decision = 0 if move in self.snapshot.game.free_moves else self.cards.decision
            return self.labelled(label, PlayMove(decision, move))

        return Offer(
            move,
            menu=lambda label, menu: self.labelled(label, BrowseMoves(self.cards.decision, menu)),
            spent=lambda label: self.labelled(label, Spent()),
        )
