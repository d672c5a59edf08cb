"""The memory that 270 live matches take, hour after hour, with pictures, on a fake clock."""

import asyncio
import multiprocessing
import random
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import psutil

from engine.cafe.game import CAFE
from engine.core import Deck
from storage.states import OPEN, VenueKind
from tests.support.decks import largest
from tests.support.evening import NAMES, Evening
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.pace import HOUR, MINUTE, Pace
from tgbot.matches.people import groups, profiles
from tgbot.runtime.files import read_deck
from tgbot.sandbox import Chat, Sandbox
from tgbot.sandbox.photos import Photo
from tgbot.sandbox.rich_text import RichText

TABLES = 270
WITH_PICTURES = 30  # All tables share the caches of images, and these are enough to fill them.
MOVES_AN_HOUR = HOUR // 12  # This is the pace of `rush`.
PACE = Pace(59 * MINUTE, 59 * MINUTE)
NO_PIXELS, NO_WORDS = Photo(b"", 1, 1, "image/jpeg"), RichText("")


class Load(NamedTuple):
    name: str
    deck: Deck
    seats: int
    hours: int
    modes: tuple[str, ...] = ()


def measure() -> list[str]:
    loads = (
        Load("the usual deck, four seats", read_deck(), seats=4, hours=2),
        Load("the largest deck, six seats, Melhor de 3", largest(read_deck()), 6, 6, ("best_of_3",)),
    )
    rows = ["| load | MiB at the start, and at most in each hour |", "|---|---|"]
    for load in loads:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh_process:
            curve = fresh_process.submit(_measure, load).result()
        rows.append(f"| {load.name} | {', '.join(f'{mebibytes:.0f}' for mebibytes in curve)} |")
    return rows


def _measure(load: Load) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_play(load, f"sqlite:///{folder}/carteado.db"))


async def _play(load: Load, database_url: str) -> list[float]:
    async with Evening(database_url) as evening:
        evening.deck, rng = load.deck, random.Random(0)
        await evening.start(pictures=True)
        chats = [_group(evening.sandbox, load, number) for number in range(TABLES)]
        await evening.app.worker.service.run(partial(_enrol, chats))
        curve = [_mebibytes()]
        for _ in range(load.hours):
            curve.append(0)
            for chat in chats:
                left = MOVES_AN_HOUR
                while left:
                    left -= await evening.app.worker.service.run(partial(_play_on, load, chat, left, rng))
                await evening.advance(1)
                _forget(evening.sandbox, chat)
                curve[-1] = max(curve[-1], _mebibytes())
        await evening.stop()
        return curve


def _group(sandbox: Sandbox, load: Load, number: int) -> Chat:
    """Everybody has a name of their own, so that no two tables share a sentence or a picture."""
    users = [sandbox.add_user(f"{name} {number}") for name in NAMES[: load.seats]]
    for user in users:
        user.chat.bot_status = "member"
    chat: Chat = sandbox.add_group("Família", members=users)
    return chat


def _enrol(chats: list[Chat], ctx: Context) -> None:
    for number, chat in enumerate(chats):
        groups.enrol(ctx, chat.id, chat.title).pictures = has_pictures = number < WITH_PICTURES
        for user in chat.members:
            person = profiles.enrol(ctx, profiles.Who(user.id, user.name, "pt-BR"))
            person.reachable, person.pictures = True, has_pictures


def _play_on(load: Load, chat: Chat, most: int, rng: random.Random, ctx: Context) -> int:
    """Makes many moves in one transaction, so that the chats are shown only the last. Returns how many it made."""
    ctx.open_together(ctx.tx.matches.in_chat(chat.id, OPEN))  # As after a tap, its rows then stay loaded.
    match, made = next(iter(ctx.matches_in(chat.id)), None) or _deal(ctx, load, chat), 0
    while made < most and (seat := match.waited()):
        match.moves.append(seat, rng.choice(match.position.view(seat.number).legal))
        made += 1
    match.settle()
    return made


def _deal(ctx: Context, load: Load, chat: Chat) -> Match:
    people = [profiles.enrol(ctx, profiles.Who(user.id, user.name, "pt-BR")) for user in chat.members]
    match = ctx.new_match(CAFE, VenueKind.GROUP, groups.enrol(ctx, chat.id, chat.title), None, people[0], PACE)
    for person in people[1:]:
        match.lobby.seat_person(person)
    for mode in load.modes:
        match.lobby.set_mode(mode, on=True)
    match.lobby.deal(people[0].id)
    return match


def _forget(sandbox: Sandbox, group: Chat) -> None:
    """The sandbox shares the process, so it drops the requests, the pixels and the words that it has kept."""
    sandbox.calls.clear()
    sandbox.photos.by_id = dict.fromkeys(sandbox.photos.by_id, NO_PIXELS)
    for chat in (group, *(user.chat for user in group.members)):
        last = list(chat.history.values())[-1:]
        chat.history = {one.id: replace(one, content=NO_WORDS, html="", keyboard=[]) for one in last}


def _mebibytes() -> float:
    return psutil.Process().memory_info().rss / 2**20
