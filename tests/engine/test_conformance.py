"""What must hold for every game in the registry, in every mode and at every size of table."""

import pickle
from collections import Counter
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.cafe.state import Challenge
from engine.core import IllegalMove
from engine.registry import GAMES
from tests.ai.tables import dealt, random_match, rearranged

LONGEST = 400  # moves looked at; random players may never finish a game of memory
NONSENSE = ("", " ", "pass", "yield", "refill", "close", "low -1", "center 99", "steal 9 pudim", "discard", "pair a b")

every_game = pytest.mark.parametrize("game", GAMES)
repeatable = settings(
    derandomize=True, database=None, deadline=None, max_examples=16, suppress_health_check=list(HealthCheck)
)


@st.composite
def deals(draw, game):
    players = draw(st.sampled_from(GAMES[game].table_sizes))
    modes = [mode for mode in GAMES[game].modes if draw(st.booleans())]
    seed, first = draw(st.integers(0, 2**32)), draw(st.integers(0, players - 1))
    return dealt(game, players, modes, f"{seed:x}", first)


def draw_match(data, game):
    start = data.draw(deals(game))
    rng = Random(start.setup.seed)
    return list(islice(random_match(start, rng), LONGEST)), rng


def cafe_cards(state):
    laid = [card for tableau in state.tableaus for cards in (*tableau.stack, *tableau.vault) for card in cards]
    played = state.dispute.played if isinstance(state.dispute, Challenge) else ()
    return Counter([*state.deck, *state.pile, *state.gone, *played, *laid, *sum(state.hands, ())])


def trio_cards(state):
    face_up, won = [card.number for card in state.face_up], sum(state.trios, ()) * 3
    return Counter([*filter(None, state.center), *face_up, *won, *sum(state.hands, ())])


CARDS = {"cafe": cafe_cards, "trio": trio_cards}


@every_game
@repeatable
@given(data=st.data())
def test_cards_are_conserved(game, data):
    positions, _ = draw_match(data, game)
    at_the_deal = CARDS[game](positions[0].state)
    for position in positions:
        assert CARDS[game](position.state) == at_the_deal


@every_game
@repeatable
@given(data=st.data())
def test_every_legal_move_applies_and_nothing_else_does(game, data):
    positions, rng = draw_match(data, game)
    rules = GAMES[game].rules
    heard = sorted({*NONSENSE, *(step.move for step in positions[-1].steps)})
    for position in [*rng.sample(positions, min(6, len(positions))), positions[-1]]:
        for seat in range(-1, position.setup.players + 1):
            legal = rules.legal(position.state, seat)
            assert len(set(legal)) == len(legal)
            for move in legal:
                assert rules.apply(position.state, seat, move)[0] != position.state
            for move in set(heard) - set(legal):
                with pytest.raises(IllegalMove):
                    rules.apply(position.state, seat, move)


@every_game
@repeatable
@given(data=st.data())
def test_one_seat_is_waited_on_until_somebody_has_won(game, data):
    positions, _ = draw_match(data, game)
    for position in positions:
        seats = range(position.setup.players)
        deciding = [seat for seat in seats if set(position.view(seat).legal) - position.game.free_moves]
        assert set(deciding) <= {position.waiting}
        if position.waiting is None:
            assert position.view(None).winners
        else:
            assert position.view(position.waiting).legal
            assert not position.view(None).winners


@every_game
@repeatable
@given(data=st.data())
def test_a_view_does_not_change_when_hidden_cards_are_rearranged(game, data):
    positions, rng = draw_match(data, game)
    for position in positions[::5]:
        for seat in (None, *range(position.setup.players)):
            assert rearranged(position, seat, rng).view(seat) == position.view(seat)


@every_game
@repeatable
@given(data=st.data())
def test_apply_leaves_its_state_alone_and_always_gives_the_same(game, data):
    positions, _ = draw_match(data, game)
    for before, following in list(pairwise(positions))[::7]:
        step, snapshot = following.steps[-1], pickle.loads(pickle.dumps(before.state))
        state, events = before.game.rules.apply(before.state, step.seat, step.move)
        assert before.state == snapshot
        assert (state, tuple(events)) == (following.state, step.events)


@repeatable
@given(start=deals("cafe"))
def test_every_match_of_cafe_ends(start):
    # Each card is drawn once and played from a hand once; besides, a play may cost a refill and a yield.
    most_moves = 3 * sum(card["copies"] for card in start.setup.deck) * start.setup.options["rounds"]
    *_, last = islice(random_match(start, Random(start.setup.seed)), most_moves + 1)
    assert last.waiting is None
    assert not last.state.deck
    assert not any(last.state.hands)
