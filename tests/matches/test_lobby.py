"""A match before the deal."""

import pytest

from storage.states import Ending, Status
from tests.support.decks import card
from tests.support.sitting import ANA, BIA, CAIO, Sitting
from tgbot.matches import journal
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.refusal import Refusal
from tgbot.matches.surfaces.owners import TABLE, Hand
from tgbot.matches.surfaces.requests import TOO_FEW


def users(sitting):
    return [player.user_id for player in sitting.snapshot.players]


def test_it_opens_with_its_host_seated():
    snapshot = Sitting().snapshot
    assert (snapshot.status, snapshot.host_id, [one.user_id for one in snapshot.players]) == (Status.LOBBY, ANA, [ANA])


def test_a_person_sits_once_and_takes_a_computers_seat_at_a_full_table():
    lobby = Sitting()
    most = lobby.match.game.seats[-1]
    with pytest.raises(Refusal, match="already-seated"):
        lobby.match.lobby.seat_person(lobby.people[ANA])
    for _ in range(most - 1):
        lobby.match.lobby.add_computer("easy")
    assert len({player.persona for player in lobby.snapshot.players}) == most

    for user_id in range(BIA, most + 1):
        lobby.match.lobby.seat_person(lobby.people[user_id])

    assert users(lobby) == list(range(ANA, most + 1))
    with pytest.raises(Refusal, match="table-full"):
        lobby.match.lobby.seat_person(lobby.people[most + 1])


def test_a_computer_is_added_at_a_known_level_and_removed_by_its_persona():
    lobby = Sitting()
    with pytest.raises(Refusal, match="unknown-button"):
        lobby.match.lobby.add_computer("genius")
    for level, persona in (("easy", "baker"), ("hard", "aunt")):
        lobby.match.lobby.add_computer(level, persona)

    lobby.match.lobby.remove_computer("baker")

    assert [(one.seat, one.level, one.persona) for one in lobby.snapshot.players[1:]] == [(1, "hard", "aunt")]


def test_someone_called_is_awaited_until_they_sit_and_someone_kicked_stays_out():
    lobby = Sitting()
    for user_id in (BIA, CAIO):
        lobby.match.lobby.call(user_id)
    lobby.match.lobby.seat_person(lobby.people[BIA])

    lobby.match.lobby.kick(BIA)

    assert users(lobby) == [ANA]
    assert [person.id for person in lobby.snapshot.called] == [CAIO]
    assert lobby.display.request(Hand(CAIO)).rings_at == 1
    with pytest.raises(Refusal, match="kicked"):
        lobby.match.lobby.seat_person(lobby.people[BIA])
    with pytest.raises(Refusal, match="nobody-to-kick"):
        lobby.match.lobby.kick(BIA)


def test_modes_keep_the_games_order_and_an_unknown_one_is_ignored():
    lobby = Sitting()
    first, second, *_ = lobby.match.game.modes
    for mode in (second, "nonsense", first):
        lobby.match.lobby.set_mode(mode, on=True)
    assert lobby.match.modes == (first, second)

    lobby.match.lobby.set_mode(first, on=False)

    assert lobby.match.modes == (second,)


def test_with_too_few_it_offers_computers_and_deals_once_told_to_fill():
    lobby = Sitting("trio")
    lobby.match.lobby.deal(ANA)
    assert (lobby.match.status, lobby.display.request(TABLE).menu) == (Status.LOBBY, TOO_FEW)

    lobby.match.lobby.deal(ANA, fill_with="hard")

    assert (lobby.match.status, lobby.display.request(TABLE).menu) == (Status.RUNNING, "")
    assert [player.level for player in lobby.snapshot.players] == ["", "hard", "hard"]
    with pytest.raises(Refusal, match="already-started"):
        lobby.match.lobby.add_computer("easy")


@pytest.mark.parametrize("claimant", [ANA, BIA, CAIO])
def test_the_last_to_claim_the_first_turn_has_it(claimant):
    lobby = Sitting()
    for user_id in (BIA, CAIO):
        lobby.match.lobby.seat_person(lobby.people[user_id])
    for user_id in (BIA, claimant):
        lobby.match.lobby.claim_first_turn(user_id)

    lobby.match.lobby.deal(ANA)

    assert lobby.snapshot.question.person.id == claimant


def test_a_deck_too_small_for_the_table_is_refused():
    lobby = Sitting(deck=(card("pudim", "sweet", 20, 4, "Pudim", "🍮"),))
    with pytest.raises(Refusal, match="deck-too-small"):
        lobby.match.lobby.deal(ANA, fill_with="easy")


def test_the_host_passes_on_and_the_last_to_leave_closes_it():
    lobby = Sitting()
    lobby.match.lobby.seat_person(lobby.people[BIA])

    lobby.match.absences.leave(ANA)
    assert (lobby.snapshot.host_id, lobby.facts(journal.BecameHost)) == (BIA, [journal.BecameHost(BIA)])
    lobby.match.absences.leave(BIA)

    assert (lobby.match.status, lobby.snapshot.ending) == (Status.CANCELLED, Ending.DESERTED)


@pytest.mark.parametrize(("pace", "lasts"), [("live", HOUR), ("correspondence", 3 * DAY)])
def test_it_expires_only_when_left_alone(pace, lasts):
    lobby = Sitting(pace=pace)
    lobby.pass_time(lasts - 1)
    lobby.match.lobby.add_computer("easy")
    lobby.pass_time(lasts - 1)
    assert lobby.match.status is Status.LOBBY

    lobby.pass_time(1)

    assert lobby.snapshot.ending is Ending.EXPIRED
