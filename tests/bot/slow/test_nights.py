"""A person's own night. The clock starts on Monday 1 March 2027, at noon in São Paulo and 15:00 in Lisbon."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.people import labels
from tests.support.shown import stored_snapshot
from tests.support.wording import day_in_march, find, says, words
from tgbot.screens.kit.page_commands import Configure, Erase, ShowClocks, ShowNight, ShowTimezones


async def deadline(table, zone="America/Sao_Paulo"):
    return f"{datetime.fromtimestamp((await stored_snapshot(table)).deadline, ZoneInfo(zone)):%d/%m %H:%M}"


async def test_in_her_night_her_turn_comes_silently_and_her_clock_waits(pudim):
    table = await pudim.deal("/cafe correspondencia prazo=12h")
    _, bruno, _ = table.people
    await bruno.say("/config fuso Lisboa")
    await pudim.advance(hours=9)  # midnight in Lisbon, 21:00 at home

    await table.move("discard pudim")
    await pudim.restart()

    assert table.hand(bruno).silent
    assert await deadline(table, "Europe/Lisbon") == "02/03 20:00"
    assert f"{day_in_march(2)}, 20:00" in table.hand(bruno).text
    assert f"{day_in_march(2)}, 17:00" in table.text
    await table.move("discard pudim")
    assert not table.hand(table.people[2]).silent


async def test_in_the_groups_night_it_rings_for_someone_who_is_awake(pudim):
    table = await pudim.deal("/cafe correspondencia")
    bruno = table.people[1]
    await bruno.say("/config fuso Tokyo")
    await pudim.advance(hours=13)

    await table.move("discard pudim")

    assert not table.hand(bruno).silent


async def test_the_result_in_the_group_is_silent_in_any_players_night(pudim):
    table = await pudim.deal("/cafe curto correspondencia")
    await table.people[1].say("/config fuso Tóquio")
    await table.play()
    assert table.result.silent


async def test_a_live_clock_knows_nobodys_night(pudim):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await bruno.say("/config fuso Tokyo")
    await table.move("discard pudim")
    assert not table.hand(bruno).silent
    assert await deadline(table) == "01/03 12:02"


async def test_people_twelve_hours_apart_who_never_answer_are_each_timed_out_by_day(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, carla = table.people
    await bruno.say("/config fuso Tokyo")
    since = pudim.clock.now()

    await pudim.advance(hours=48)

    assert table.position.view(None).turn >= 3
    for person, zone in ((ana, "America/Sao_Paulo"), (bruno, "Asia/Tokyo"), (carla, "America/Sao_Paulo")):
        rang = [m.sent_at for m in person.messages if m.sent_at > since and not m.silent]
        assert rang
        assert all(8 <= datetime.fromtimestamp(at, ZoneInfo(zone)).hour < 23 for at in rang)


async def test_a_deadline_follows_her_change_to_summer_time(pudim):
    await pudim.advance(days=26, hours=7)  # Saturday 27, 22:00 in Lisbon
    table = await pudim.gather()
    await table.people[0].say("/config fuso Lisbon")
    await table.deal("/cafe sempressa")
    assert await deadline(table, "Europe/Lisbon") == "28/03 11:00"
    assert (await stored_snapshot(table)).deadline - pudim.clock.now() == 12 * 3600


async def test_hopping_from_night_to_night_gains_one_night_in_a_match(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await ana.say("/config silencio 22-10")
    for _ in range(17):
        await ana.say("/config fuso 22h")
        await ana.press(table.message, f"a:{table.id}:pause")
        await ana.say("/config fuso 23h")
        await ana.press(table.message, f"a:{table.id}:resume")
        await pudim.advance(hours=1)
    assert table.moves


async def test_a_running_clock_follows_a_new_night_and_keeps_the_time_left(pudim):
    table = await pudim.deal("/cafe sempressa")
    await pudim.advance(hours=1)
    await table.people[0].say("/config silencio das 14h às 18h")
    assert await deadline(table) == "01/03 20:00"
    await table.people[0].tap(Configure("quiet", "off"))
    assert await deadline(table) == "01/03 16:00"


async def test_a_night_of_most_of_the_day_is_refused(pudim):
    table = await pudim.deal("/cafe sempressa")
    await table.people[0].say("/config silencio 13-12")
    assert says(table.people[0].last, "refusal-night-too-long", hours=12)
    assert await deadline(table) == "01/03 16:00"


@pytest.mark.parametrize(
    ("typed", "zone", "time"),
    [
        ("Nova York", "Nova York", "10:00"),
        ("new york", "Nova York", "10:00"),
        ("UTC-4", "UTC−4", "11:00"),
        ("16h", "UTC+1", "16:00"),
        ("16:02", "UTC+1", "16:00"),
        ("20:30", "Nova Délhi", "20:30"),
    ],
)
async def test_a_zone_is_named_by_city_offset_or_time(evening, typed, zone, time):
    ana = await evening.person("Ana")
    await ana.say(f"/config fuso {typed}")
    [shown] = find(ana.last, "night", timezone=zone)
    assert shown["time"] == time


async def test_a_zone_is_picked_by_the_time_it_is_now(evening):
    ana = await evening.person("Ana")
    await ana.say("/config")
    for command in (ShowNight(), ShowTimezones(), ShowClocks()):
        await ana.tap(command)
    assert labels(ana.last)[:-1] == [f"{hour:02}:00" for hour in range(24)]
    await ana.tap(Configure("timezone", "Etc/GMT-9"))
    assert says(ana.last, "night", timezone="UTC+9")


async def test_erasing_forgets_the_night_the_summary_and_the_trip(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    for text in (
        "/config fuso Lisboa",
        "/config silencio 20-6",
        "/config resumo 9",
        "/viagem 3d esperar",
        "/privacidade",
    ):
        await ana.say(text)
    await ana.tap(Erase())
    await ana.tap(Erase("now"))

    await ana.say("/config silencio")
    assert len(find(ana.last, "night-usual")) == 2
    await ana.say("/config resumo")
    assert says(ana.last, "digest-choices", now=words("quiet-none"))
    await ana.say("/viagem")
    assert says(ana.last, "trip-choices", left=words("duration-days", count=10))


@pytest.mark.parametrize("change", ["/config fuso Lisboa", "/config noite 2-11"])
async def test_a_hosts_night_is_not_her_guests(pudim, change):
    ana, bruno = await pudim.person("Ana"), await pudim.person("Bruno")
    await ana.say("/convidar cafe correspondencia")
    await bruno.say("/start " + re.search(r"j_[\w-]+", ana.last.html)[0])
    await ana.say("/comecar")
    await ana.say(change)
    assert len(find(ana.last, "night-usual")) == 1

    await bruno.say("/config silencio")
    zone, hours = (words("night-usual", value=one) for one in ("São Paulo", words("quiet-hours", begin=23, end=8)))
    assert says(bruno.last, "night", timezone=zone, quiet=hours)
    assert words("demo-group").lower() not in " ".join([bruno.last.text, *labels(bruno.last)])


@pytest.mark.parametrize("command", ["/config noite 21-7", "/settings night 21-7"])
async def test_the_night_is_set_by_the_name_of_its_page(pudim, command):
    ana = await pudim.person("Ana")
    await ana.say(command)
    assert says(ana.last, "night", quiet=words("quiet-hours", begin=21, end=7))
