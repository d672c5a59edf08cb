"""Which computer wins at a table for two, and whether going first helps."""

from collections.abc import Iterator
from dataclasses import replace

from engine.ai.simulation import Series
from engine.ai.tally import Outcome, Tally
from engine.core import PAIR
from engine.registry import GAMES
from tgbot.runtime.files import read_deck

SEED = "duel"
GAMES_AND_MODES = (("cafe", ()), ("trio", ()), ("trio", ("spicy",)))
MATCHES = {("hard", "medium"): 1000, ("medium", "medium"): 2000, ("hard", "hard"): 400}


def measure() -> list[str]:
    return ["| game | level | against | matches | wins | whoever goes first wins |", "|---" * 6 + "|", *_rows()]


def _rows() -> Iterator[str]:
    for game, modes in GAMES_AND_MODES:
        for levels, matches in MATCHES.items():
            series = Series(game, levels, f"{SEED} {levels}", *GAMES[game].arrange(modes, read_deck()))
            by_level, by_order = _play(series, matches)
            shares = ("", _share(by_order)) if levels[0] == levels[1] else (_share(by_level), "")
            yield f"| {' | '.join((' '.join((game, *modes)), *levels, f'{matches:,}', *shares))} |"


def _play(series: Series, matches: int) -> tuple[Tally, Tally]:
    """In every four matches, each level takes each seat once going first and once going second."""
    by_level, by_order = Tally(PAIR), Tally(PAIR)
    for number in range(matches):
        seat = number // PAIR % PAIR
        position = replace(series, levels=series.levels[::-1] if seat else series.levels).play(number)
        outcome = Outcome.of(position)
        by_level.add(_swapped(outcome) if seat else outcome)
        by_order.add(_swapped(outcome) if position.setup.first else outcome)
    return by_level, by_order


def _swapped(outcome: Outcome) -> Outcome:
    return replace(outcome, winners=tuple(1 - seat for seat in outcome.winners), scores=outcome.scores[::-1])


def _share(tally: Tally) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(tally.win_rate(0), *tally.interval(0))
