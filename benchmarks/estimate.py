"""The length that a lobby promises, against the median length of the match, for four simulated people."""

from dataclasses import dataclass
from random import Random
from statistics import median

from benchmarks.people import FAMILY, NEXT_MOVE_OF_A_TURN, Sleeper
from engine.ai import choose
from engine.core import Game
from engine.registry import GAMES
from storage.states import Presence, Status, VenueKind
from storage.tables import ChatRow, MatchRow, PersonRow
from tgbot.matches.config import MatchConfig
from tgbot.matches.match import Match, Surroundings, new_match_row
from tgbot.matches.pace import DAY, HOUR, MINUTE, PACES, Pace
from tgbot.runtime.files import read_deck

MATCHES = 61
START = 1_803_913_200  # This is a Monday, at noon in São Paulo.
SLOW = ("unhurried", "correspondence", "family")
USUAL, QUICK, BUSY = 90 * MINUTE, 20 * MINUTE, 4 * HOUR
CASES = (  # Each case is the game with its modes, the pace, and the people's median time to answer.
    *(("cafe", "live", seconds) for seconds in (8, 20)),
    *(("cafe", pace, USUAL) for pace in SLOW),
    ("cafe short", "correspondence", USUAL),
    *(("cafe", "correspondence", seconds) for seconds in (QUICK, BUSY)),
    ("trio notes", "live", 8),
    *(("trio notes", pace, USUAL) for pace in SLOW),
)


def measure() -> list[str]:
    rows = [
        "| match | pace | people answer in | median length | first lobby | later lobbies: median | within 30% |",
        "|---|---|---|---|---|---|---|",
    ]
    for name, pace, seconds in CASES:
        game, *modes = name.split()
        club = _Club([Sleeper(zone, seconds) for zone in FAMILY], Random(name + pace))
        (first, *later), lengths = zip(
            *(club.play(GAMES[game], modes, PACES[pace]) for _ in range(MATCHES)), strict=True
        )
        length = median(lengths)
        near = sum(abs(promise / length - 1) <= 0.3 for promise in later)
        errors = f"{first / length - 1:+.0%} | {median(later) / length - 1:+.0%} | {near} of {len(later)}"
        rows.append(f"| {name} | {pace} | {_spelt(seconds)} | {_spelt(length)} | {errors} |")
    return rows


def _spelt(seconds: float) -> str:
    if seconds >= DAY:
        return f"{seconds / DAY:.1f} days"
    return f"{seconds / MINUTE:.0f} min" if seconds >= MINUTE else f"{seconds} s"


@dataclass
class _Club:
    """The same people, match after match, on the real `Match` with no database behind it."""

    people: list[Sleeper]
    rng: Random

    def __post_init__(self) -> None:
        self._now = float(START)
        self._config = MatchConfig(read_deck(), 2, pictures=False, new_seed=lambda: f"{self.rng.getrandbits(128):032x}")
        self._rows = [
            PersonRow(id=seat + 1, name="", app_language="en", reachable=True, timezone=person.zone)
            for seat, person in enumerate(self.people)
        ]

    def play(self, game: Game, modes: list[str], pace: Pace) -> tuple[float, float]:
        """Returns the length that the lobby promised, and the time that the match took."""
        self._now = began = self.people[0].answers_at(self._now + self.rng.uniform(0, DAY), self.rng)
        row = new_match_row(
            game, VenueKind.GROUP, ChatRow(id=-1, title="", language="en"), None, self._rows[0], pace, began
        )
        match = Match.open(row, self._rows[0], Surroundings(began, self._config))
        for person in self._rows[1:]:
            match.lobby.seat_person(person)
        for mode in modes:
            match.lobby.set_mode(mode, on=True)
        promised = match.lobby.length()
        match.lobby.deal(self._rows[0].id)
        while match.status is Status.RUNNING:
            match = self._next_move(row, match)
        return promised, self._now - began

    def _next_move(self, row: MatchRow, match: Match) -> Match:
        assert row.timer is not None
        row.timer.delivered_at = self._now
        snapshot, position = match.snapshot(), match.position
        seat = position.waiting or 0
        answers_at = self._answers_at(match, seat)
        is_in_time = snapshot.question is not None and answers_at < (snapshot.deadline or answers_at + 1)
        self._now = answers_at if is_in_time or snapshot.paused else row.timer.due_at
        match = Match(row, position, match.journal, Surroundings(self._now, self._config))
        move = choose(match.game.id, "medium", position.view(seat), position.steps, self.rng)
        if is_in_time:
            match.moves.play(seat + 1, position.decision, move)
        elif snapshot.players[seat].presence is Presence.IDLE or snapshot.paused:
            match.absences.come_back(seat + 1)
        elif turn := match.timeouts.wake():
            match.timeouts.play_for_seat(turn, move)
        return match

    def _answers_at(self, match: Match, seat: int) -> float:
        steps, person = match.position.steps, self.people[seat]
        if not match.pace.is_slow:
            return self._now + person.delay(self.rng)
        is_at_it = steps and steps[-1].seat == seat and len(steps) - 1 not in match.journal.agents()
        return self._now + NEXT_MOVE_OF_A_TURN if is_at_it else person.answers_at(self._now, self.rng)
