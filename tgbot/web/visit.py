"""One person at one match, over one socket, and how much of the match their page has been sent."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from engine.coach import Review
from engine.position import Position
from locales import Words
from storage.states import Presence
from tgbot.botapi.bot_name import BotName
from tgbot.common.clock import Clock
from tgbot.common.metrics import Metrics
from tgbot.matches.history.replay import Replay
from tgbot.matches.journal import Split
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.surfaces.display import Display
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.story.news import first_move_unseen
from tgbot.screens.touch import state, story
from tgbot.screens.touch.game import Json, touch_game_of
from tgbot.web import page
from tgbot.web.line import Closing, Line

SILENCE_IN_DOUBT = 7  # It is in seconds. A ping has been missed by then.
MOST_MOVES_SHOWN = 60


@dataclass(frozen=True, slots=True)
class VisitContext:
    """What every visit works with."""

    clock: Clock
    metrics: Metrics
    name: BotName
    note_asked: Callable[[Display, int], Display]


class Visit:
    def __init__(
        self, context: VisitContext, line: Line, user_id: int, language: str, display: Display, seen: int | None
    ) -> None:
        self.line, self.user_id, self.display, self.match_id = line, user_id, display, display.public.id
        self.is_planning = False
        self.was_in_doubt = False
        self.is_clock_held = False  # A question was sent while the socket was in doubt.
        self.replay: Replay | None = None
        self.review: Review | None = None
        self._context, self._language, self._seen = context, language, seen
        self._had_a_seat = self.is_seated
        self._position: Position | None = None  # The page was last sent this one.
        self._shown: MatchPresenter | None = None  # It was sent through this presenter.
        self._entries: int | None = None  # It has been told this many entries of its reader's journal.
        self._waiting: dict[str, str] = {}  # It holds the label of each other match that waits for them.
        self._changed_at: float | None = None

    @property
    def is_seated(self) -> bool:
        player = self.display.public.player_of(self.user_id)
        return player is not None and player.presence is not Presence.GONE

    @property
    def is_a_bystander(self) -> bool:
        return not self._had_a_seat and not self.is_seated

    @property
    def is_in_doubt(self) -> bool:
        return self._context.clock.monotonic() - self.line.heard_at > SILENCE_IN_DOUBT

    @property
    def words(self) -> Words:
        reader = self.display.snapshots.readers.get(self.user_id)
        return Words(reader.language if reader else self._language)

    def show(self, display: Display) -> None:
        """A commit that this reader cannot see sends nothing, or its moment would betray somebody's plan."""
        if display.revision < self.display.revision:
            return
        before, self.display = self.display, display
        has_moved = _moves_in(before) != _moves_in(display)
        if has_moved or self._known_of(before) != self._known_of(display):
            self._changed_at = self._changed_at or self._context.clock.monotonic()
            self.line.send_state()

    def tell_of(self, other: Display) -> None:
        """Keeps the page's list of the person's other matches that are waiting for them."""
        question, match_id = other.public.question, other.public.id
        has_lost_a_seat = self._had_a_seat and self.display.public.player_of(self.user_id) is None
        if has_lost_a_seat and any(other.public.journal.facts(Split)):
            self.line.send({"type": "go", "match": match_id})
            self.line.close(Closing.REFUSED)
            return
        is_waiting = question is not None and question.person.id == self.user_id
        if is_waiting == (match_id in self._waiting) or not touch_game_of(other.public.game.id):
            return
        if is_waiting:
            self._waiting[match_id] = MatchPresenter(other.snapshots.of(self.user_id), "").label()
        else:
            del self._waiting[match_id]
        self.line.send({"type": "waiting", "matches": [{"go": one, "label": to} for one, to in self._waiting.items()]})

    def presenter(self, display: Display | None = None) -> MatchPresenter:
        snapshots = (display or self.display).snapshots
        if self.is_seated:
            return MatchPresenter(snapshots.of(self.user_id), self._context.name.current)
        venue = snapshots.public.venue._replace(language=self._language)
        return MatchPresenter(snapshots.public._replace(venue=venue), self._context.name.current)

    async def next_state(self) -> Json | None:
        if self._had_a_seat and not self.is_seated:  # They may have been put out of the group.
            was_removed = self.display.public.journal.has_removed(self.user_id)
            text = self.words.plain("refusal-kicked" if was_removed else "refusal-not-seated")
            self.line.send({"type": "refused", "text": text})
            self.line.close(Closing.REFUSED)
            return None
        self._had_a_seat = self.is_seated
        if self._position is None and self.display.snapshots.position:
            return await self._first_state()
        return self._state(self.as_delivered(), {})

    async def _first_state(self) -> Json:
        """It holds what the reader has missed, which is never more than their hand in the chat would tell."""
        match, now = self.presenter(), self.display.snapshots.position
        assert now is not None
        moves = len(now.steps)
        first = max(first_move_unseen(match), self._seen or 0, moves - MOST_MOVES_SHOWN)
        if first >= moves or not (match.reader and match.snapshot.is_open):
            self._position, self._shown = now, match
            return self._state(self.as_delivered(), {"setup": self._setup(match), "recap": state.recap(match)})
        self._position = await asyncio.to_thread(_position_after, now, first)
        self._shown = match.at(self._position)
        start = self._shown.touch.earlier_table()
        return self._state(self.as_delivered(), {"setup": self._setup(match), "start": start})

    def _state(self, display: Display, extras: Json) -> Json:
        match, clock = self.presenter(display), self._context.clock
        entries, told = match.journal.entries, self._entries
        if told is None and not extras:
            extras = {"setup": self._setup(match)}
        facts = story.facts(match, entries[told:]) if told is not None and match.snapshot.cards else []
        made = state.state(match, is_planning=self.is_planning)
        made |= {"story": [*self._moves(match, display.snapshots.position), *facts], "now": clock.now(), **extras}
        self._entries, self.is_planning = len(entries), bool(made.get("planning"))
        if self._changed_at is not None:
            self._context.metrics.socket_lag.observe(clock.monotonic() - self._changed_at)
            self._changed_at = None
        return made

    def _moves(self, match: MatchPresenter, now: Position | None) -> list[Json]:
        position, before, self._position, self._shown = self._position, self._shown, now, match
        if position is None or before is None or now is None or len(now.steps) <= len(position.steps):
            return []
        moments = [before]
        for step in now.steps[len(position.steps) : -1]:
            moments.append(match.at(position := position.play(step.seat, step.move)))
        return story.moves_between([*moments, match])

    def _setup(self, match: MatchPresenter) -> Json:
        """A page whose files are of another version loads itself again."""
        return state.setup(match) | {"version": page.version()}

    def as_delivered(self) -> Display:
        """A question's clock starts when it goes down a socket that is known to be alive."""
        question = self.display.public.question
        is_theirs = question is not None and question.person.id == self.user_id
        self.is_clock_held = is_theirs and self.is_in_doubt
        if is_theirs and not self.is_clock_held:
            return self._context.note_asked(self.display, self.user_id)
        return self.display

    def _known_of(self, display: Display) -> MatchSnapshot:
        """Leaves out whether the question has been delivered, which is stored without a commit of the match."""
        known = display.snapshots.of(self.user_id)
        return known._replace(question=known.question and known.question._replace(held_since=None))


def _moves_in(display: Display) -> int:
    return len(display.public.cards.steps) if display.public.cards else 0


def _position_after(now: Position, moves: int) -> Position:
    position = Position.start(now.setup)
    for step in now.steps[:moves]:
        position = position.play(step.seat, step.move)
    return position
