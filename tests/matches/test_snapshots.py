"""Two matches that differ only in what a reader cannot know give that reader equal snapshots."""

from dataclasses import replace
from random import Random

import pytest

from engine.cafe.game import CAFE
from engine.registry import GAMES
from storage.states import VenueKind
from tests.ai.tables import DECK, dealt, random_match, rearranged
from tests.support.sitting import ANA, BIA, CAIO, DAVI, Sitting
from tgbot.matches import journal

SEEDS, POSITIONS_APART = 4, 5
PEOPLE = (ANA, BIA, CAIO)


def sitting_at(position):
    table = Sitting.dealt(position.game.id, "correspondence", deck=DECK)
    table.row.id = "twin"
    table.jump_to(position)
    return table


def with_other_secrets(position, reader, rng):
    """Everyone but the reader has other cards, and has made plans, given orders and chosen settings of their own."""
    hidden = rearranged(position, None if reader is None else reader - 1, rng)
    table = sitting_at(replace(hidden, setup=position.setup))
    for user_id in set(PEOPLE) - {reader}:
        match, view = table.match, hidden.view(user_id - 1)
        if view.waiting != view.seat:
            if plans := list(match.game.plans(view)):
                match.moves.plan(user_id, position.decision, rng.choice(plans))
            if answers := match.moves.next_answers(match.seats.of(user_id)):
                match.moves.plan_answer(user_id, position.decision, rng.choice(answers))
        match.note(journal.PlanLapsed(user_id, "discard pudim"), private=True)
        person = table.people[user_id]
        person.language, person.follow = "pt-BR", True
        person.orders = {} if view.waiting == view.seat else CAFE.order_sets["sweets"]
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_readers_snapshot_holds_nothing_that_they_cannot_know(game):
    told_apart = 0
    for seed in range(SEEDS):
        rng, modes = Random(seed), ["short"] if game == "cafe" else []
        for position in list(random_match(dealt(game, modes=modes, seed=str(seed)), rng))[:100:POSITIONS_APART]:
            if position.waiting is None or not position.view(position.waiting).hand:
                continue
            reader = rng.choice([None, *PEOPLE])
            one, other = sitting_at(position), with_other_secrets(position, reader, rng)
            assert one.snapshot_of(reader) == other.snapshot_of(reader)
            told_apart += any(one.snapshot_of(user_id) != other.snapshot_of(user_id) for user_id in PEOPLE)

    assert told_apart > 40


def test_only_those_seated_know_an_invitations_link_and_only_its_host_knows_their_rivals():
    table = Sitting(venue=VenueKind.INVITATION)
    table.match.lobby.issue_link()
    table.match.note(journal.Rivalry(ANA, DAVI, 2, 1), private=True)
    table.match.lobby.seat_person(table.people[BIA])
    table.match.lobby.call(CAIO)

    known = {user_id: table.snapshot_of(user_id) for user_id in (ANA, BIA, CAIO, None)}

    assert [user_id for user_id, snapshot in known.items() if snapshot.link_token] == [ANA, BIA]
    assert [user_id for user_id, snapshot in known.items() if snapshot.person(DAVI)] == [ANA]


@pytest.mark.parametrize("game", GAMES)
def test_a_snapshot_that_is_logged_reads_the_same_whatever_secrets_it_holds(game):
    position = dealt(game)
    one, other = sitting_at(position), with_other_secrets(position, ANA, Random(0))
    other.row.link_token = "secret"
    first, second = one.snapshot_of(BIA), other.snapshot_of(BIA)

    assert first.cards.view.hand != second.cards.view.hand
    assert repr((first, first.cards, first.reader)) == repr((second, second.cards, second.reader))
