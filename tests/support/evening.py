"""The real application, talking over HTTP to the sandbox, on a clock that the test moves."""

import asyncio
import contextlib
import contextvars
import itertools
import random
from functools import partial
from types import SimpleNamespace

from storage.engines import make_engine, parse_url
from storage.errors import DatabaseAway
from tests.support.fake_clock import FakeClock
from tests.support.people import Person, Table
from tests.support.regulars import Regulars
from tests.support.turnstile import Turnstile
from tgbot.botapi.transport import NotSent
from tgbot.matches.config import MatchConfig
from tgbot.runtime.app import App
from tgbot.runtime.files import read_deck
from tgbot.runtime.settings import Settings
from tgbot.sandbox import Sandbox

NAMES = ("Ana", "Bruno", "Carla", "Davi", "Elisa", "Fábio")
NO_LIMIT = 1e9
USUAL = {
    "global_per_second": NO_LIMIT,
    "group_per_minute": NO_LIMIT,
    "chat_per_second": NO_LIMIT,
    "person_per_minute": NO_LIMIT,
    "pictures": False,
    "host": "127.0.0.1",
    "port": 0,
}
TELEGRAMS_LIMITS = {"global_per_second": 30, "group_per_minute": 20, "chat_per_second": 1}
IS_THE_BOTS = contextvars.ContextVar("is_the_bots", default=False)
LULL = 70  # seconds with no request, after which nothing is waiting but timers


async def _call(function, *arguments):
    return function(*arguments)


class Evening:
    def __init__(self, database_url):
        self.clock = FakeClock()
        true_time = self.clock.monotonic
        self.sandbox = Sandbox(
            SimpleNamespace(now=true_time, monotonic=true_time, sleep=self.clock.sleep, set_alarm=self.clock.set_nap)
        )
        self.database_url = database_url
        self.reader = make_engine(parse_url(database_url), reading=True)
        self.settings = dict(USUAL)
        self.deck = read_deck()
        self.regulars = Regulars()
        self.seeds = (f"{number:032x}" for number in itertools.count(1))
        self.app = self.running = None
        self.is_dead = False
        self.patience = 60  # The bot has this many real seconds to settle.
        self._turnstile = None
        self._kept_connection = None
        self._jobs, self._tasks, self._requests, self._steps_to_live = set(), set(), 0, None

    async def __aenter__(self):
        await self.sandbox.__aenter__()
        self.regulars.begin()
        self._watch_threads(asyncio.get_running_loop())
        asyncio.get_running_loop().set_task_factory(self._new_task)
        return self

    async def __aexit__(self, *_):
        self.regulars.end()
        if self.app:
            await self.crash()
        await self.sandbox.__aexit__()

    async def start(self, **settings):
        """Settings given here hold for later starts too."""
        self.settings |= settings
        where = {"token": self.sandbox.token, "api_url": self.sandbox.url, "database_url": self.database_url}
        chosen = Settings(**where | self.settings)
        config = MatchConfig(
            self.deck, chosen.robot_pause, chosen.pictures, lambda: next(self.seeds), hand_in_group=chosen.hand_in_group
        )
        self.app = App(chosen, self.clock, config)
        self.is_dead, self._steps_to_live = False, None
        self._count_requests(self.app.bot.request)
        self._fail_transactions_once_dead(self.app.database)
        inside = contextvars.copy_context()
        inside.run(IS_THE_BOTS.set, True)
        self.running = inside.run(asyncio.create_task, self.app.run())
        await self.settle()

    async def stop(self):
        """As SIGTERM does."""
        self.app.stop()
        await self._until_it_ends()

    async def crash(self):
        """As SIGKILL does: from this moment nothing more is stored or sent."""
        self._die()
        await self.app.bot.request.shutdown()
        for task in list(self._tasks):  # or they would be given time to finish
            task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._until_it_ends()

    def make_repeatable(self, seed, monkeypatch):
        """From now on the seed decides the ids, the deals, and the order of requests and transactions."""
        ids, deals, real_timeout = random.Random(seed), random.Random(seed), asyncio.timeout
        self._turnstile = Turnstile(random.Random(seed))
        self.seeds = (f"{deals.getrandbits(128):032x}" for _ in itertools.count())
        random.seed(seed)
        monkeypatch.setattr("secrets.choice", ids.choice)
        monkeypatch.setattr("secrets.token_bytes", ids.randbytes)

        def timeout(seconds):
            return self.clock.timeout(seconds) if seconds and IS_THE_BOTS.get() else real_timeout(seconds)

        monkeypatch.setattr("asyncio.timeout", timeout)

    def die_after(self, steps):
        """In mid-flight: a step is either end of a transaction or of a request. `crash` then clears the remains."""
        self._steps_to_live = steps

    async def restart(self, *, down_for=0, **settings):
        await self.stop()
        await self.advance(down_for)
        await self.start(**settings)

    async def settle(self):
        """Until the bot has done all that it can without the clock moving."""
        async with asyncio.timeout(self.patience):
            await self._until_still()
            while self._turnstile and self._turnstile.let_one_through():
                await self._until_still()

    async def advance(self, seconds=0, *, minutes=0, hours=0, days=0):
        """Stops at every timer on the way, and at every shorter wait except during a lull."""
        end = self.clock.now() + seconds + 60 * (minutes + 60 * (hours + 24 * days))
        await self.settle()
        calls, active_at = len(self.sandbox.calls), self.clock.now()
        while self.clock.now() < end:
            waits = [
                *self.clock.alarms.values(),
                *(self.clock.sleeps.values() if self.clock.now() < active_at + LULL else ()),
            ]
            moment = min([end, *(moment for moment, _ in waits)])
            if self.clock.now() >= active_at + LULL and self.app and self.app.worker:
                self.app.worker.outages.expect_silence(moment - self.clock.now())  # the polls are skipped
            self.clock.jump_to(moment)
            await self.settle()
            if len(self.sandbox.calls) != calls:
                calls, active_at = len(self.sandbox.calls), self.clock.now()

    async def person(self, name, *, greets=True, language="pt-br", is_new=False):
        """Unless they are new, they count as having played every game before."""
        person = Person(self, self.sandbox.add_user(name, language=language))
        if is_new:
            self.regulars.leave_out(person.id)
        if greets:
            await person.say("/start")
        return person

    async def gather(self, people=3, *, title="Família", topic=None, **group):
        """A group with no match yet. `people` is a count, or names, or people; the first is its admin."""
        people = NAMES[:people] if isinstance(people, int) else people
        people = [await self.person(one) if isinstance(one, str) else one for one in people]
        users = [person.user for person in people]
        chat = self.sandbox.add_group(title, members=users, admins=users[:1], forum=topic is not None, **group)
        return Table(self, chat, people, topic)

    async def deal(self, command="/cafe", people=3, *extras, **group):
        """A match under way, with the first person on turn."""
        table = await self.gather(people, **group)
        await table.deal(command, *extras)
        return table

    @contextlib.contextmanager
    def reading(self):
        """While the bot runs, a connection to SQLite is kept, since a new one must parse the whole schema."""
        if self.running and self.reader.name == "sqlite":
            self._kept_connection = self._kept_connection or self.reader.connect()
            with self._kept_connection.begin():
                yield self._kept_connection
        else:
            with self.reader.begin() as connection:
                yield connection

    async def _until_still(self):
        loop, calm = asyncio.get_running_loop(), 0
        while calm < 3:
            if self.running and self.running.done():
                await self._until_it_ends()
            if self._jobs:
                await asyncio.wait(self._jobs)
            await asyncio.sleep(0)
            calm = 0 if self._jobs or self._is_on_the_wire() or loop._ready else calm + 1

    def _is_on_the_wire(self):
        """With a turnstile, the sandbox must also have noticed every caller that has hung up."""
        unanswered = self._requests - self.sandbox.waiting_requests
        return self.sandbox.webhook.posting or unanswered > 0 or (self._turnstile and unanswered < 0)

    async def _until_it_ends(self):
        running, self.running = self.running, None
        if self._kept_connection:
            self._kept_connection.close()
            self._kept_connection = None
        try:
            while self._turnstile and not running.done():
                await self.settle()
            await running
        finally:
            self.app = None

    def _die(self):
        self.is_dead, self._steps_to_live = True, None

    def _step(self, *_):
        if self._steps_to_live == 0:
            self._die()
        elif self._steps_to_live:
            self._steps_to_live -= 1

    def _new_task(self, loop, work, **how):
        task = asyncio.Task(work, loop=loop, **how)
        if IS_THE_BOTS.get():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return task

    def _fail_transactions_once_dead(self, database):
        glance = database.glance

        def if_alive(work, tx):
            if self.is_dead:
                raise DatabaseAway("the process is dead")
            return work(tx)

        database.glance = lambda work: glance(partial(if_alive, work))

    def _watch_threads(self, loop):
        on_a_thread = loop.run_in_executor

        def run(executor, *work):
            """SQLite never waits for this loop, so its jobs are spared the cost of changing threads."""
            if executor and self.reader.name == "sqlite":
                return loop.create_task(_call(*work))
            return on_a_thread(executor, *work)

        def watched(*arguments):
            self._step()
            job = run(*arguments)
            job.add_done_callback(self._step)
            self._jobs.add(job)
            job.add_done_callback(self._jobs.discard)
            return job

        async def in_turn(ticket, executor, *work):
            await self._turnstile.wait(ticket, lane=executor)
            return await watched(executor, *work)

        def run_in_executor(*arguments):
            if self._turnstile and IS_THE_BOTS.get():
                return in_turn(self._turnstile.take_ticket(), *arguments)
            return watched(*arguments)

        loop.run_in_executor = run_in_executor

    def _count_requests(self, request):
        send = request.do_request

        async def counted(**arguments):
            await self._wait_for_turn(ticket := self._turnstile and self._turnstile.take_ticket())
            self._step()
            if self.is_dead:
                raise NotSent("the process is dead")
            self._requests += 1
            try:
                return await send(**arguments)
            finally:
                self._requests -= 1
                await self._wait_for_turn(ticket)
                self._step()

        request.do_request = counted

    async def _wait_for_turn(self, ticket):
        if self._turnstile:
            await self._turnstile.wait(ticket)
