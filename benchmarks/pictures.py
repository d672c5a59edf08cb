"""A picture of Café's table, against one of the hand alone, in fifty interleaved four-seat matches."""

import random
import time
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import islice

from benchmarks.report import RUNS, Figures, comparison
from engine.cafe import rules
from engine.cafe.deck import parse_deck_file
from engine.cafe.view import CafeView
from engine.core import Setup
from locales import Words, languages
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Act, Drawing, Nameplate, Tone
from tgbot.screens.games.cafe.picture import hand_picture, table_picture

MATCHES = 50
SEATS = 4
MOVES = 15  # Each run draws this many moves of each match.

Shown = tuple[Words, CafeView, Sequence[Nameplate]]


def measure() -> list[str]:
    matches = [_match(number) for number in range(MATCHES)]
    runs = []
    for _ in range(RUNS + 1):
        shown = [each for moves in islice(zip(*matches, strict=True), MOVES) for move in moves for each in move]
        hands = [hand_picture(words, view) for words, view, _ in shown if view.hand]
        runs.append((_cost([table_picture(*each) for each in shown]), _cost(hands)))
    return comparison(("table", "hand alone"), runs[1:])  # The first run only warms the caches.


def _match(number: int) -> Iterator[list[Shown]]:
    """Yields, for each move, what the group, the mover and the next player are shown."""
    chance, words = random.Random(number), Words(languages()[number % 2])
    deck = parse_deck_file((files("engine.cafe") / "deck.toml").read_text(encoding="utf-8"))
    act = Act(words.plain("cafe-act-paired"), Tone.GAIN)
    names = [f"Maria {number * SEATS + seat}" for seat in range(SEATS)]

    def nameplates(reader: int | None) -> list[Nameplate]:
        return [Nameplate(name, "", is_reader=seat == reader, act=act) for seat, name in enumerate(names)]

    state = rules.start(Setup("cafe", SEATS, 0, str(number), {"rounds": 3}, deck))
    while (seat := rules.waiting(state)) is not None:
        moves = rules.legal(state, seat)
        state, _ = rules.apply(state, seat, chance.choice([m for m in moves if "discard" not in m] or moves))
        yield [(words, rules.view(state, reader), nameplates(reader)) for reader in (None, seat, rules.waiting(state))]


def _cost(drawings: Sequence[Drawing]) -> Figures:
    start = time.process_time()
    size = sum(len(draw(drawing)) for drawing in drawings)
    seconds = time.process_time() - start
    return {"CPU a picture, ms": 1000 * seconds / len(drawings), "size, kB": size / 1000 / len(drawings)}
