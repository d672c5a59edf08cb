"""After any sequence of commands, an open match has a host who has not left, and a timer."""

import contextlib
from collections import Counter
from random import Random

import pytest

from engine.registry import GAMES
from storage.states import OPEN, Presence, Status
from tests.support.sitting import Sitting, check_invariants
from tgbot.matches.pace import DAY, HOUR, PACES
from tgbot.matches.refusal import Refusal
from tgbot.runtime.files import read_deck

SEEDS, COMMANDS = 60, 120


def commands_for(table, rng):
    match, user_id = table.match, rng.randint(1, 4)
    snapshot = match.snapshot()
    decision = match.position.decision if match.is_dealt else 0
    player = snapshot.player_of(user_id)
    view = match.position.view(player.seat) if player and match.is_dealt else None
    moves = [*view.legal, *match.game.plans(view)] if view else []
    move = rng.choice(moves or ["yield"])
    return {
        "seat_person": lambda: match.lobby.seat_person(table.people[user_id]),
        "add_computer": lambda: match.lobby.add_computer("easy"),
        "kick": lambda: match.lobby.kick(user_id),
        "set_mode": lambda: match.lobby.set_mode(rng.choice(match.game.modes), on=True),
        "start": lambda: match.lobby.deal(user_id, fill_with="easy"),
        "play": lambda: match.moves.play(user_id, decision, move),
        "plan_move": lambda: match.moves.plan(user_id, decision, move),
        "pause": lambda: match.pause(user_id),
        "resume": lambda: match.resume(user_id),
        "give_time": lambda: match.timeouts.give_time(user_id, int(snapshot.deadline or 0)),
        "vote": lambda: (
            table.pass_time(DAY if snapshot.question and not snapshot.deadline else 0),
            table.match.votes.cast(user_id, decision),
        ),
        "change_pace": lambda: match.pace.propose(user_id, rng.choice(list(PACES))),
        "keep_pace": lambda: match.pace.keep(user_id),
        "leave": lambda: match.absences.leave(user_id, rng.choice([Presence.LEFT, Presence.GONE])),
        "come_back": lambda: match.absences.come_back(user_id),
        "cancel": lambda: match.cancel(user_id),
        "reopen": lambda: match.reopen(user_id),
        "pass_time": lambda: table.pass_time(rng.choice([1, 2, 50, 130, 3 * HOUR, DAY] if snapshot.is_open else [1])),
    }


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_done_to_it(game):
    deck, done = read_deck(), Counter()
    for seed in range(SEEDS):
        rng = Random(seed)
        options = {"pace": rng.choice(list(PACES)), "deck": deck, "quiet": (23, 8), "seed": f"{seed:032x}"}
        table = Sitting.dealt(game, people=4, **options) if seed % 2 else Sitting(game, **options)
        for _ in range(COMMANDS):
            name, command = rng.choice(list(commands_for(table, rng).items()))
            with contextlib.suppress(Refusal):
                command()
                done[name] += 1
            check_invariants(table.match)
            assert all(seat.is_open == (table.row.status in OPEN) for seat in table.row.seats)
            if table.row.status is Status.FINISHED:
                break

    assert set(commands_for(table, rng)) - set(done) <= (set() if game == "cafe" else {"plan_move"})
