"""Seeded random matches, for the pictures to show."""

import random
from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image

from engine.cafe import rules as cafe
from engine.cafe.deck import parse_deck_file
from engine.core import Setup
from engine.trio import rules as trio
from tests.support.programs import ROOT
from tgbot.pictures.canvas import SCALE
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Act, Nameplate, Tone

NAMES = ("Ana", "Maximiliano", "Maria E.", "Maria F.", "Tio Zeca", "Vovó")
DECK = parse_deck_file((ROOT / "engine/cafe/deck.toml").read_text(encoding="utf-8"))
CUSTOM = tuple(
    card | {"name": ("Bolo de fubá com goiabada cascão", "団子", "W" * 32)[n % 3], "value": (-999, 999, 0, 7)[n % 4]}
    for n, card in enumerate(DECK)
)


def nameplates(players, reader=None):
    acts = [Act("roubou de Carla", Tone.GAIN), Act("perdeu 70", Tone.LOSS), Act("descartou")]
    return [
        Nameplate("Você" if seat == reader else name, f"Jogador {seat + 1}", seat == 4, seat == reader, acts[seat % 3])
        for seat, name in enumerate(NAMES[:players])
    ]


def cafe_states(players, seed, deck=DECK, **options):
    chance = random.Random(seed)
    states = [cafe.start(Setup("cafe", players, 0, str(seed), options, deck))]
    while (seat := cafe.waiting(states[-1])) is not None:
        moves = cafe.legal(states[-1], seat)
        bold = [move for move in moves if not move.startswith(("discard", "yield"))]
        states.append(cafe.apply(states[-1], seat, chance.choice(bold or moves))[0])
    return states


@cache
def trio_states(players, seed, mode="simple"):
    """The players often peek, or a match would take thousands of moves."""
    chance = random.Random(seed)
    states = [trio.start(Setup("trio", max(3, players), 0, str(seed), {"mode": mode}))]
    if players == 2:
        cards = chance.sample([*range(1, 11)] * 3, 30)
        hands = tuple(sorted(cards[:10])), tuple(sorted(cards[10:20]))
        states = [replace(states[0], hands=hands, center=tuple(cards[20:]), trios=((), ()))]
    while (seat := trio.waiting(state := states[-1])) is not None:
        after = [trio.apply(state, seat, move)[0] for move in trio.legal(state, seat)]
        good = [then for then in after if then.face_up or then.trios != state.trios]
        states.append(chance.choice(good if good and chance.random() < 0.8 else after))
    return states


def size_of(drawing):
    """Returns the size in dp."""
    return tuple(side / SCALE for side in Image.open(BytesIO(draw(drawing))).size)
