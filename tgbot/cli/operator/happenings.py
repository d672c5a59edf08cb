"""Puts what has happened in a match in order. It tells when and by whom a move was made, and never which."""

import contextlib
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from engine.core import BadInput
from engine.record import Record
from storage.queries.lookups import Lookups, Past
from storage.states import Status
from storage.tables import MoveRow
from tgbot.cli.operator import facts
from tgbot.cli.operator.wording import length, name_in, player
from tgbot.matches.journal import PRIVATE_AGENTS, Agent, MoveMadeFor
from tgbot.matches.match.askings import Asking, asking_of, rounded, stored_arrival

_AGENTS = {
    Agent.CLOCK: "the clock",
    Agent.VOTE: "a vote",
    Agent.STAND_IN: "a stand-in",
    Agent.ORDER: "a standing order",
    Agent.PLAN: "a plan or a ready answer",
    Agent.NO_CHOICE: "the bot, as there was no choice",
}
# To tell these apart would show when a hand had no answer.
_ANY_PRIVATE_AGENT = "an order, a plan or a forced move"


class Happening(NamedTuple):
    moment: float | None
    text: str


class Happenings:
    def __init__(self, lookups: Lookups, past: Past, *, is_in_play: bool) -> None:
        self._lookups, self._past, self._match, self._is_in_play = lookups, past, past.match, is_in_play
        self._kinds = _kinds_of_move(past)
        self._agents = {
            one.before_move: Agent(one.details["by"]) for one in past.journal if one.kind == MoveMadeFor.tag
        }

    def all(self) -> list[Happening]:
        """The moves give the order, since an old one has no time. Each outage goes before what followed it."""
        match, outages, told = self._match, list(self._past.outages), []
        for happening in self._of_the_match():
            while outages and happening.moment and outages[0].began_at < happening.moment:
                outage = outages.pop(0)
                told.append(_outage(max(outage.began_at, match.created_at), outage.ended_at))
            told.append(happening)
        return [*told, *(_outage(one.began_at, one.ended_at) for one in outages)]

    def _of_the_match(self) -> Iterator[Happening]:
        match, entries = self._match, self._facts_by_move()
        yield Happening(match.created_at, "the match was opened")
        for move in self._past.moves:
            askings = [Asking(*one) for one in move.askings]
            yield from _in_order([*entries.pop(move.number, ()), *self._questions(move.number, move.seat, askings)])
            yield Happening(move.made_at, self._answer(move, askings))
        ending = [Happening(match.ended_at, "the match finished")] if match.status is Status.FINISHED else []
        yield from _in_order([*(one for rest in entries.values() for one in rest), *self._pending(), *ending])

    def _facts_by_move(self) -> dict[int, list[Happening]]:
        found: dict[int, list[Happening]] = {}
        for entry in self._past.journal:
            if not (self._is_in_play and entry.only_for) and (text := facts.sentence(entry, self._name_of)):
                found.setdefault(entry.before_move, []).append(Happening(entry.written_at, text))
        return found

    def _pending(self) -> Iterator[Happening]:
        match, timer = self._match, self._match.timer
        askings = [Asking(*one) for one in match.askings]
        if timer and (current := asking_of(timer, stored_arrival(timer))):
            askings.append(current)
        seat = timer.seat if timer else self._kinds.get(match.length, _Kind(None, "")).seat
        if seat is not None:
            yield from self._questions(match.length, seat, askings)

    def _questions(self, number: int, seat: int, askings: Iterable[Asking]) -> Iterator[Happening]:
        who = self._seat(seat)
        for count, asking in enumerate(askings):
            yield Happening(asking.asked_at, f"{self._move(number)}: {who} was asked{' again' if count else ''}")
            if asking.delivered_at is not None:
                outcome = "not delivered, as their private chat is closed" if asking.was_refused else "delivered"
                yield Happening(asking.delivered_at, f"  {outcome}")
            if asking.reminded_at is not None:
                yield Happening(asking.reminded_at, "  reminded")

    def _answer(self, move: MoveRow, askings: list[Asking]) -> str:
        who, agent = self._seat(move.seat), self._agents.get(move.number)
        if agent:
            by = _ANY_PRIVATE_AGENT if self._is_in_play and agent in PRIVATE_AGENTS else _AGENTS[agent]
            text = f"played for {who} by {by}"
        elif move.made_at is None or not self._match.seats[move.seat].user_id:
            text = f"played by {who}"
        else:
            text = f"{'answered' if askings else 'played'} by {who} "
            text += "at the touch table" if move.by_touch else "in the chat"
        if askings and move.made_at:
            text += f", after {length(max(0, move.made_at - askings[0].asked_at))}"
            text += "" if askings[-1].delivered_at else ", before the question was delivered"
        return f"{self._move(move.number)}: {text}"

    def _move(self, number: int) -> str:
        kind = self._kinds.get(number)
        return f"move {number + 1} ({kind.words})" if kind else f"move {number + 1}"

    def _seat(self, number: int) -> str:
        return f"{player(self._match, self._match.seats[number])} (seat {number + 1})"

    def _name_of(self, user_id: int | None) -> str:
        return name_in(self._match, self._lookups.person(user_id) if user_id else None)


class _Kind(NamedTuple):
    seat: int | None  # The match was waiting for this seat.
    words: str


def _kinds_of_move(past: Past) -> dict[int, _Kind]:
    """Says which turn each move belongs to, from a bystander's view and as far as the record replays."""
    kinds: dict[int, _Kind] = {}
    turns: dict[int, int] = {}
    if past.deal is None:
        return kinds
    with contextlib.suppress(BadInput, ValueError, TypeError):
        record = Record.from_json({**past.deal.head, "moves": [[move.seat, move.text] for move in past.moves]})
        for number, position in enumerate(record.positions()):
            view = position.view(None)
            turn = f"turn {turns.setdefault(view.turn, len(turns) + 1)}"
            if number < len(past.moves) and past.moves[number].text in position.game.free_moves:
                turn = f"a free move in {turn}"
            elif view.answering:
                turn = f"a challenge in {turn}"
            kinds[number] = _Kind(position.waiting, turn)
    return kinds


def _in_order(happenings: list[Happening]) -> list[Happening]:
    return sorted(happenings, key=lambda one: inf if one.moment is None else rounded(one.moment))


def _outage(began_at: float, ended_at: float) -> Happening:
    return Happening(began_at, f"outage: the bot was stopped or out of touch for {length(ended_at - began_at)}")
