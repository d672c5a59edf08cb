"""`carteado simulate`: matches among computer players, to measure a level or to balance a deck."""

import json
import sys
import time
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import click

from engine.ai import LEVELS, choose
from engine.ai.simulation import Series
from engine.ai.tally import Outcome, Tally
from engine.core import BadInput, Game, Move, View
from engine.position import Position
from engine.record import Record
from engine.registry import GAMES
from engine.steps import Step
from tgbot.matches.opening.options import mode_named
from tgbot.runtime.files import open_for_records, read_deck

MAX_JOBS = 61  # A process pool takes no more than this on Windows.
MATCHES_A_TASK = 5
ROW = "{:>4}  {:<6}  {:>8}  {:>8}  {:>14}  {:>10}  {:>15}"


@dataclass
class _Stopwatch:
    """The CPU time of each seat's decisions."""

    nanoseconds: Counter[int | None] = field(default_factory=Counter)
    decisions: Counter[int | None] = field(default_factory=Counter)

    def choose(self, game_id: str, level: str, view: View, steps: Sequence[Step], rng: Random) -> Move:
        started = time.process_time_ns()
        move = choose(game_id, level, view, steps, rng)
        if len(view.legal) > 1:  # A forced move takes no thought, and would lower the mean.
            self.nanoseconds[view.seat] += time.process_time_ns() - started
            self.decisions[view.seat] += 1
        return move

    def add(self, other: "_Stopwatch") -> None:
        self.nanoseconds += other.nanoseconds
        self.decisions += other.decisions

    def milliseconds_each(self, seat: int) -> float:
        return self.nanoseconds[seat] / 1e6 / max(1, self.decisions[seat])


@click.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option("--seats", required=True, metavar="LEVELS", help=f"A level a seat, with commas: {','.join(LEVELS)}.")
@click.option("--matches", type=click.IntRange(min=1), default=200, show_default=True, help="How many to play.")
@click.option("--seed", default="0", show_default=True, help="The same seed plays the same matches.")
@click.option("--mode", "modes", multiple=True, help="A mode of the game, such as curto or picante. Repeatable.")
@click.option("--deck", type=click.Path(path_type=Path), envvar="CARTEADO_DECK", help="A Café deck file.")
@click.option("--jobs", type=click.IntRange(1, MAX_JOBS), default=1, help="Processes to use; the results are the same.")
@click.option("--json", "as_json", is_flag=True, help="Print only the wins of each seat, as JSON.")
@click.option("--records", type=click.Path(path_type=Path, readable=False), help="Write a match record a line.")
def simulate(
    game: str,
    seats: str,
    matches: int,
    seed: str,
    modes: Sequence[str],
    deck: Path | None,
    jobs: int,
    as_json: bool,
    records: Path | None,
) -> None:
    """Play matches among computer players, and show how often each seat wins."""
    series = _series(GAMES[game], seats, seed, modes, deck)
    tally, stopwatch = Tally(len(series.levels)), _Stopwatch()
    with (
        open_for_records(records) if records else nullcontext() as output,
        # Closing it lets an error cancel the matches that are still queued.
        closing(_play_all(series, matches, jobs)) as results,
        click.progressbar(results, matches, "Playing", show_pos=True, file=sys.stderr) as progress,
    ):
        for outcome, times, record in progress:
            tally.add(outcome)
            stopwatch.add(times)
            if output:
                output.write(json.dumps(record.to_json()) + "\n")
    if as_json:
        click.echo(json.dumps({"matches": tally.matches, "wins": [float(wins) for wins in tally.wins]}))
    else:
        click.echo("\n".join(_table(series, tally, stopwatch)))


def _series(game: Game, seats: str, seed: str, words: Sequence[str], deck: Path | None) -> Series:
    levels = tuple(level.strip().lower() for level in seats.split(","))
    for level in levels:
        if level not in LEVELS:
            raise click.BadParameter(f"{level!r} is not one of {', '.join(LEVELS)}", param_hint="--seats")
    if len(levels) not in game.table_sizes:
        limits = f"{game.id} seats {game.table_sizes[0]} to {game.table_sizes[-1]}, not {len(levels)}"
        raise click.BadParameter(limits, param_hint="--seats")
    modes = [_mode(game, word) for word in words]
    try:
        series = Series(game.id, levels, seed, *game.arrange(modes, read_deck(deck)))
        Position.start(series.setup(0))  # The deck may be too small for this table.
    except BadInput as error:
        raise click.ClickException(str(error)) from None
    return series


def _mode(game: Game, word: str) -> str:
    mode = word if word in game.modes else mode_named(game, word)
    if mode is None:
        raise click.BadParameter(f"{word!r} is not one of {', '.join(game.modes)}", param_hint="--mode")
    return mode


def _play_all(series: Series, matches: int, jobs: int) -> Generator[tuple[Outcome, _Stopwatch, Record], None, None]:
    if jobs == 1:
        yield from map(partial(_play, series), range(matches))
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(partial(_play, series), range(matches), chunksize=MATCHES_A_TASK)


def _play(series: Series, number: int) -> tuple[Outcome, _Stopwatch, Record]:
    stopwatch = _Stopwatch()
    position = series.play(number, stopwatch.choose)
    return Outcome.of(position), stopwatch, Record.of(position)


def _table(series: Series, tally: Tally, stopwatch: _Stopwatch) -> Iterator[str]:
    yield ROW.format("seat", "level", "wins", "win rate", "95% interval", "mean score", "CPU ms/decision")
    for seat, level in enumerate(series.levels):
        low, high = tally.interval(seat)
        wins = f"{float(tally.wins[seat]):.1f}", f"{tally.win_rate(seat):.1%}", f"{low:.1%} - {high:.1%}"
        score, cost = tally.points[seat] / tally.matches, stopwatch.milliseconds_each(seat)
        yield ROW.format(seat, level, *wins, f"{score:.1f}", f"{cost:.2f}")
    turns, decisions = tally.turns / tally.matches, tally.decisions / tally.matches
    yield f"\nMatches: {tally.matches}. On average, {turns:.1f} turns and {decisions:.1f} decisions a match."
