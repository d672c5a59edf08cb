"""A match before the deal."""

import secrets
from collections.abc import Collection

from engine.ai import LEVELS
from engine.core import BadInput, Setup, shuffled
from engine.position import Position
from storage.states import Purpose, Status, VenueKind
from storage.tables import PersonRow
from tgbot.matches import journal
from tgbot.matches.match.flow import MatchFlow, change
from tgbot.matches.refusal import Refusal
from tgbot.matches.seals import seal_of
from tgbot.matches.surfaces import TABLE, TOO_FEW


class LobbyChanges(MatchFlow):
    @change
    def seat_person(self, person: PersonRow, capacity: int | None = None) -> None:
        """With a `capacity` over a table's, the lobby must be split before the deal."""
        self._keep_lobby_open()
        if self.has_kicked(person.id):
            raise Refusal("kicked")
        self._seats.add_person(person, capacity)
        if self._row.venue is VenueKind.INVITATION and person.id != self._row.host_id:
            self._surfaces.repost(person.id)
            self._surfaces.repost(self._row.host_id, rings=True)  # who may have sent the link hours ago
        self._withdraw_offer_of_computers()

    @change
    def add_computer(self, level: str, persona: str = "") -> None:
        self._keep_lobby_open()
        self._add_computer(level, persona)
        self._withdraw_offer_of_computers()

    @change
    def remove_computer(self, persona: str) -> None:
        self._keep_lobby_open()
        for seat in [seat for seat in self._seats.computers() if seat.persona == persona]:
            self._seats.remove(seat)

    @change
    def kick(self, user_id: int) -> None:
        self._keep_lobby_open()
        if (seat := self._seats.find(user_id)) is None:
            raise Refusal("nobody-to-kick")
        self._seats.remove(seat)
        self._write(journal.Kicked(user_id))

    @change
    def call(self, user_id: int, reason: journal.CallReason = journal.CallReason.REMATCH) -> None:
        """Asks someone to join, in their private chat."""
        self._keep_lobby_open()
        self._write(journal.Called(user_id, reason))
        self._surfaces.repost(user_id, rings=True)

    @change
    def decline(self, user_id: int) -> None:
        self._expect(Status.LOBBY)
        self._write(journal.Declined(user_id))

    @change
    def issue_link(self) -> None:
        self._keep_lobby_open()
        self._row.link_token = self._row.link_token or secrets.token_urlsafe(16)

    @change
    def withdraw_link(self) -> None:
        self._keep_lobby_open()
        self._row.link_token = None

    @change
    def move_away(self, user_ids: Collection[int]) -> None:
        """They have been given another table."""
        self._keep_lobby_open()
        for user_id in user_ids:
            self._seats.remove(self._seats.of(user_id))

    @change
    def set_mode(self, mode: str, *, on: bool) -> None:
        self._keep_lobby_open()
        chosen = {*self.modes, mode} if on else set(self.modes) - {mode}
        self._row.modes = " ".join(known for known in self.game.modes if known in chosen)
        fact = journal.ModeChosen(None, mode)
        if mode in self.game.slow_modes and fact not in self._journal.facts(journal.ModeChosen):
            self._write(fact)

    @change
    def set_purpose(self, purpose: Purpose, day: str = "") -> None:
        self._keep_lobby_open()
        self._row.purpose, self._row.day = purpose, day

    @change
    def claim_first_turn(self, user_id: int) -> None:
        self._keep_lobby_open()
        self._row.first_id = user_id

    @change
    def start(self, by: int, *, fill_with: str | None = None, setup: Setup | None = None) -> None:
        """With too few seats and no level to fill them with, it offers computers instead."""
        self._keep_lobby_open()
        while fill_with and len(self._seats) < self.game.seats[0]:
            self._add_computer(fill_with)
        if len(self._seats) < self.game.seats[0]:
            self._surfaces.open_menu(TABLE if self._row.venue is VenueKind.GROUP else by, TOO_FEW)
            return
        try:
            self._position = Position.start(setup or self._shuffle())
        except BadInput:
            raise Refusal("deck-too-small") from None
        self._row.status = Status.RUNNING
        self._timer.restart(keep_time_left=False)
        self._write(journal.Dealt(by, seal_of(self._position.setup.seed)))
        self._surfaces.open_menu(TABLE, "")
        for user_id in self._seats.stayed():
            self._surfaces.open_menu(user_id, "")
            self._surfaces.repost(user_id)

    def _shuffle(self) -> Setup:
        config, players = self._around.config, len(self._seats)
        seed, claimant = config.new_seed(), self._seats.find(self._row.first_id)
        first = claimant.number if claimant else shuffled(range(players), f"{seed}:first", 0)[0]
        options, deck = self.game.arrange(self.modes, config.deck)
        return Setup(self.game.id, players, first, seed, options, deck)

    def _add_computer(self, level: str, persona: str = "") -> None:
        if level not in LEVELS:
            raise Refusal("unknown-button")
        self._seats.add_computer(level, persona)

    def _keep_lobby_open(self) -> None:
        """A lobby that is in use does not expire."""
        self._expect(Status.LOBBY)
        self._timer.restart()

    def _withdraw_offer_of_computers(self) -> None:
        for owner, request in self._surfaces.all().items():
            if request.menu == TOO_FEW and len(self._seats) >= self.game.seats[0]:
                self._surfaces.open_menu(owner, "")
