"""A person's own night. The clock starts on Monday 1 March 2027, at noon in São Paulo and 15:00 in Lisbon."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.people import labels
from tests.support.shown import stored_snapshot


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
    assert "ter. 02/03, 20:00" in table.hand(bruno).text
    assert "ter. 02/03, 17:00" in table.text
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
    await table.people[0].tap("Usar o padrão")
    assert await deadline(table) == "01/03 16:00"


async def test_a_night_of_most_of_the_day_is_refused(pudim):
    table = await pudim.deal("/cafe sempressa")
    await table.people[0].say("/config silencio 13-12")
    assert "até 12 horas" in table.people[0].last.text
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
    assert f"Fuso: {zone}\nAgora aí: {time}" in ana.last.text


async def test_a_zone_is_picked_by_the_time_it_is_now(evening):
    ana = await evening.person("Ana")
    await ana.say("/config")
    for label in ("Minha noite", "Mudar o fuso", "pela hora"):
        await ana.tap(label)
    assert labels(ana.last)[:-1] == [f"{hour:02}:00" for hour in range(24)]
    await ana.tap("00:00")
    assert "Fuso: UTC+9" in ana.last.text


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
    await ana.tap("Apagar")
    await ana.tap("Sim")

    await ana.say("/config silencio")
    assert ana.last.text.count("(padrão)") == 2
    await ana.say("/config resumo")
    assert "Agora: desligado" in ana.last.text
    await ana.say("/viagem")
    assert "saldo: 10 dias" in ana.last.text


@pytest.mark.parametrize("change", ["/config fuso Lisboa", "/config noite 2-11"])
async def test_a_hosts_night_is_not_her_guests(pudim, change):
    ana, bruno = await pudim.person("Ana"), await pudim.person("Bruno")
    await ana.say("/convidar cafe correspondencia")
    await bruno.say("/start " + re.search(r"j_[\w-]+", ana.last.html)[0])
    await ana.say("/comecar")
    await ana.say(change)
    assert ana.last.text.count("(padrão)") == 1

    await bruno.say("/config silencio")
    assert "Fuso: São Paulo (padrão)" in bruno.last.text
    assert re.search(r"Silêncio: .*23.*8.* \(padrão\)", bruno.last.text)
    assert "grupo" not in " ".join([bruno.last.text, *labels(bruno.last)])


@pytest.mark.parametrize("command", ["/config noite 21-7", "/settings night 21-7"])
async def test_the_night_is_set_by_the_name_of_its_page(pudim, command):
    ana = await pudim.person("Ana")
    await ana.say(command)
    assert re.search(r"Silêncio: .*21.*7", ana.last.text)
