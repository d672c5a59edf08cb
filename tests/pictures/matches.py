"""Seeded random matches, for the pictures to show."""

import random
from functools import cache
from io import BytesIO
from itertools import pairwise

from PIL import Image

from engine.cafe import rules as cafe
from engine.cafe.deck import parse_deck_file
from engine.core import Setup
from engine.trio import rules as trio
from tests.support.programs import ROOT
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Nameplate

NAMES = ("Ana", "Maximiliano", "Maria E.", "Maria F.", "Tio Zeca", "Vovó")
DECK = parse_deck_file((ROOT / "engine/cafe/deck.toml").read_text(encoding="utf-8"))


def nameplates(players, names=NAMES):
    return [Nameplate(name, f"Jogador {seat + 1}", name == "Tio Zeca") for seat, name in enumerate(names[:players])]


def cafe_states(players, seed, deck=DECK, **options):
    chance = random.Random(seed)
    states = [cafe.start(Setup("cafe", players, 0, str(seed), options, deck))]
    while (seat := cafe.waiting(states[-1])) is not None:
        moves = cafe.legal(states[-1], seat)
        bold = [move for move in moves if not move.startswith(("discard", "yield"))]
        states.append(cafe.apply(states[-1], seat, chance.choice(bold or moves))[0])
    return states


def round_points(states):
    totals = [*{state.round: state.banked for state in states}.values(), states[-1].scores()]
    return [[b - a for a, b in zip(*pair, strict=True)] for pair in pairwise(totals)]


@cache
def trio_states(players, seed, mode="simple"):
    """The players often peek, or a match would take thousands of moves."""
    chance = random.Random(seed)
    states = [trio.start(Setup("trio", players, 0, str(seed), {"mode": mode}))]
    while (seat := trio.waiting(state := states[-1])) is not None:
        after = [trio.apply(state, seat, move)[0] for move in trio.legal(state, seat)]
        good = [then for then in after if then.face_up or then.trios != state.trios]
        states.append(chance.choice(good if good and chance.random() < 0.8 else after))
    return states


def order_of(view):
    return sorted(range(len(view.scores)), key=lambda seat: (seat not in view.winners, -view.scores[seat]))


def size_of(drawing):
    return Image.open(BytesIO(draw(drawing))).size
