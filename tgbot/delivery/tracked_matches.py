"""What delivery remembers of a match: its latest snapshot, the messages that show it, and how far they have got."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache

from tgbot.delivery.job import JobContext
from tgbot.delivery.records import Delivered, MessageKey, Removal, Surface
from tgbot.matches.snapshot import MatchSnapshot, Question
from tgbot.matches.surfaces import TABLE

KEPT = 1000
WAIT_WORTH_SHOWING = 2  # seconds; a question that waited less shows the same deadline as every other message


class TrackedMatch:
    def __init__(self, snapshot: MatchSnapshot, context: JobContext, on_load: Callable[["TrackedMatch"], None]) -> None:
        self.snapshot = snapshot
        self.holds = 0  # jobs still to be done
        self.reminders: set[MessageKey] = set()  # that are standing
        self._context, self._on_load = context, on_load
        self._surfaces: dict[int, Surface] | None = None
        self._loading = asyncio.Lock()
        self._as_shown = snapshot
        self._asked_at = context.clock.monotonic()
        self._delivered: Delivered | None = None
        self._reminder_refused: tuple[int, float] | None = None  # the clock during whose reminder a hand was refused
        self._moves_shown: dict[int, int] = {}  # by owner

    @property
    def is_live(self) -> bool:
        """Somebody playing alone is watching, whatever the pace."""
        return not self.snapshot.pace.is_slow or self.snapshot.venue.is_solo

    @property
    def undelivered(self) -> Question | None:
        question = self.snapshot.question
        return question if question and question.held_since is not None and not self._delivery_of(question) else None

    @property
    def has_shown_computers_moves(self) -> bool:
        """On the table, or with no group on every hand."""
        snapshot = self.snapshot
        owners = [TABLE] if snapshot.venue.is_group else snapshot.owners()
        shown = min((self._moves_shown.get(owner, 0) for owner in owners), default=0)
        return not snapshot.cards or all(snapshot.players[one.seat].is_playing for one in snapshot.cards.steps[shown:])

    def update(self, snapshot: MatchSnapshot) -> None:
        if snapshot.revision >= self.snapshot.revision:
            if _clock_of(snapshot.question) != _clock_of(self.snapshot.question):
                self._asked_at = self._context.clock.monotonic()
            self.snapshot = self._as_shown = snapshot

    def as_shown(self) -> MatchSnapshot:
        """With the deadline that its question showed, or would have if it were delivered now."""
        snapshot, question = self.snapshot, self.snapshot.question
        if not question or question.deadline is None or question.held_since is None:
            return snapshot
        deadline = question.deadline
        if delivered := self._delivery_of(question):
            deadline = delivered.deadline
        elif (
            waited := snapshot.calendar.between(question.held_since, self._context.clock.now())
        ) >= WAIT_WORTH_SHOWING:
            deadline = snapshot.calendar.after(deadline, int(waited))
        if deadline != self._as_shown.deadline:
            self._as_shown = replace(snapshot, question=replace(question, deadline=deadline))
        return self._as_shown

    def is_worth_trying(self, user_id: int) -> bool:
        """A closed chat is tried at each question and at its reminder, since the account may have been deleted."""
        question = self.snapshot.question
        if not question or question.person.id != user_id:
            return False
        return self.undelivered is not None or (question.reminded and self._reminder_refused != _clock_of(question))

    def note_refusal(self, user_id: int, tried: MatchSnapshot) -> None:
        if (question := tried.question) and question.person.id == user_id and question.reminded:
            self._reminder_refused = _clock_of(question)

    def note_shown(self, owner_id: int, shown: MatchSnapshot) -> None:
        """Or tried: no computer waits for a chat that is failing."""
        self._moves_shown[owner_id] = len(shown.cards.steps) if shown.cards else 0

    def start_clock(self, owner_id: int, shown: MatchSnapshot, *, arrived: bool) -> None:
        question, context = shown.question, self._context
        if not question or question.person.id != owner_id or question.held_since is None:
            return
        if (delivered := self._delivery_of(question)) is None:
            now, deadline = context.clock.now(), question.deadline or 0
            delivered = Delivered(shown.id, question.decision, question.first_due_at, now, deadline, arrived)
            context.metrics.question_wait.observe(context.clock.monotonic() - self._asked_at)
        self._delivered = delivered
        context.delivery_log.delivered(delivered)

    def release(self) -> None:
        self.holds -= 1
        if not self.holds:
            self._context.delivery_log.shown(self.snapshot.id, self.snapshot.revision)

    async def load(self) -> None:
        async with self._loading:
            if self._surfaces is None:
                self._surfaces, reminders = await self._context.delivery_log.messages_of(self.snapshot.id)
                self.reminders |= reminders
                self._on_load(self)

    def surface(self, owner_id: int, chat_id: int) -> Surface:
        """After `load`."""
        assert self._surfaces is not None
        old = self._surfaces.get(owner_id)
        if old is None or old.chat_id != chat_id:  # messages do not follow a group that moves
            self._surfaces[owner_id] = Surface(self.snapshot.id, owner_id, chat_id)
            if old:
                self.retire(old)
                self.save(self._surfaces[owner_id])
        return self._surfaces[owner_id]

    def save(self, surface: Surface) -> None:
        if self._surfaces and self._surfaces[surface.owner_id] is surface:
            self._context.delivery_log.posted(surface)
        else:  # its group moved while the request was on its way
            self.retire(surface)

    def retire(self, surface: Surface) -> None:
        """Its message is to go."""
        if surface.message_id and surface.owner_id >= TABLE:  # an ephemeral message's id would name another message
            removal = Removal(surface.chat_id, surface.message_id, surface.is_photo, surface.posted_at)
            self._context.removals.add(removal)
            surface.message_id = None

    def _delivery_of(self, question: Question) -> Delivered | None:
        delivered = self._delivered
        return delivered if delivered and (delivered.asked, delivered.clock) == _clock_of(question) else None


class TrackedMatches:
    def __init__(self, context: JobContext, on_load: Callable[[TrackedMatch], None]) -> None:
        self._context, self._on_load = context, on_load
        self._recent: LRUCache[str, TrackedMatch] = LRUCache(KEPT)
        self._all: WeakValueDictionary[str, TrackedMatch] = WeakValueDictionary()  # and those that a job still holds

    def find(self, match_id: str) -> TrackedMatch | None:
        return self._all.get(match_id)

    def update(self, snapshot: MatchSnapshot) -> TrackedMatch:
        if (tracked := self.find(snapshot.id)) is None:
            tracked = self._all[snapshot.id] = TrackedMatch(snapshot, self._context, self._on_load)
        tracked.update(snapshot)
        self._recent[snapshot.id] = tracked
        return tracked


def _clock_of(question: Question | None) -> tuple[int, float] | None:
    return (question.decision, question.first_due_at) if question else None
