"""The `Tournament`: who is in it, how far it has got, and what follows when a table ends."""

import secrets
from collections.abc import Collection, Sequence
from functools import cached_property

from engine.core import Game
from engine.registry import GAMES
from storage.states import OPEN_STAGES, Ending, Stage
from storage.tables import EntrantRow, PersonRow, SittingRow, TournamentRow
from storage.transaction import Transaction
from tgbot.matches.match import Removers
from tgbot.matches.opening import seating
from tgbot.matches.pace import DAY, HOUR, Pace
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.tournaments import points
from tgbot.matches.venues import Address

# A live tournament that nobody deals for this long is closed, since its people will have gone.
LIVE_WAIT_LASTS, SLOW_WAIT_LASTS = 3 * HOUR, 7 * DAY
KEPT_AFTER_THE_END = 30 * DAY  # Until then the bot still tries to show the end in a group that has shut it out.
_LOTS = 2**30


class Tournament:
    """A method raises `Refusal` if the tournament is in no state for it. Who may call which is in `hosting.py`."""

    def __init__(self, tx: Transaction, row: TournamentRow, now: float) -> None:
        self.id, self.row = row.id, row
        self.is_changed = False
        self._tx, self._now = tx, now

    @cached_property
    def entrants(self) -> list[EntrantRow]:
        return self._tx.tournaments.entrants(self.id)

    @cached_property
    def sittings(self) -> list[SittingRow]:
        return self._tx.tournaments.sittings(self.id)

    @property
    def game(self) -> Game:
        return GAMES[self.row.game]

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(self.row.modes.split())

    @property
    def pace(self) -> Pace:
        return Pace(self.row.turn_seconds, self.row.answer_seconds)

    @property
    def address(self) -> Address:
        return Address.of(self.row.chat_id, self.row.thread_id, self.row.thread_kind)

    @property
    def stage(self) -> Stage:
        return self.row.stage

    @property
    def is_open(self) -> bool:
        return self.stage in OPEN_STAGES

    @property
    def has_dealt_the_final(self) -> bool:
        return self.row.round > self.row.rounds

    @property
    def has_only_the_final_left(self) -> bool:
        return self.row.round >= self.row.rounds

    def entrant(self, user_id: int | None) -> EntrantRow | None:
        return next((one for one in self.entrants if one.user_id == user_id), None)

    def includes(self, user_id: int | None) -> bool:
        return user_id in self.people()

    def people(self) -> list[int]:
        """Returns those who are still in, in the order of signing up."""
        return [one.user_id for one in self.entrants if one.is_in]

    def scores(self) -> dict[int, points.Score]:
        return points.scores(self.entrants, [one for one in self.sittings if one.round <= self.row.rounds])

    def finalists(self) -> list[int]:
        """Returns those who would play the final if it were dealt now, or those who were dealt it."""
        if self.has_dealt_the_final:
            seated = {one.user_id for one in self.this_round()}
            return [user_id for user_id in self.scores() if user_id in seated]
        able = {one.user_id for one in self.entrants if one.is_in and not one.gave_up_title}
        able &= {one.user_id for one in self.sittings}
        return [user_id for user_id in self.scores() if user_id in able][: self.row.seats]

    def this_round(self) -> list[SittingRow]:
        return [one for one in self.sittings if one.round == self.row.round]

    def playing(self) -> list[SittingRow]:
        return [one for one in self.this_round() if one.points is None]

    def table_sizes(self, people: int) -> list[int]:
        return seating.table_sizes(people, self.row.seats, self.game.seats[0])

    def tables_needed(self) -> int:
        """Returns how many of the group's tables the next round will take."""
        if self.has_only_the_final_left:
            return int(not self.has_dealt_the_final)
        return len(self.table_sizes(len(self.people())))

    def order_in_the_final(self) -> list[SittingRow]:
        """Whoever earned their place comes first, and a tie goes to whoever stood higher before the final."""
        before = self.finalists()
        return sorted(self.this_round(), key=lambda one: (one.place is None, one.place, before.index(one.user_id)))

    def expect_open(self) -> None:
        if not self.is_open:
            raise Refusal(Why.TOURNAMENT_OVER)

    def sign_up(self, user_id: int) -> None:
        """Someone who comes late starts with no points. Someone who comes back has those that they had."""
        self.expect_open()
        entrant = self.entrant(user_id)
        if entrant and entrant.was_removed:
            raise Refusal(Why.TOURNAMENT_REMOVED)
        if entrant and entrant.is_in:
            raise Refusal(Why.TOURNAMENT_ALREADY_IN)
        has_played = any(one.user_id == user_id for one in self.sittings)
        if self.has_dealt_the_final or (self.has_only_the_final_left and not has_played):
            raise Refusal(Why.TOURNAMENT_TOO_LATE)
        if entrant is None:
            number = max((one.number for one in self.entrants), default=0) + 1
            entrant = EntrantRow(tournament_id=self.id, user_id=user_id, number=number, lot=secrets.randbelow(_LOTS))
            self.entrants.append(self._tx.add(entrant))
        entrant.is_in = True
        self.settle()

    def note_presence(self, user_id: int, *, is_in: bool) -> None:
        if (entrant := self.entrant(user_id)) and entrant.is_in != is_in and not entrant.was_removed:
            entrant.is_in = is_in
            self.settle()

    def remove(self, user_id: int, by: Removers) -> None:
        """Whoever removes a rival who stands between them and the title gives up the title."""
        entrant = self.entrant(user_id)
        if entrant is None or entrant.was_removed:
            return
        for remover in filter(None, map(self.entrant, by.user_ids)):
            if not remover.gave_up_title and self.stands_in_the_way(user_id, of=remover.user_id):
                remover.gave_up_title, remover.is_only_suspected = True, not by.is_certain
        entrant.is_in, entrant.was_removed = False, True
        self.settle()

    def readmit(self, user_id: int) -> None:
        if entrant := self.entrant(user_id):
            entrant.was_removed = False
            self.redraw()

    def stands_in_the_way(self, user_id: int, *, of: int) -> bool:
        """Says whether this is a finalist as things stand, has the other's points, or is about to have them."""
        scores, other = self.scores(), self.entrant(of)  # The other may have stepped out, only to come back afterwards.
        if not self.includes(user_id) or other is None or other.was_removed or user_id == of:
            return False
        if self.has_dealt_the_final:
            return {user_id, of} <= set(self.finalists())
        tables = {one.user_id: one.match_id for one in self.playing()}
        is_playing_elsewhere = user_id in tables and tables[user_id] != tables.get(of)
        can_catch_up = scores[user_id].points + points.FOR_A_WIN >= scores[of].points
        if self.has_only_the_final_left and is_playing_elsewhere and can_catch_up:
            return True
        has_points = scores[user_id].points > 0
        return has_points and (user_id in self.finalists() or scores[user_id].points >= scores[of].points)

    def begin_round(self, tables: Sequence[tuple[str, int, Sequence[int]]]) -> None:
        """Each table is a match's id, its number, and its people, starting with the one who goes first."""
        self.row.round += 1
        self.sittings.extend(
            self._tx.add(
                SittingRow(
                    match_id=match_id,
                    user_id=user_id,
                    tournament_id=self.id,
                    round=self.row.round,
                    table_number=number,
                    went_first=user_id == party[0],
                )
            )
            for match_id, number, party in tables
            for user_id in party
        )
        self.row.deals_itself = self.pace.is_slow
        self._enter(Stage.ROUND, lasts=None)
        self.repost()

    def note_table_over(self) -> None:
        if self.playing():
            self.redraw()
        elif self.has_dealt_the_final:
            self._crown()
        else:
            self._enter(Stage.BREAK, lasts=0 if self.row.deals_itself else self._wait_lasts())
            self.repost(rings=not self.row.deals_itself)
            self.settle()

    def slow_down(self, pace: Pace) -> None:
        """A table that was slowed by a long stop may end at any hour, when nobody is left to play a live round."""
        self.set_terms(self.game, self.modes, pace)
        self.row.deals_itself = True

    def wait_for_the_host(self) -> None:
        """A round that could not be dealt by itself is left to the host, who is then told why."""
        self.row.deals_itself = False
        self._enter(Stage.BREAK, lasts=self._wait_lasts())
        self.repost(rings=True)

    def cancel(self, ending: Ending) -> None:
        self.expect_open()
        self.row.ending = ending
        has_begun = self.stage is not Stage.SIGN_UP
        self._enter(Stage.CANCELLED, lasts=KEPT_AFTER_THE_END)
        if has_begun or ending is Ending.CANCELLED:
            self.repost()

    def set_terms(self, game: Game, modes: Collection[str], pace: Pace) -> None:
        row = self.row
        row.game, row.modes = game.id, " ".join(mode for mode in game.modes if mode in modes)
        row.is_clock_typed &= pace == self.pace
        row.turn_seconds, row.answer_seconds = pace.turn, pace.answer
        self.settle()

    def settle(self) -> None:
        """Afterwards an open tournament has a host who is still in it, or a table that is still playing."""
        people = self.people()
        if self.is_open and people and self.row.host_id not in people:
            self.row.host_id = people[0]
            if self.stage is not Stage.ROUND:  # The new host must notice that the others are waiting.
                self.repost(rings=self.stage is Stage.BREAK)
        if self.stage is Stage.SIGN_UP:
            self.row.due_at = self._now + self._wait_lasts()
        if not people and self.stage in (Stage.SIGN_UP, Stage.BREAK):
            self.cancel(Ending.DESERTED)
        self.redraw()

    def redraw(self) -> None:
        self.is_changed = True

    def repost(self, *, rings: bool = False) -> None:
        self.row.reposts, self.row.reposted_at = self.row.reposts + 1, self._now
        if rings:
            self.row.rings_at = self.row.reposts
        self.redraw()

    def _crown(self) -> None:
        best = self.order_in_the_final()[0]
        if best.place is None:
            self.cancel(Ending.ABANDONED)
            return
        champion = self._tx.get(PersonRow, best.user_id)
        self.row.champion_id = champion.id if champion and not champion.erased else None
        self._enter(Stage.FINISHED, lasts=KEPT_AFTER_THE_END)
        self.repost(rings=True)

    def _enter(self, stage: Stage, *, lasts: float | None) -> None:
        self.row.stage, self.row.stage_began_at = stage, self._now
        self.row.due_at = None if lasts is None else self._now + lasts
        self.redraw()

    def _wait_lasts(self) -> float:
        return SLOW_WAIT_LASTS if self.pace.is_slow else LIVE_WAIT_LASTS
