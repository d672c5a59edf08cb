"""Trips, and coming back. The clock starts on Monday 1 March 2027, at noon in São Paulo."""

from unittest.mock import ANY

import pytest

from storage.states import Status
from tests.support.buttons import commands, offers
from tests.support.people import button_data
from tests.support.shown import stale_chats, stored_snapshot
from tests.support.wording import day_in_march, find, says, words
from tgbot.matches.commands import Vote
from tgbot.screens.kit.page_commands import BeginTrip, ShowTrips


def welcomes(person):
    return [message for message in person.messages if says(message, "welcome-back", "trip-over")]


async def play_without(table, traveller, turns):
    """Everyone else discards at once."""
    last = table.position.view(None).turn + turns
    while table.position.waiting is not None and table.position.view(None).turn < last:
        await (
            table.evening.advance(table.evening.app.config.computer_pause)
            if table.waited is traveller
            else table.move()
        )


async def test_a_computer_plays_at_once_and_the_seat_comes_back_on_the_day(evening):
    table = await evening.deal("/cafe familia")
    ana = table.people[0]

    await ana.say("/viagem 5d")
    assert f"{day_in_march(6)}, 12:00" in ana.last.text
    assert says(table, "traveller", name="Ana", day=day_in_march(6, "date-in-full"))
    assert not [data for message in ana.messages for data in button_data(message, "m:")]
    await play_without(table, ana, 12)
    await evening.restart(down_for=60)
    await evening.advance(-61, days=4, hours=23)
    assert not welcomes(ana)
    await evening.advance(hours=1)

    [welcome] = welcomes(ana)
    assert not welcome.silent
    assert says(welcome, "trip-over")
    assert says(welcome, "comeback-played")
    assert says(
        welcome,
        "comeback-score",
        name=words("you"),
        before=0,
        now=words("cafe-score-with-unit", score=table.position.view(None).scores[0]),
    )
    assert not says(table, "traveller", "traveller-waits", "fact-went_away")
    await table.play(until=lambda position: position.waiting == 0)
    assert button_data(table.hand(ana), "m:")
    assert await stale_chats(table) == []


async def test_one_trip_covers_every_slow_match_and_no_live_one(pudim):
    slow = await pudim.deal("/cafe sempressa")
    other = await pudim.deal("/trio correspondencia", slow.people, title="Firma")
    live = await pudim.deal("/cafe", slow.people, title="Bar")
    ana = slow.people[0]

    await ana.say("/away 1 week")
    await pudim.advance(30)
    assert (bool(slow.moves), bool(other.moves), bool(live.moves)) == (True, True, False)

    await ana.say("/back")
    [welcome] = welcomes(ana)
    assert "Família" in welcome.text
    assert "Firma" in welcome.text


async def test_a_match_dealt_during_a_trip_does_not_wait_either(pudim):
    table = await pudim.gather()
    await table.people[0].say("/viagem 2")
    await table.deal("/cafe sempressa")
    await pudim.advance(30)
    assert table.waited is table.people[1]


async def test_one_seat_can_be_taken_back_during_a_trip(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await ana.say("/viagem 5d")
    await pudim.advance(30)

    await table.say(ana, "/entrar")
    await table.play(until=lambda position: position.waiting == 0)

    assert len(welcomes(ana)) == 1
    assert not table.hand(ana).silent
    assert button_data(table.hand(ana), "m:")


async def test_with_a_wait_the_clock_stands_still_and_goes_on_with_what_it_had(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await pudim.advance(hours=1)

    await ana.say("/viagem 3d esperar")
    assert says(table, "traveller-waits", name="Ana", day=day_in_march(4, "date-in-full"))
    heard = ana.last
    await pudim.restart(down_for=3600)
    await pudim.advance(days=2, hours=22, minutes=59)
    assert table.moves == []
    assert ana.last.id <= heard.id

    await pudim.advance(hours=3)
    assert table.moves == []
    assert not table.hand(ana).silent
    await pudim.advance(minutes=2)
    assert table.moves


async def test_waiting_is_out_of_ten_days_a_year_and_an_early_return_keeps_the_rest(evening):
    ana = await evening.person("Ana")
    await ana.say("/viagem 8d esperar")
    await evening.advance(days=6)
    await ana.say("/voltei")

    await ana.say("/viagem 5d esperar")
    assert says(ana.last, "refusal-waiting-spent", days=4, hours=0)
    await ana.say("/viagem")
    assert [one.days for one in commands(ana.last) if one == BeginTrip(ANY, waits=True)] == [2, 4]

    await evening.restart(down_for=360 * 86400)
    await ana.say("/viagem 10d esperar")
    assert says(ana.last, "trip-begun")


async def test_erasing_ones_data_does_not_make_a_match_wait_again(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await ana.say("/viagem 10d esperar")
    await pudim.advance(days=9)
    await ana.press(ana.last, "g:erase:now")

    await ana.say("/viagem 10d esperar")
    assert says(ana.last, "trip-not-waiting", count=1)
    await pudim.advance(30)
    assert table.moves


async def test_going_and_coming_back_again_and_again_gains_no_time(pudim):
    table = await pudim.deal("/cafe sempressa")
    for _ in range(5):
        await table.people[0].say("/viagem 1d esperar")
        await table.people[0].say("/voltei")
        await pudim.advance(minutes=49)
    assert table.moves


async def test_nobody_votes_a_traveller_through_and_the_match_outlasts_the_trip(pudim):
    table = await pudim.deal("/cafe familia")
    ana, bruno, _ = table.people
    await pudim.advance(days=25)
    assert offers(table.message, Vote)

    await ana.say("/viagem 10d esperar")
    assert not offers(table.message, Vote)
    await bruno.press(table.message, f"a:{table.id}:vote:0")
    await pudim.advance(days=12)

    assert (await stored_snapshot(table)).status is Status.RUNNING
    assert table.moves == []


async def test_a_match_whose_people_are_all_away_pauses_and_goes_on_with_the_first_back(pudim):
    table = await pudim.deal("/cafe sempressa", 1, "/robo", "/robo")
    ana = table.people[0]
    await ana.say("/viagem 30d")
    since = pudim.clock.now()
    await pudim.advance(-1, days=30)
    assert not [message for message in ana.messages if message.sent_at > since and not message.silent]

    await pudim.advance(minutes=1)

    assert table.moves == []
    assert button_data(table.hand(ana), "m:")


async def test_nobody_is_called_back_at_night(pudim):
    table = await pudim.deal("/cafe familia")
    await table.people[0].say("/viagem 15h")
    assert f"{day_in_march(2)}, 08:00" in table.people[0].last.text


@pytest.mark.parametrize(("days", "comes_back", "counts"), [(5, True, True), (20, True, False), (5, False, False)])
async def test_only_a_short_trip_that_ends_in_time_keeps_the_place(evening, days, comes_back, counts):
    table = await evening.deal("/cafe curto familia")
    ana = table.people[0]
    await table.move()
    await ana.say(f"/viagem {days}d")
    await play_without(table, ana, 33 if comes_back else 99)
    if comes_back:
        await evening.advance(days=days)
        await table.play()
    assert (not says(table.result, "counts-trip", names="Ana")) == counts


async def test_it_is_offered_on_a_reminder_and_after_a_missed_turn(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await pudim.advance(hours=3, minutes=1)
    assert says(ana.last, "reminder")
    assert offers(ana.last, ShowTrips())

    await pudim.advance(hours=1)
    await ana.tap(ShowTrips(), table.hand(ana))
    await ana.tap(BeginTrip(5, False))
    assert says(table, "traveller", name="Ana")


async def test_whoever_lost_the_seat_is_told_what_was_played(pudim):
    table = await pudim.deal("/cafe sempressa")
    await table.say(table.people[0], "/config silencio 0-0")
    ana = table.people[0]
    for _ in range(2):
        await pudim.advance(hours=4, minutes=1)
        for _ in range(2):
            await table.move("discard pudim")

    await ana.say("/voltei")

    [welcome] = welcomes(ana)
    assert says(welcome, "comeback-played")
    assert says(welcome, "comeback-scores")


@pytest.mark.parametrize(
    "text", ["/viagem 31d", "/viagem 0", "/viagem amanhã", "/viagem esperar", "/viagem 5min", "/voltei"]
)
async def test_what_is_no_trip_is_refused_and_changes_nothing(pudim, text):
    table = await pudim.deal("/cafe sempressa")
    await table.people[0].say(text)
    await pudim.advance(30)
    assert says(table.people[0].last, "refused")
    assert table.moves == []


async def test_a_hand_that_a_computer_has_played_for_long_tells_only_the_last_lap(evening):
    table = await evening.deal("/cafe familia")
    ana = table.people[0]
    hand = table.hand(ana)
    await ana.say("/viagem 5d")
    await play_without(table, ana, 20)
    assert says(hand, "made-earlier")
    assert len(find(hand, "bullet")) <= len(table.people)


async def test_i_can_come_back_from_the_group(pudim):
    table = await pudim.deal("/cafe correspondencia")
    bruno = table.people[1]
    await bruno.say("/viagem 5d")

    await table.say(bruno, "/voltei")

    assert welcomes(bruno)
    assert any(says(message, "welcome-back") for message in table.messages)
