"""Time zones and hours, as people and their phones write them."""

import pytest

from tests.support.fake_clock import MONDAY_NOON_IN_BRAZIL
from tests.support.people import last
from tests.support.wording import find, says
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.settings.hours import quiet_hours
from tgbot.matches.settings.timezones import timezone_named

ZONES = {
    "Etc/GMT+3": ["GMT-03:00", "UTC−03:00", "utc -3", "GMT - 3", "-3", "-03", "-0300", "UTC–3", "(GMT-03:00)", "-3h"],
    "Etc/GMT-9": ["Etc/GMT-9", "+9"],
    "UTC": ["UTC", "GMT+00:00"],
    "Asia/Kolkata": ["GMT+5:30", "UTC+05:30", "India Standard Time", "8:30 PM"],
    "America/Sao_Paulo": [
        "BRT",
        "horário de Brasília",
        "Horário Padrão de Brasília",
        "Brasilia Standard Time",
        "(GMT-03:00) Brasília",
        "GMT-03:00 Horário Padrão de Brasília",
        "São Paulo (GMT-3)",
        "São Paulo, Brasil",
        "America/Sao Paulo",
    ],
    "America/Manaus": ["Horário Padrão do Amazonas"],
    "America/New_York": ["EST", "edt", "ET", "Eastern Time", "GMT-05:00 Eastern Standard Time"],
    "America/Los_Angeles": ["PST", "Pacific Daylight Time"],
    "America/Port-au-Prince": ["Port-au-Prince"],
    "Europe/London": ["BST"],
    "Etc/GMT-1": ["4pm", "16h00", "16hs", "4 da tarde", "16.00"],
}


@pytest.mark.parametrize("zone", ZONES)
def test_a_zone_is_understood(zone):
    assert {typed: timezone_named(typed, MONDAY_NOON_IN_BRAZIL) for typed in ZONES[zone]} == dict.fromkeys(
        ZONES[zone], zone
    )


@pytest.mark.parametrize("typed", ["CST", "IST", "MST", "GMT", "3"])
def test_a_doubtful_zone_is_answered_with_readings_that_work_and_differ(typed):
    with pytest.raises(Refusal) as refused:
        timezone_named(typed, MONDAY_NOON_IN_BRAZIL)

    readings = refused.value.details["readings"].split(" / ")
    assert len({timezone_named(one, MONDAY_NOON_IN_BRAZIL) for one in readings}) == len(readings) > 1


@pytest.mark.parametrize("typed", ["GMT-3:17", "UTC+25", "Narnia", "25h", "13pm", "horário de", "()", "posix"])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        timezone_named(typed, MONDAY_NOON_IN_BRAZIL)
    assert refused.value.why is Why.UNKNOWN_TIMEZONE


NIGHTS = {
    (22, 8): [
        "22-8",
        "22 8",
        "22h00 às 08h00",
        "de 22hs até 8hs",
        "10pm-8am",
        "from 10 PM to 8 a.m.",
        "10:00\N{NARROW NO-BREAK SPACE}PM – 8:00\N{NARROW NO-BREAK SPACE}AM",
        "das 10 da noite às 8 da manhã",
        "entre 22 e 8 horas",
    ],
    (0, 7): ["24-7", "da meia-noite às 7", "12am-7am", "midnight to 7"],
    (12, 14): ["12pm-2pm", "do meio-dia às 2 da tarde"],
    (0, 0): ["0-0"],
}


@pytest.mark.parametrize("hours", NIGHTS)
def test_quiet_hours_are_understood(hours):
    assert {typed: quiet_hours(typed) for typed in NIGHTS[hours]} == dict.fromkeys(NIGHTS[hours], hours)


@pytest.mark.parametrize(
    ("typed", "readings"), [("11-7", [(23, 7), (11, 7)]), ("12-8", [(0, 8), (12, 8)]), ("22h30-7h", [(22, 7), (23, 7)])]
)
async def test_doubtful_quiet_hours_are_answered_with_readings_that_work(evening, typed, readings):
    table = await evening.gather(1)

    await table.say(table.people[0], f"/config silencio {typed}")

    [reply] = find(last(table.group), "refusal-doubtful-quiet-hours", "refusal-quiet-hours-are-whole")
    assert [quiet_hours(one) for one in reply["readings"].split(" / ")] == readings


async def test_the_hour_of_the_digest_is_read_in_the_same_way(evening):
    ana = await evening.person("Ana")
    await ana.say("/config resumo 18")
    expected = ana.last.text
    await ana.say("/config resumo 9")

    await ana.say("/config resumo 6 PM")

    assert ana.last.text == expected
    await ana.say("/config fuso CST")
    assert says(ana.last, "refusal-doubtful-timezone", word="CST")
