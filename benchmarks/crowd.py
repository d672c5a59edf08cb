"""Many matches under Telegram's flood limits, on a fake clock, with people who tap what they are shown."""

import asyncio
import contextlib
import random
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import partial

from engine.cafe.game import CAFE
from storage.states import VenueKind
from tests.support.evening import TELEGRAMS_LIMITS, Evening
from tgbot.matches.context import Context
from tgbot.matches.journal import Agent
from tgbot.matches.pace import Pace
from tgbot.matches.people import groups, profiles
from tgbot.matches.venues import Address
from tgbot.sandbox import Chat, Message, Sandbox, User

THOUGHT = (8, 16)  # A person takes this many seconds from seeing a question to tapping.
NAMES = ("Ana", "Bruno", "Carla", "Davi")
DEALT_AT_ONCE = 100


@dataclass
class Table:
    chat: Chat
    people: list[User]
    thought: tuple[float, float]
    match_id: str = ""
    asked: int = -1  # This is the latest decision that was shown.
    tapped_at: float | None = None  # It is set from a tap until the next question is shown.
    waits: list[float] = field(default_factory=list)
    behind_since: float | None = None
    most_behind: float = 0


class Crowd:
    def __init__(self, evening: Evening) -> None:
        self.evening, self.sandbox, self.clock = evening, evening.sandbox, evening.clock
        self.is_playing = False
        self._tables: dict[str, Table] = {}
        self._in_group: dict[int | None, Table] = {}
        self._rng = random.Random(0)
        self._thinking: set[asyncio.Task[None]] = set()
        self.sandbox.log.on_call.append(self._watch)

    async def in_groups(self, count: int, pace: Pace, seats: int = len(NAMES)) -> list[Table]:
        """With fewer than three people, computers fill the table."""
        tables = []
        for _ in range(count):
            users = [newcomer(self.sandbox, name) for name in NAMES[:seats]]
            tables.append(Table(self.sandbox.add_group("Família", members=users), users, THOUGHT))
        self._in_group |= {table.chat.id: table for table in tables}
        return await self._deal(tables, pace)

    async def alone(self, count: int, pace: Pace) -> list[Table]:
        """Deals `count` matches against computers for one person, who taps at once."""
        user = newcomer(self.sandbox, "Zé")
        return await self._deal([Table(user.chat, [user], (0, 0)) for _ in range(count)], pace)

    async def limit(self) -> None:
        await self.evening.advance(1)
        await self.evening.restart(**TELEGRAMS_LIMITS)
        self.sandbox.flood_limits = True
        self.sandbox.calls.clear()

    def play(self, tables: list[Table]) -> None:
        self.is_playing = True
        self._tables |= {table.match_id: table for table in tables}
        for table in tables:
            for user in table.people:
                for message in user.chat.messages.values():
                    self._read(user, message, self._rng.uniform(0, table.thought[0]))

    async def count_timeouts(self, tables: list[Table]) -> int:
        def count(ctx: Context) -> int:
            journals = (ctx.match(table.match_id).journal for table in tables)
            return sum(agent is Agent.CLOCK for journal in journals for agent in journal.agents().values())

        return int(await self.evening.app.worker.service.run(count))

    def stop(self) -> None:
        self.is_playing = False
        for task in self._thinking:
            task.cancel()

    async def _deal(self, tables: list[Table], pace: Pace) -> list[Table]:
        for first in range(0, len(tables), DEALT_AT_ONCE):
            await self.evening.app.worker.service.run(partial(open_all, tables[first : first + DEALT_AT_ONCE], pace))
            await self.evening.settle()
        return tables

    def _watch(self) -> None:
        call = self.sandbox.calls[-1]
        if call.error or not call.method.startswith(("send", "edit")):
            return
        if (table := self._in_group.get(call.chat_id)) and table.behind_since is not None:
            table.most_behind, table.behind_since = max(table.most_behind, call.at - table.behind_since), None
        elif self.is_playing and (chat := self.sandbox.chats[call.chat_id]).is_private:
            self._read(chat.members[0], chat.history[call.params.get("message_id") or max(chat.history)])

    def _read(self, user: User, message: Message, thought: float | None = None) -> None:
        offered = [button.get("callback_data", "") for button in message.buttons]
        choices = [data for data in offered if data.startswith("m:")] or [d for d in offered if d.startswith("v:")]
        if not choices or (table := self._tables.get(choices[0].split(":")[1])) is None:
            return
        decision = int(choices[0].split(":")[2])
        if decision < table.asked or (decision == table.asked and table.tapped_at is not None):
            return
        if decision == table.asked:
            thought = 0  # The person has just opened this menu, and has already thought.
        elif table.tapped_at is not None:
            table.waits.append(self.clock.now() - table.tapped_at)
        table.asked, table.tapped_at = decision, float("inf")
        thought = self._rng.uniform(*table.thought) if thought is None else thought
        task = asyncio.create_task(self._tap(table, user, message, self._rng.choice(choices), thought))
        self._thinking.add(task)
        task.add_done_callback(self._thinking.discard)

    async def _tap(self, table: Table, user: User, message: Message, data: str, thought: float) -> None:
        await self.clock.sleep(thought)
        self.sandbox.tap(user, message, data)
        table.tapped_at = self.clock.now() if data.startswith("m:") else None
        table.behind_since = table.behind_since or table.tapped_at


def newcomer(sandbox: Sandbox, name: str) -> User:
    user = sandbox.add_user(name)
    user.chat.bot_status = "member"
    return user


def open_all(tables: list[Table], pace: Pace, ctx: Context) -> None:
    for table in tables:
        _open(ctx, table, pace)


def _open(ctx: Context, table: Table, pace: Pace) -> None:
    rows = [profiles.enrol(ctx, profiles.Who(user.id, user.name, "pt-BR")) for user in table.people]
    for row in rows:
        row.reachable = True
    venue = VenueKind.SOLO if Address(table.chat.id).is_private else VenueKind.GROUP
    match = ctx.new_match(CAFE, venue, groups.enrol(ctx, table.chat.id, table.chat.title), None, rows[0], pace)
    for row in rows[1:]:
        match.lobby.seat_person(row)
    match.lobby.claim_first_turn(rows[0].id)
    match.lobby.deal(rows[0].id, fill_with="easy")
    table.match_id = match.id


@contextlib.asynccontextmanager
async def gathered() -> AsyncIterator[Crowd]:
    with tempfile.TemporaryDirectory() as folder:
        async with Evening(f"sqlite:///{folder}/carteado.db") as evening:
            await evening.start()
            crowd = Crowd(evening)
            try:
                yield crowd
            finally:
                crowd.stop()
                await evening.stop()
