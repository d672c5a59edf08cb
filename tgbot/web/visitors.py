"""Who is at which touch table. It shows them each commit, and hands whoever has gone back to the chat."""

import asyncio
import contextlib
from collections.abc import Iterable, Iterator
from typing import TypeVar

from storage.errors import DatabaseAway
from tgbot.common.clock import Clock
from tgbot.matches.context import Changes, Context
from tgbot.matches.service import Service
from tgbot.matches.surfaces import touch_table
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import Hand
from tgbot.web.line import LONGEST_SILENCE, Closing, Line
from tgbot.web.visit import Visit

MOST_FOR_A_PERSON, MOST_IN_ALL = 6, 10_000
# Both are the seconds in which a page may come back before the chat takes over.
GRACE, GRACE_AFTER_A_START = 3, 8
GIVEN_BACK = LONGEST_SILENCE + GRACE  # A dead socket can hide a question for this many seconds.

K = TypeVar("K")
Visitor = tuple[str, int]  # It is a match's id and a person's.


class Visitors:
    def __init__(self, service: Service, clock: Clock, most: int = MOST_IN_ALL) -> None:
        self.lines: dict[Line, Visit | None] = {}  # A line has no visit until its hello is accepted.
        self._service, self._clock, self._most = service, clock, most
        self._greeting: dict[str, list[list[Display]]] = {}
        self._at_match: dict[str, list[Visit]] = {}
        self._of_person: dict[int, list[Visit]] = {}
        self._due: dict[Visitor, float] = {}  # At this moment the match is told whether each is here.
        self._cut_off: set[Visitor] = set()
        self._has_work = asyncio.Event()

    def at(self, match_id: str) -> list[Visit]:
        return self._at_match.get(match_id, [])

    def make_room(self) -> bool:
        """A socket that has yet to say who it is gives way, so that strangers cannot keep players out."""
        if len(self.lines) < self._most:
            return True
        stranger = next((line for line, visit in self.lines.items() if not visit and not line.closing), None)
        if stranger:
            stranger.hang_up()
        return stranger is not None

    @contextlib.contextmanager
    def catching_up(self, match_id: str) -> Iterator[list[Display]]:
        """Collects the match's commits while a hello is checked, its own among them."""
        commits: list[Display] = []
        self._greeting.setdefault(match_id, []).append(commits)
        try:
            yield commits
        finally:
            if others := [one for one in self._greeting.pop(match_id) if one is not commits]:
                self._greeting[match_id] = others

    def open(self, line: Line) -> None:
        self.lines[line] = None
        self._has_work.set()

    def admit(self, visit: Visit) -> None:
        self.lines[visit.line] = visit
        self._at_match.setdefault(visit.match_id, []).append(visit)
        theirs = self._of_person.setdefault(visit.user_id, [])
        theirs.append(visit)
        for oldest in theirs[:-MOST_FOR_A_PERSON]:
            oldest.line.close(Closing.REPLACED)
        self._due.pop((visit.match_id, visit.user_id), None)
        self._expect_the_match_to_know(visit)

    def close(self, line: Line) -> None:
        if (visit := self.lines.pop(line)) is None:
            return
        visitor = visit.match_id, visit.user_id
        _remove(self._at_match, visit.match_id, visit)
        _remove(self._of_person, visit.user_id, visit)
        if line.was_cut:
            self._note_cut_off(visit)
        if visit.display.request(Hand(visit.user_id)).is_at_touch_table and not self._is_here(visitor):
            self._expect_back([visitor], GRACE)

    def take(self, changes: Changes) -> None:
        for display in changes.displays:
            visits = self.at(display.public.id)
            for visit in visits:
                visit.show(display)
                if not changes.moves:
                    self._expect_the_match_to_know(visit)
            for commits in self._greeting.get(display.public.id, ()):
                commits.append(display)
            if display.public.venue.touch_address:
                self._follow_the_others(display, {visit.user_id for visit in visits})
        if changes.leavers or changes.erased:
            self._send_back_to_the_door(changes)
        if changes.blocked:
            self._send_out(changes.blocked)

    async def load(self) -> None:
        self._expect_back(await self._service.run_unless_damaged(touch_table.visitors) or (), GRACE_AFTER_A_START)

    async def run(self) -> None:
        try:
            while True:
                await self._has_work.wait()
                await self._clock.sleep(1)
                self._check_lines()
                await self._store_what_is_due()
                if not self.lines and not self._due:
                    self._has_work.clear()
        finally:
            for line in self.lines:
                line.close(Closing.RESTART)

    def _expect_the_match_to_know(self, visit: Visit) -> None:
        """It does not if they came before it was reopened, or before they sat down, or just as they were given up."""
        display = visit.display
        if display.public.is_open and visit.is_seated and not display.request(Hand(visit.user_id)).is_at_touch_table:
            self._expect_back([(visit.match_id, visit.user_id)], 0)

    def _send_back_to_the_door(self, changes: Changes) -> None:
        """A bystander who left a group is checked again. A match that has ended gets no commit when a name goes."""
        leavers = {user_id for _, user_id in changes.leavers}
        for visit in filter(None, self.lines.values()):
            match = visit.display.snapshots
            holds_a_name = not match.public.is_open and not changes.erased.isdisjoint(match.readers)
            if holds_a_name or (visit.user_id in leavers and visit.is_a_bystander):
                visit.line.close(Closing.TRY_AGAIN)

    def _send_out(self, blocked: frozenset[int]) -> None:
        """The page connects again, and the door then tells it why it may not come in."""
        for visit in filter(None, self.lines.values()):
            venue = visit.display.public.venue
            if visit.user_id in blocked or (venue.has_table and venue.address.chat_id in blocked):
                visit.line.close(Closing.TRY_AGAIN)

    def _follow_the_others(self, display: Display, here: set[int]) -> None:
        """Looks after the players who have no socket at this match."""
        match = display.public
        for user_id in (one.person.id for one in match.players if one.person and one.person.id not in here):
            if match.is_open and display.request(Hand(user_id)).is_at_touch_table:
                self._expect_back([(match.id, user_id)], GRACE)
            for visit in self._of_person.get(user_id, ()):
                visit.tell_of(display)

    def _check_lines(self) -> None:
        for line, visit in self.lines.items():
            line.check()
            if visit and visit.is_in_doubt and not visit.was_in_doubt:
                visit.was_in_doubt = True
                self._note_cut_off(visit)

    def _note_cut_off(self, visit: Visit) -> None:
        question = visit.display.public.question
        if question and question.person.id == visit.user_id:
            self._cut_off.add((visit.match_id, visit.user_id))

    async def _store_what_is_due(self) -> None:
        now = self._clock.monotonic()
        for visitor in [*self._cut_off, *(one for one, moment in self._due.items() if moment <= now)]:
            try:
                await self._store(visitor)
            except DatabaseAway:
                return

    async def _store(self, visitor: Visitor) -> None:
        """The visitor is taken off the list first, since they may come and go again during the transaction."""
        (match_id, user_id), is_cut_off = visitor, visitor in self._cut_off
        if is_due := self._due.get(visitor, float("inf")) <= self._clock.monotonic():
            del self._due[visitor]

        def store(ctx: Context) -> None:
            if match := ctx.find_match(match_id):
                if is_cut_off:
                    touch_table.give_time_back(ctx, match, user_id, GIVEN_BACK)
                if is_due:
                    (touch_table.arrive if self._is_here(visitor) else touch_table.depart)(ctx, match, user_id)

        try:
            await self._service.run_unless_damaged(store)
        except DatabaseAway:
            self._expect_back([visitor] if is_due else [], 0)
            raise
        self._cut_off.discard(visitor)

    def _expect_back(self, visitors: Iterable[Visitor], within: float) -> None:
        for visitor in visitors:
            self._due.setdefault(visitor, self._clock.monotonic() + within)
            self._has_work.set()

    def _is_here(self, visitor: Visitor) -> bool:
        return any(visit.user_id == visitor[1] and visit.is_seated for visit in self.at(visitor[0]))


def _remove(lists: dict[K, list[Visit]], key: K, visit: Visit) -> None:
    lists[key].remove(visit)
    if not lists[key]:
        del lists[key]
