"""A match before the deal."""

import secrets
from collections.abc import Collection

from engine.ai import LEVELS
from engine.core import PAIR, BadInput, Deck, Setup, shuffled
from engine.position import Position
from storage.states import Purpose, Status
from storage.tables import PersonRow
from tgbot.matches import journal
from tgbot.matches.match import events
from tgbot.matches.match.calendars import person_calendar
from tgbot.matches.match.part import Part, change
from tgbot.matches.opening import estimate
from tgbot.matches.opening.estimate import Habit, Habits, Speed
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.results.seals import seal_of
from tgbot.matches.slow.calendar import Calendar


class Lobby(Part):
    """Writes the match's modes, size, purpose, link and deck, who goes first and who is new to the game."""

    @property
    def opened_at(self) -> float:
        return self._row.created_at

    @property
    def kept_for(self) -> int | None:
        """Returns the person for whom the other seat of a rematch for two is waiting."""
        match = self._match
        kept = match.journal.kept_seat() if self._row.is_for_two and match.status is Status.LOBBY else None
        return None if match.seats.find(kept) else kept

    @property
    def deck_owner_id(self) -> int | None:
        """Returns the person whose deck the match takes, or None if it takes its group's."""
        match, owner_id = self._match, self._row.deck_owner_id
        if match.venue.has_table:
            return None
        is_there = owner_id and (match.is_dealt or match.seats.find(owner_id) or owner_id in match.journal.open_calls())
        return owner_id if is_there else self._row.host_id

    @property
    def was_dealt_own_deck(self) -> bool:
        return self._row.has_own_deck

    def own_deck(self) -> Deck:
        """Returns the group's or the person's own deck that a deal would take now, or an empty one."""
        if not self._match.game.arrange((), self._around.config.deck)[1]:  # The game has fixed cards.
            return ()
        row = self._around.find_deck(self.deck_owner_id or self._row.chat_id)
        return tuple(row.cards) if row else ()

    def deck(self) -> Deck:
        return self.own_deck() or self._around.config.deck

    def deck_in_play(self) -> Deck:
        """Returns the cards that were dealt, or that a deal would take now in the chosen modes."""
        match = self._match
        return match.position.setup.deck if match.is_dealt else match.game.arrange(match.modes, self.deck())[1]

    def has_kicked(self, user_id: int) -> bool:
        return any(fact.user_id == user_id for fact in self._match.journal.facts(journal.Kicked))

    def length(self, *more_modes: str, strangers_are: Speed = Speed.USUAL, deck: Deck = ()) -> float:
        """Estimates how long the match will take. A seat that must still be filled counts as a stranger's."""
        match, pace = self._match, self._match.pace.current

        def habit(person: PersonRow | None) -> Habit:
            has_orders = person is not None and estimate.has_orders(person, match.game)
            wait = estimate.mean_wait(person, pace, strangers_are)
            return Habit(wait, person_calendar(self._row, person), has_orders)

        computer = Habit(self._around.config.computer_pause, Calendar("UTC"))
        seated = [habit(seat.person) if seat.person else computer for seat in match.seats]
        strangers = [habit(None)] * (match.seats.sizes[0] - len(seated))
        habits = Habits((*seated, *strangers), since=self._row.created_at)
        return estimate.length(match.game, (*match.modes, *more_modes), pace, habits, deck or self.deck())

    @change
    def seat_person(self, person: PersonRow, capacity: int | None = None) -> None:
        """If `capacity` is more than a table seats, the lobby must be split before the deal."""
        self._keep_open()
        if self.has_kicked(person.id):
            raise Refusal(Why.KICKED)
        if self.kept_for not in (None, person.id) and not self._match.seats.find(person.id):
            raise Refusal(Why.REMATCH_FOR_TWO)
        is_new = self._is_new(person)
        self._match.seats.add_person(person, capacity)
        self._match.seats.of(person.id).is_new = is_new
        self._match.events.append(events.SeatTaken(person.id))

    @change
    def add_computer(self, level: str, persona: str = "") -> None:
        self._keep_open()
        self._add_computer(level, persona)
        self._match.events.append(events.SeatTaken(None))

    @change
    def remove_computer(self, persona: str) -> None:
        self._keep_open()
        seats = self._match.seats
        for seat in [seat for seat in seats.computers() if seat.persona == persona]:
            seats.remove(seat)

    @change
    def kick(self, user_id: int) -> None:
        self._keep_open()
        if (seat := self._match.seats.find(user_id)) is None:
            raise Refusal(Why.NOBODY_TO_KICK)
        self._match.events.append(events.Kicked(user_id, bool(seat.person and seat.person.reachable)))
        self._match.seats.remove(seat)
        self._match.write(journal.Kicked(user_id))

    @change
    def call(self, user_id: int, reason: journal.CallReason = journal.CallReason.REMATCH) -> None:
        self._keep_open()
        self._match.write(journal.Called(user_id, reason))
        self._match.events.append(events.Called(user_id))

    def awaits(self, user_id: int) -> bool:
        """Says whether the person has been called, or has a seat kept for them."""
        match = self._match
        return not match.is_dealt and user_id in (*match.journal.open_calls(), match.journal.kept_seat())

    @change
    def decline(self, user_id: int) -> None:
        self._match.expect(Status.LOBBY)
        self._match.write(journal.Declined(user_id))

    @change
    def issue_link(self) -> None:
        self._keep_open()
        self._row.link_token = self._row.link_token or secrets.token_urlsafe(16)

    @change
    def withdraw_link(self) -> None:
        self._keep_open()
        self._row.link_token = None

    @change
    def move_away(self, user_ids: Collection[int]) -> None:
        """Frees the seats of people who have been given another table."""
        self._keep_open()
        for user_id in user_ids:
            self._match.seats.remove(self._match.seats.of(user_id))

    @change
    def set_mode(self, mode: str, *, on: bool) -> None:
        self._keep_open()
        match, fact = self._match, journal.ModeChosen(None, mode)
        self._set_modes({*match.modes, mode} if on else set(match.modes) - {mode})
        if mode in match.game.slow_modes and fact not in match.journal.facts(journal.ModeChosen):
            match.write(fact)

    @change
    def set_for_two(self, *, on: bool) -> None:
        self._keep_open()
        match = self._match
        if on and not match.game.for_two:
            raise Refusal(Why.UNKNOWN_BUTTON)
        if on and len(match.seats) > PAIR:
            raise Refusal(Why.TOO_MANY_FOR_TWO)
        if not on and self.kept_for:
            match.write(journal.SeatKept(None))
        self._row.is_for_two = on

    @change
    def set_table_size(self, seats: int | None) -> None:
        self._keep_open()
        self._row.table_size = seats

    @change
    def keep_seat(self, user_id: int) -> None:
        self._keep_open()
        self._match.write(journal.SeatKept(user_id))

    @change
    def set_purpose(self, purpose: Purpose, day: str = "") -> None:
        self._keep_open()
        self._row.purpose, self._row.day = purpose, day

    @change
    def take_deck_of(self, user_id: int | None) -> None:
        self._keep_open()
        self._row.deck_owner_id = user_id

    @change
    def claim_first_turn(self, user_id: int) -> None:
        self._keep_open()
        self._row.first_id = user_id

    @change
    def deal(self, by: int, *, fill_with: str | None = None, setup: Setup | None = None) -> None:
        """If there are too few players and `fill_with` names no level of computer to add, the lobby stays open."""
        self._keep_open()
        match = self._match
        while fill_with and len(match.seats) < match.seats.sizes[0]:
            self._add_computer(fill_with)
        if len(match.seats) < match.seats.sizes[0]:
            match.events.append(events.TooFewToDeal(by))
            return
        try:
            position = Position.start(setup or self._shuffle())
        except BadInput:
            raise Refusal(Why.DECK_TOO_SMALL) from None
        for seat in match.seats:  # Somebody may have played elsewhere while the lobby filled.
            seat.is_new = seat.person is not None and self._is_new(seat.person)
        self._row.deck_owner_id, self._row.has_own_deck = self.deck_owner_id, not setup and bool(self.own_deck())
        match.begin(position)
        match.write(journal.Dealt(by, seal_of(position.setup.seed)))
        match.events.append(events.Dealt())

    def suit_modes_to_pace(self) -> None:
        """Turns the game's slow modes on or off with the pace, unless somebody has chosen otherwise."""
        match = self._match
        left_alone = set(match.game.slow_modes) - {fact.mode for fact in match.journal.facts(journal.ModeChosen)}
        is_played_over_days = match.pace.is_slow and match.venue.has_company
        self._set_modes({*match.modes, *left_alone} if is_played_over_days else set(match.modes) - left_alone)

    def _is_new(self, person: PersonRow) -> bool:
        """A tutorial is nobody's first match, since it does its own teaching."""
        return not self._match.purpose.follows_a_script and not self._around.has_played(person, self._match.game.id)

    def _set_modes(self, modes: Collection[str]) -> None:
        self._row.modes = " ".join(mode for mode in self._match.game.modes if mode in modes)

    def _shuffle(self) -> Setup:
        match, config = self._match, self._around.config
        seed, claimant, players = config.new_seed(), match.seats.find(self._row.first_id), len(match.seats)
        first = claimant.number if claimant else shuffled(range(players), f"{seed}:first", 0)[0]
        options, deck = match.game.arrange(match.modes, self.deck())
        return Setup(match.game.id, players, first, seed, options, deck)

    def _add_computer(self, level: str, persona: str = "") -> None:
        if level not in LEVELS:
            raise Refusal(Why.UNKNOWN_BUTTON)
        self._match.seats.add_computer(level, persona)

    def _keep_open(self) -> None:
        """Checks that the match is a lobby and restarts its timer, so that a lobby in use does not expire."""
        self._match.expect(Status.LOBBY)
        self._match.timer.restart()
