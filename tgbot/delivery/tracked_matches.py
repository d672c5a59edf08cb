"""What delivery remembers of a match: its latest snapshot, the messages that show it, and how far they have got."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from itertools import filterfalse
from weakref import WeakValueDictionary

from tgbot.delivery.budget import Rank
from tgbot.delivery.job import JobContext
from tgbot.delivery.records import Delivered, MessageKey, Removal, Surface
from tgbot.matches.match.askings import Arrival
from tgbot.matches.recent import RecentMatches, bytes_of
from tgbot.matches.snapshot import MatchSnapshot, Question
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import TABLE, AnyOwner, GroupHand, Hand, Owner

WAIT_WORTH_SHOWING = 2  # It is in seconds. A question that waited less shows the same deadline as every other message.


class TrackedMatch:
    def __init__(self, display: Display, context: JobContext, on_load: Callable[["TrackedMatch"], None]) -> None:
        self.display = display
        self.holds = 0  # This many jobs for the match are still to be done.
        self.reminders: set[MessageKey] = set()  # These reminders are still in their chats.
        self._context, self._on_load = context, on_load
        self._surfaces: dict[AnyOwner, Surface] | None = None
        self._loading = asyncio.Lock()
        self._as_shown = display
        self._asked_at = context.clock.monotonic()
        self._delivered: Delivered | None = None
        # This identifies the clock during whose reminder a hand was refused.
        self._reminder_refused: tuple[int, float] | None = None
        self._moves_shown: dict[Owner, int] = {}

    @property
    def snapshot(self) -> MatchSnapshot:
        """Returns a bystander's snapshot, which is enough for deciding what to send and when."""
        return self.display.public

    @property
    def is_live(self) -> bool:
        return not self.snapshot.is_played_over_days

    @property
    def best_rank(self) -> Rank:
        return Rank.ANSWER if self.snapshot.venue.has_company else Rank.ALONE

    @property
    def undelivered(self) -> Question | None:
        question = self.snapshot.question
        return question if question and question.held_since is not None and not self._delivery_of(question) else None

    @property
    def has_shown_computers_moves(self) -> bool:
        """Says whether the computers' moves show on the table or, with no table, on every hand."""
        snapshot, display = self.snapshot, self.display
        if display.is_all_at_touch_table:
            return True
        owners = [TABLE] if snapshot.venue.has_table else filterfalse(display.is_at_touch_table, display.owners())
        shown = min((self._moves_shown.get(owner, 0) for owner in owners), default=0)
        return not snapshot.cards or all(snapshot.players[one.seat].is_playing for one in snapshot.cards.steps[shown:])

    def update(self, display: Display) -> None:
        if display.revision >= self.display.revision:
            if _clock_of(display.public.question) != _clock_of(self.snapshot.question):
                self._asked_at = self._context.clock.monotonic()
            self.display = self._as_shown = display

    def as_shown(self) -> Display:
        """Returns the match with the deadline that its question showed, or would show if it were delivered now."""
        display, question, calendar = self.display, self.snapshot.question, self.display.snapshots.clock_calendar
        if not question or question.deadline is None or question.held_since is None:
            return display
        deadline = question.deadline
        if delivered := self._delivery_of(question):
            deadline = delivered.deadline
        elif (waited := calendar.between(question.held_since, self._context.clock.now())) >= WAIT_WORTH_SHOWING:
            deadline = calendar.after(deadline, int(waited))
        if deadline != self._as_shown.public.deadline:
            self._as_shown = replace(display, snapshots=display.snapshots.with_deadline(deadline))
        return self._as_shown

    def is_worth_trying(self, owner: Owner) -> bool:
        """A closed chat is tried at each question and at its reminder, since the account may have been deleted."""
        if (question := question_for(owner, self.snapshot)) is None:
            return False
        return self.undelivered is not None or (question.reminded and self._reminder_refused != _clock_of(question))

    def note_refusal(self, owner: Owner, tried: MatchSnapshot) -> None:
        if (question := question_for(owner, tried)) and question.reminded:
            self._reminder_refused = _clock_of(question)

    def note_shown(self, owner: Owner, shown: MatchSnapshot) -> None:
        """A failed attempt counts too, so that a failing chat never holds up a computer."""
        self._moves_shown[owner] = len(shown.cards.steps) if shown.cards else 0

    def start_clock(self, owner: Owner, shown: MatchSnapshot, *, arrived: bool) -> None:
        question, context = question_for(owner, shown), self._context
        if not question or question.held_since is None:
            return
        if (delivered := self._delivery_of(question)) is None:
            now, deadline = context.clock.now(), question.deadline or 0
            delivered = Delivered(shown.id, question.decision, question.first_due_at, now, deadline, arrived)
            context.metrics.question_wait.observe(context.clock.monotonic() - self._asked_at)
        self._delivered = delivered
        context.delivery_log.delivered(delivered)

    def arrival_of(self, decision: int, clock: float) -> Arrival | None:
        delivered = self._delivered
        if delivered is None or (delivered.asked, delivered.clock) != (decision, clock):
            return None
        return Arrival(delivered.moment, delivered.arrived)

    def release(self) -> None:
        self.holds -= 1
        if not self.holds:
            self._context.delivery_log.shown(self.snapshot.id, self.display.revision)

    async def load(self) -> None:
        async with self._loading:
            if self._surfaces is None:
                self._surfaces, reminders = await self._context.delivery_log.messages_of(self.snapshot.id)
                self.reminders |= reminders
                self._on_load(self)

    def surface(self, owner: AnyOwner, chat_id: int) -> Surface:
        """Call `load` first."""
        assert self._surfaces is not None
        old = self._surfaces.get(owner)
        if old is None or old.chat_id != chat_id:  # Messages do not follow a group that moves.
            self._surfaces[owner] = Surface(self.snapshot.id, owner, chat_id)
            if old:
                self.retire(old)
                self.save(self._surfaces[owner])
        return self._surfaces[owner]

    def save(self, surface: Surface) -> None:
        if self._surfaces and self._surfaces[surface.owner] is surface:
            self._context.delivery_log.posted(surface)
        else:  # The group moved while the request was on its way.
            self.retire(surface)

    def retire(self, surface: Surface) -> None:
        """Queues the surface's message for removal."""
        # A hand in the group is skipped, since its ephemeral id would name a different, ordinary message.
        if surface.message_id and not isinstance(surface.owner, GroupHand):
            removal = Removal(surface.chat_id, surface.message_id, surface.is_photo, surface.posted_at)
            self._context.removals.add(removal)
            surface.message_id = None

    def _delivery_of(self, question: Question) -> Delivered | None:
        delivered = self._delivered
        return delivered if delivered and (delivered.asked, delivered.clock) == _clock_of(question) else None


class TrackedMatches:
    def __init__(self, context: JobContext, on_load: Callable[[TrackedMatch], None]) -> None:
        self._context, self._on_load = context, on_load
        self._recent: RecentMatches[TrackedMatch] = RecentMatches()
        # It holds the recent matches, and any others that a job still refers to.
        self._all: WeakValueDictionary[str, TrackedMatch] = WeakValueDictionary()

    def find(self, match_id: str) -> TrackedMatch | None:
        return self._all.get(match_id)

    def update(self, display: Display) -> TrackedMatch:
        if (tracked := self.find(display.public.id)) is None:
            tracked = self._all[display.public.id] = TrackedMatch(display, self._context, self._on_load)
        tracked.update(display)
        match = tracked.snapshot
        size = bytes_of(len(match.cards.steps) if match.cards else 0, len(match.journal.entries))
        self._recent.keep(match.id, tracked, size, is_open=match.is_open)
        return tracked


def question_for(owner: Owner, match: MatchSnapshot) -> Question | None:
    return match.question if match.question and owner == Hand(match.question.person.id) else None


def _clock_of(question: Question | None) -> tuple[int, float] | None:
    return (question.decision, question.first_due_at) if question else None
