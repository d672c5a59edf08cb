"""Whether a review's advice does better with the real cards, and what a review costs."""

import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations, product
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

from engine.ai import LEVELS, choose
from engine.ai.simulation import Series
from engine.ai.tally import Z_95
from engine.coach import Mistake, Review, review
from engine.core import Deck, Move, Seat
from engine.position import Position
from engine.record import Record
from engine.registry import GAMES
from tgbot.runtime.files import read_deck

SEED = "advice"
MATCHES = {"cafe": 240, "trio": 192}
TABLES = {
    4: (("easy", "easy", "medium", "medium"), ("easy", "medium", "medium", "hard")),
    2: (("easy", "medium"), ("medium", "medium"), ("easy", "hard"), ("medium", "hard")),
}
ADVISED = ("easy", "medium")
LONG_MATCHES = 3
ENDLESS_MOVES = 5000
# Many different wilds make each challenge slow to work out.
HEAVY_DECK = tuple(
    {"id": f"card{n}", "kind": "sweet" if n < 6 else "drink", "value": 5 + n, "copies": 40 if n < 6 else 4}
    for n in range(60)
)

ByMatch = list[list[float]]  # Figures are grouped by match, since those of one match are not independent.


def measure() -> list[str]:
    columns = ("game", "seats", "level", "accuracy", "flagged", "estimated cost", "real gain in lead", "in wins, %")
    rows = [f"| {' | '.join(columns)} |", "|---" * len(columns) + "|"]
    cpu = ["| a review's CPU, ms | reviews | median | most |", "|---" * 4 + "|"]
    for seats, game in product(TABLES, MATCHES):
        figures, seconds = _study(game, seats)
        for level in LEVELS:
            cells = [_interval(figures[level, "accuracy"], "{:.1f}"), "", "", "", ""]
            if level in ADVISED:
                score = "{:+.1f}" if game == "cafe" else "{:+.2f}"
                cells[1:3] = str(sum(map(len, figures[level, "cost"]))), _interval(figures[level, "cost"], score)
                cells[3:] = _interval(figures[level, "lead"], score), _interval(figures[level, "wins"], "{:+.1f}")
            rows.append(f"| {game} | {seats} | {level} | {' | '.join(cells)} |")
        cpu.append(_cpu_row(f"{game}, those matches at {seats} seats", seconds))
    cpu.append(_cpu_row("cafe, Melhor de 3 at three seats", _reviewing(_best_of_three(3, read_deck()))))
    cpu.append(_cpu_row("cafe, Melhor de 3 at six, 456 cards of 60 kinds", _reviewing(_best_of_three(6, HEAVY_DECK))))
    cpu.append(_cpu_row(f"trio, {ENDLESS_MOVES} moves at six seats", _reviewing(_endless_trios())))
    return [*rows, "", *cpu]


def _study(game: str, seats: int) -> tuple[dict[tuple[str, str], ByMatch], list[float]]:
    figures: dict[tuple[str, str], ByMatch] = defaultdict(lambda: [[] for _ in range(MATCHES[game])])
    seconds, seatings = [], [levels for table in TABLES[seats] for levels in permutations(table)]
    arranged = GAMES[game].arrange((), read_deck())
    for number in range(MATCHES[game]):
        levels = seatings[number % len(seatings)]
        record = Record.of(Series(game, levels, SEED, *arranged).play(number))
        positions = list(record.positions())
        for seat, level in enumerate(levels):
            verdict, spent = _timed_review(record, seat)
            seconds.append(spent)
            if verdict.accuracy is not None:
                figures[level, "accuracy"][number].append(verdict.accuracy)
            for mistake in verdict.mistakes if level in ADVISED else ():
                for name, figure in _try_both(positions[mistake.number], seat, mistake, levels).items():
                    figures[level, name][number].append(figure)
    return figures, seconds


def _try_both(position: Position, seat: Seat, mistake: Mistake, levels: Sequence[str]) -> dict[str, float]:
    """Plays on afresh after both moves, since the real continuation decided which moves were flagged."""
    advised, made = (_play_on(position, seat, move, levels) for move in (mistake.better, mistake.made))
    return {"cost": mistake.cost, "lead": advised[0] - made[0], "wins": 100 * (advised[1] - made[1])}


def _play_on(position: Position, seat: Seat, move: Move, levels: Sequence[str]) -> tuple[float, float]:
    """Returns the seat's final lead over the mean of its rivals, and its share of the win."""
    rng = Random(f"{position.setup.seed}:{len(position.steps)}")
    position = position.play(seat, move)
    while (mover := position.waiting) is not None:
        position = position.play(
            mover, choose(position.game.id, levels[mover], position.view(mover), position.steps, rng)
        )
    end = position.view(None)
    rivals = fmean(score for other, score in enumerate(end.scores) if other != seat)
    return end.scores[seat] - rivals, (seat in end.winners) / len(end.winners)


def _best_of_three(players: int, deck: Deck) -> list[Record]:
    series = Series("cafe", ("easy",) * players, SEED, *GAMES["cafe"].arrange(("best_of_3",), deck))
    return [Record.of(series.play(number)) for number in range(LONG_MATCHES)]


def _endless_trios() -> list[Record]:
    """Returns matches of random reveals that never complete a trio."""
    series, rng, records = Series("trio", ("easy",) * 6, SEED, {}, ()), Random(SEED), []
    for number in range(LONG_MATCHES):
        position = Position.start(series.setup(number))
        while len(position.steps) < ENDLESS_MOVES and (seat := position.waiting) is not None:
            following = position.play(seat, rng.choice(position.view(seat).legal))
            position = position if any(following.view(None).scores) else following
        records.append(Record.of(position))
    return records


def _reviewing(records: Sequence[Record]) -> list[float]:
    return [_timed_review(record, seat)[1] for record in records for seat in range(record.setup.players)]


def _timed_review(record: Record, seat: Seat) -> tuple[Review, float]:
    start = time.process_time()
    return review(record, seat, range(len(record.moves))), time.process_time() - start


def _cpu_row(name: str, seconds: Sequence[float]) -> str:
    return f"| {name} | {len(seconds)} | {1000 * median(seconds):.0f} | {1000 * max(seconds):.0f} |"


def _interval(matches: ByMatch, shape: str) -> str:
    """Formats the mean of all the figures and its 95% interval, with the match as the unit of sampling."""
    count = sum(map(len, matches))
    mean = sum(map(sum, matches)) / count
    margin = Z_95 * stdev(sum(figures) - mean * len(figures) for figures in matches) * sqrt(len(matches)) / count
    return "{} ({} to {})".format(*map(shape.format, (mean, mean - margin, mean + margin)))
