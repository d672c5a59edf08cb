"""Matches against computers: a person's remembered choices, and deals that are set beforehand."""

from dataclasses import replace
from typing import NamedTuple

from engine.ai import LEVELS
from engine.core import PAIR, Game, Setup
from engine.registry import GAMES
from storage.states import Purpose, VenueKind
from storage.tables import ChatRow, PersonRow
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.context import Context
from tgbot.matches.match import PERSONAS
from tgbot.matches.opening import lobbies
from tgbot.matches.opening.options import Choices
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.venues import Address, usual_pace

LEVEL, SEATS = "level", "seats"
SEAT = 0  # This is the person's seat.


class SoloChoices(NamedTuple):
    level: str
    seats: int
    modes: tuple[str, ...]


def remembered(person: PersonRow, game: Game) -> SoloChoices:
    stored = person.solo_choices.get(game.id, {})
    modes = tuple(mode for mode in game.modes if mode in stored.get("modes", ()))
    return SoloChoices(stored.get(LEVEL, USUAL_LEVEL), stored.get(SEATS, game.seats[0]), modes)


def choose(person: PersonRow, game: Game, choice: str, value: str) -> None:
    """`choice` is the level, the seats, or a mode to turn on or off."""
    now = remembered(person, game)
    if choice == LEVEL and value in LEVELS:
        now = now._replace(level=value)
    elif choice == SEATS and value in map(str, game.table_sizes):
        now = now._replace(seats=int(value))
    elif choice in game.modes:
        now = now._replace(modes=tuple(m for m in game.modes if (value == "on" if m == choice else m in now.modes)))
    else:
        raise Refusal(Why.UNKNOWN_BUTTON)
    _remember(person, game, now)


def complete(person: PersonRow, game: Game, typed: Choices) -> Choices:
    """With no options typed, repeats the person's last choices. Typed options replace those, and are remembered."""
    last = remembered(person, game)
    if typed.modes or typed.levels or typed.is_plain or typed.is_for_two or typed.seats:
        sizes = game.seats_at(is_for_two=typed.is_for_two)
        seats = typed.seats or min(sizes[-1], max(sizes[0], len(typed.levels) + 1))
        last = SoloChoices(typed.levels[-1] if typed.levels else last.level, seats, typed.modes)
        _remember(person, game, last)
    levels = typed.levels + (last.level,) * (last.seats - 1 - len(typed.levels))
    return replace(typed, modes=last.modes, levels=levels, is_for_two=game.for_two and last.seats == PAIR)


def deal_fixed(
    ctx: Context,
    address: Address,
    person: PersonRow,
    setup: Setup,
    level: str,
    *,
    purpose: Purpose,
    day: str = "",
    modes: tuple[str, ...] = (),
) -> None:
    """Deals a fixed setup. Everyone who plays it meets the same computers, in the same seats."""
    lobbies.expect_room_for_another(ctx, person)
    chat = ctx.tx.get(ChatRow, address.chat_id)
    assert chat is not None
    pace = usual_pace(chat, VenueKind.SOLO)
    match = ctx.new_match(GAMES[setup.game], VenueKind.SOLO, chat, address.thread, person, pace)
    ctx.newly_seated.add(person.id)
    match.lobby.set_purpose(purpose, day)
    for mode in modes:
        match.lobby.set_mode(mode, on=True)
    for persona in PERSONAS[: setup.players - 1]:
        match.lobby.add_computer(level, persona)
    match.lobby.deal(person.id, setup=setup)


def _remember(person: PersonRow, game: Game, choices: SoloChoices) -> None:
    person.solo_choices = person.solo_choices | {game.id: choices._asdict()}
