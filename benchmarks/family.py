"""A family of four in São Paulo and Lisbon plays a slow Café through the real bot, and one goes on a five-day trip."""

import asyncio
import logging
import tempfile
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.people import FAMILY, Sleeper
from tests.support.evening import Evening
from tests.support.shown import stored_snapshot
from tests.support.traffic import SENDS
from tgbot.matches.journal import Agent, LostSeat
from tgbot.matches.pace import DAY, MINUTE

MATCHES = 3
COMMAND = "/cafe curto correspondencia"
TRAVELLER, LEAVES_AFTER, TRIP = 1, DAY, 5 * DAY
PEOPLE = [Sleeper(zone, 90 * MINUTE) for zone in FAMILY]
FIGURES = ("rings", "rings at night", "deadlines waited out for the traveller", "seats lost", "days")


def measure() -> list[str]:
    logging.disable(logging.WARNING)
    rows = [f"| a match, mean of {MATCHES} | {' | '.join(FIGURES)} |", "|---" * (len(FIGURES) + 1) + "|"]
    for name, tell in (("the bot is told nothing", False), ("`/config fuso Lisboa` and `/viagem 5d`", True)):
        runs = [asyncio.run(_match(seed, tell=tell)) for seed in range(MATCHES)]
        rows.append(f"| {name} | {' | '.join(f'{fmean(run[figure] for run in runs):.1f}' for figure in FIGURES)} |")
    return rows


async def _match(seed: int, *, tell: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        async with Evening(f"sqlite:///{folder}/family.db") as evening:
            evening.seeds = iter([f"{seed:032x}"])
            await evening.start()
            table = await evening.gather(len(PEOPLE))
            if tell:
                await table.people[-1].say("/config fuso Lisboa")
            began = evening.clock.now()
            await table.deal(COMMAND)
            await _play(table, Random(seed), began + LEAVES_AFTER, tell=tell)
            return await _figures(table, began)


async def _play(table: Any, rng: Random, leaves_at: float, *, tell: bool) -> None:
    """Someone who has lost the seat takes it back on the day that they return."""
    evening, traveller = table.evening, table.people[TRAVELLER]
    errands = {leaves_at: "/viagem 5d"} if tell else {leaves_at + TRIP: "/voltei"}
    decision, answers_at = -1, 0.0
    while table.position.waiting is not None:
        now, question = evening.clock.now(), (await stored_snapshot(table)).question
        if question and question.decision != decision:
            decision, person = question.decision, PEOPLE[question.player.seat]
            answers_at = person.answers_at(now, rng)
            if question.player.seat == TRAVELLER and leaves_at <= answers_at < leaves_at + TRIP:
                answers_at = person.answers_at(leaves_at + TRIP, rng)
        if errands and min(errands) <= now:
            await traveller.say(errands.pop(min(errands)))
        elif question and answers_at <= now:
            await table.move()
        elif question:
            await evening.advance(min(answers_at, question.deadline + 1, *errands) - now)
        else:
            await evening.advance(evening.app.config.computer_pause)


async def _figures(table: Any, began: float) -> dict[str, float]:
    """A message in the group rings every phone."""
    snapshot, chats = await stored_snapshot(table), [person.id for person in table.people]
    rings = [
        person.is_asleep(call.at)
        for call in table.evening.sandbox.calls
        if call.method in SENDS and call.at >= began and not call.params.get("disable_notification")
        for person, chat in zip(PEOPLE, chats, strict=True)
        if call.chat_id in (chat, table.group.id)
    ]
    timed_out = [number for number, agent in snapshot.journal.agents().items() if agent is Agent.CLOCK]
    # The move that loses a seat is journalled as the stand-in's, so `timed_out` lacks it.
    lost = len(list(snapshot.journal.facts(LostSeat)))
    waited_out = lost + sum(snapshot.cards.steps[number].seat == TRAVELLER for number in timed_out)
    return dict(
        zip(FIGURES, (len(rings), sum(rings), waited_out, lost, (snapshot.ended_at - began) / DAY), strict=True)
    )
