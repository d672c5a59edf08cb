"""One damaged page of a SQLite file holds up only what needs it."""

import json
import re

import aiohttp
import pytest

from locales import Words
from tests.support.damage import use_small_pages, wipe_first_leaf
from tests.support.people import button_data
from tests.support.postgres import free_port
from tests.support.programs import carteado

pytestmark = pytest.mark.logs_errors
TOLD = Words("pt-BR").plain("toast-database-damaged")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "carteado.db"


@pytest.fixture
def database_url(file):
    return f"sqlite:///{file}"


async def damage(evening, file, name, *, down_for=200):
    """The bot is down for long enough that its start goes through every live match."""
    await evening.crash()
    use_small_pages(file)
    wipe_first_leaf(file, name)
    await evening.advance(down_for)
    await evening.start(port=free_port())


async def discard(table, person):
    """By the button's data alone, since the test cannot read a damaged match either."""
    return await person.press(table.message, f"m:{table.id}:0:discard pudim")


def is_asked(table, person):
    return bool(button_data(table.hand(person), "m:"))


@pytest.mark.parametrize("name", ["matches", "deals", "seats", "timers", "people"])
async def test_the_match_on_that_page_is_told_and_the_others_go_on(pudim, file, name):
    # The matches between keep the two apart, since a row that grows may need its page's neighbours.
    # With five people a match's row would spill out of its page, and all ten would then share one.
    people = 4 if name == "matches" else 5
    broken, *_, sound = [await pudim.deal("/cafe prazo=2min", people) for _ in range(10)]
    await damage(pudim, file, name)

    assert (await discard(broken, broken.people[0])).text == TOLD
    await broken.say(broken.people[0], "/mesa")
    assert broken.messages[-1].text == TOLD

    await discard(sound, sound.people[0])
    assert is_asked(sound, sound.people[1])
    await pudim.advance(121)
    assert is_asked(sound, sound.people[2])
    assert pudim.sandbox.pending_updates == 0


@pytest.mark.parametrize(
    "name", ["surfaces", "removals", "reminders", "notices", "ix_pictures_uploaded_at", "history_passes"]
)
async def test_play_and_its_clocks_go_on_without_a_page_of_upkeep(pudim, file, name):
    table = await pudim.deal("/cafe prazo=2min")
    await damage(pudim, file, name)

    await discard(table, table.people[0])
    assert is_asked(table, table.people[1])
    await pudim.advance(160)
    assert is_asked(table, table.people[2])


@pytest.mark.parametrize("garbage", [b"l\xffbby", b"lobbx"], ids=["not text", "not a status"])
async def test_a_page_that_looks_sound_and_holds_garbage_is_damaged_too(pudim, file, garbage):
    broken = await pudim.gather()
    await broken.open("/cafe")
    sound = await pudim.deal("/cafe")
    await pudim.crash()
    use_small_pages(file)
    content = file.read_bytes()
    status = re.search(broken.id.encode() + rb"cafe.*?(lobby)", content, re.DOTALL)
    file.write_bytes(content[: status.start(1)] + garbage + content[status.end(1) :])
    await pudim.start()

    assert (await broken.people[1].press(broken.message, f"a:{broken.id}:join")).text == TOLD
    await discard(sound, sound.people[0])
    assert is_asked(sound, sound.people[1])


async def test_the_rest_of_the_tidying_is_done(pudim, file):
    await pudim.person("Ana")
    await damage(pudim, file, "ix_pictures_uploaded_at", down_for=3 * 24 * 3600)
    with pudim.reader.begin() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM seen_updates").scalar() == 0


async def test_without_the_heartbeat_the_clocks_go_on_and_nobody_loses_time(pudim, file):
    table = await pudim.deal("/cafe prazo=2min")
    await damage(pudim, file, "heartbeat", down_for=100)
    await pudim.advance(119)
    assert table.moves == []
    await pudim.advance(2)
    assert len(table.moves) == 1


async def test_where_lost_time_cannot_be_stored_no_clock_runs_out_and_people_are_still_answered(pudim, file):
    table = await pudim.deal("/cafe prazo=2min")
    await damage(pudim, file, "outages")
    newcomer = await pudim.person("Zé")
    await pudim.advance(5)
    assert (table.moves, len(newcomer.messages)) == ([], 1)


async def test_a_step_of_the_clock_is_outlasted(pudim, file):
    *_, sound = [await pudim.deal("/cafe prazo=2min") for _ in range(2)]
    await damage(pudim, file, "deals")
    pudim.clock.step(600)
    await pudim.advance(20)
    assert is_asked(sound, sound.people[0])
    await discard(sound, sound.people[0])
    assert is_asked(sound, sound.people[1])


async def test_a_reminder_is_not_held_up_by_the_same_persons_damaged_match(pudim, file):
    broken = await pudim.deal("/cafe prazo=2min")
    sound = await pudim.deal("/cafe prazo=2min", broken.people)
    await damage(pudim, file, "deals", down_for=1)
    before = len(sound.people[0].messages)
    await pudim.advance(100)
    assert len(sound.people[0].messages) == before + 1


async def test_it_shows_in_the_health_check_and_in_the_status(pudim, file):
    await pudim.deal("/cafe")
    assert not json.loads(carteado("status", "--json").output)["damaged"]
    await damage(pudim, file, "matches")

    async with aiohttp.request("GET", f"http://127.0.0.1:{pudim.settings['port']}/healthz") as response:
        assert (response.status, (await response.json())["damaged"]) == (200, True)
    report = json.loads(carteado("status", "--json").output)
    assert (report["damaged"], report["people"]["total"], report["games"]) == (True, 3, None)
    assert "damaged" in carteado("status").output
