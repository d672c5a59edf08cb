"""Ten live tables beside 200 histories and 2,000 daily deals, under Telegram's limits. The clock counts CPU time."""

import asyncio
import time
from statistics import median

from benchmarks.crowd import THOUGHT, Crowd, gathered
from tests.support.big_group import finish_a_match, give_everyone_a_past
from tgbot.matches.pace import MINUTE, PACES
from tgbot.sandbox import User

LIVE, SECONDS = 10, 90
HEAD = [
    "| beside | asked after, median | longest | stalest table | of the crowd, answered in 90 s |",
    "|---|---|---|---|---|",
]


def measure() -> list[str]:
    loads = ((0, "", 0), (200, "/historico", 0), (2000, "/dodia", 0), (2000, "/dodia", MINUTE))
    return [*HEAD, *(asyncio.run(_beside(*load)) for load in loads)]


async def _beside(count: int, command: str, spread_over: int) -> str:
    async with gathered() as crowd:
        evening, people = crowd.evening, [crowd.sandbox.add_user("Zé") for _ in range(count)]
        evening.patience = 10 * MINUTE
        if command == "/historico":
            await give_everyone_a_past(evening, await finish_a_match(evening), [person.id for person in people])
        tables = await crowd.in_groups(LIVE, PACES["live"])
        await crowd.limit()
        _charge_for_cpu(crowd)
        began, waves = crowd.clock.now(), spread_over or 1
        _ask(crowd, people[::waves], command)
        for table in tables:
            table.thought = (0, 0)  # Each table's first tap stands right behind the crowd in Telegram's queue.
        crowd.play(tables)
        for table in tables:
            table.thought = THOUGHT
        later = [asyncio.create_task(_ask_later(crowd, people[at::waves], command, at)) for at in range(1, waves)]
        await evening.advance(began + SECONDS - crowd.clock.now())
        await asyncio.gather(*later)
        waits = [wait for table in tables for wait in table.waits]
        figures = (median(waits), max(waits), max(table.most_behind for table in tables))
        written_to = {call.chat_id for call in crowd.sandbox.calls if call.at <= began + SECONDS and not call.error}
        answered = sum(person.id in written_to for person in people)
        name = f"{count:,} `{command}` {'in a minute' if spread_over else 'at once'}" if count else "nothing"
        return f"| {name} | {' | '.join(f'{figure:.1f} s' for figure in figures)} | {answered:,} |"


def _ask(crowd: Crowd, people: list[User], command: str) -> None:
    for person in people:
        crowd.sandbox.say(person, person.chat, command)


async def _ask_later(crowd: Crowd, people: list[User], command: str, seconds: float) -> None:
    await crowd.clock.sleep(seconds)
    _ask(crowd, people, command)


def _charge_for_cpu(crowd: Crowd) -> None:
    """Moves the fake clock on by the CPU time that the process uses, as if it had one core to itself."""
    charged = time.process_time()

    def charge(*_: object) -> None:
        nonlocal charged
        before, charged = charged, time.process_time()
        crowd.clock.jump(charged - before)

    crowd.evening.app.worker.service.listeners.append(charge)
    crowd.sandbox.log.on_call.insert(0, charge)
