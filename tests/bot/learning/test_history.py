import hashlib
import json
import re
from unittest.mock import ANY

import pytest
from sqlalchemy import text

from engine.record import Record
from locales import Words
from storage.engines import make_engine, parse_url
from tests.support.alone import all_text, latest_match, play_alone
from tests.support.buttons import offers
from tests.support.people import labels
from tests.support.wording import says, words
from tgbot.screens.kit.page_commands import ListHistory, SendRecord, ShowHistory, ShowReview, ShowSeal

EVERY_WAY = ("g:history:{}", "p:history:{}:3", "p:seal:{}", "g:file:{}", "g:review:{}")


async def finished(evening, command="/cafe curto", people=3):
    table = await evening.deal(command, people)
    await table.finish()
    return table


async def open_from_the_group(person, table):
    tap = await person.tap(ShowHistory(ANY), table.result)
    await person.say("/start " + tap.url.partition("?start=")[2])


async def read_every_turn(person):
    pages = []
    while offers(person.last, onward := ShowHistory(ANY, len(pages) + 1)):
        await person.tap(onward, person.last)
        pages.append(person.last.text)
    return pages


async def is_shut_out(person, table):
    before = len(person.messages)
    answers = [(await person.press(person.last, data.format(table.id))).text for data in EVERY_WAY]
    is_refused = all(answers) and len(person.messages) == before
    for link in ("history", "review"):
        await person.say(f"/start {link}_{table.id}")
        is_refused = is_refused and says(person.last, "refused")
    return is_refused and table.stored().head["seed"] not in all_text(person)


async def test_it_shows_the_starting_hands_and_every_turn(evening):
    table = await finished(evening, "/trio")
    ana, start = table.people[0], next(Record(table.position.setup).positions())
    await open_from_the_group(ana, table)
    pages = await read_every_turn(ana)
    assert len(pages) == table.position.steps[-1].turn + 1
    assert says(pages[-1], "history-game-over")
    for seat, person in enumerate(table.people):
        cards = Words("pt-BR").listing(map(str, sorted(start.view(seat).hand)))
        assert words("history-hand", name=person.name, cards=cards) in pages[0].splitlines()


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("command", ["/cafe curto", "/trio"])
async def test_a_turn_is_a_picture_with_every_hand_one_tap_away_or_else_it_is_in_words(evening, command, pictures):
    table = await finished(evening, command)
    ana, photos = table.people[0], set()
    await evening.restart(pictures=pictures)
    await open_from_the_group(ana, table)

    for turn in (1, 2):
        await ana.tap(ShowHistory(table.id, turn), ana.last)
        assert says(ana.last, "history-turn", number=turn)
        assert bool(ana.last.photo) == ana.last.caption_above == pictures
        assert says(ana.last, "history-hands-before") == says(ana.last, "history-table-after") == (not pictures)
        photos.add(ana.last.photo)

    if pictures:
        assert len(photos) == 2
        await ana.tap(ShowHistory(table.id, 2, True), ana.last)
        assert says(ana.last, "history-hands-before")
        assert not ana.last.photo
        await ana.tap(ShowHistory(table.id, 2), ana.last)
        assert ana.last.photo in photos


async def test_the_file_replays_and_the_seal_is_the_one_from_the_table(evening):
    ana = await evening.person("Ana")
    table = await play_alone(ana, "/cafe curto")
    await ana.tap(ShowHistory(ANY))
    page = ana.last
    await ana.tap(SendRecord, page)
    assert Record.from_json(json.loads(ana.last.document.data)) == Record.of(table.position)
    await ana.tap(ShowSeal, page)
    assert hashlib.sha256(table.position.setup.seed.encode()).hexdigest()[:16] in page.text
    assert says(page, "history-seal-holds")


async def test_a_seal_that_does_not_match_is_told(evening):
    ana = await evening.person("Ana")
    table = await play_alone(ana, "/trio")
    await evening.stop()
    with make_engine(parse_url(evening.database_url)).begin() as connection:
        details = json.dumps({"user_id": ana.id, "seal": "0" * 64})
        connection.execute(text(f"UPDATE journal SET details = '{details}' WHERE kind = 'dealt'"))
    await evening.start()
    await ana.press(ana.last, f"g:seal:{table.id}")
    assert says(ana.last, "history-seal-broken")


async def test_a_member_gets_in_by_the_button_and_a_forwarded_link_admits_nobody(evening):
    table = await evening.gather(4)
    watcher, stranger = table.people.pop(), await evening.person("Zé", language="en")
    await table.deal("/cafe curto")
    await table.finish()
    assert await is_shut_out(watcher, table)
    await open_from_the_group(watcher, table)
    assert offers(watcher.last, ShowHistory(table.id, 1))
    assert not offers(watcher.last, ShowReview)
    assert await is_shut_out(stranger, table)
    elsewhere = await evening.gather([stranger])
    await elsewhere.say(stranger, "/ajuda")
    assert (await stranger.press(elsewhere.messages[-1], f"g:history:{table.id}")).url is None
    await evening.advance(days=2)
    assert await is_shut_out(watcher, table)


@pytest.mark.parametrize("then", [None, "/pausar", "/cancelar"])
async def test_a_match_that_is_not_finished_stays_closed_to_its_own_players(evening, then):
    table = await evening.deal("/cafe curto")
    await table.play(4)
    if then:
        await table.say(table.people[0], then)
    assert await is_shut_out(table.people[0], table)


async def test_no_page_of_it_is_written_in_the_group(evening):
    table = await finished(evening)
    shown = [message.text for message in table.messages]
    for data in EVERY_WAY:
        await table.people[0].press(table.result, data.format(table.id))
    assert [message.text for message in table.messages] == shown


async def test_everyone_reads_what_the_clock_played_but_a_plan_only_its_owner(pudim):
    table = await pudim.deal("/cafe curto prazo=20s")
    ana, bruno, _ = table.people
    await bruno.press(bruno.last, f"r:{table.id}:0:pair pudim pudim")
    await pudim.advance(25)
    await table.finish()
    stories = {}
    for person in (ana, bruno):
        await open_from_the_group(person, table)
        stories[person] = "\n".join(await read_every_turn(person))
    assert says(stories[ana], "made-by-clock", conceded=0)
    assert says(stories[bruno], "remark-clock", name="Ana", conceded=0)
    assert not says(stories[bruno], "made-by-clock", "made-by-vote", "made-by-stand_in", "made-earlier")
    assert says(stories[bruno], "made-by-plan")
    assert not says(stories[ana], "made-by-plan", "answered-by-plan")


async def test_the_list_has_the_latest_first_a_page_at_a_time(evening):
    ana = await evening.person("Ana")
    tables = [await play_alone(ana, "/trio dificil") for _ in range(7)]
    await ana.say("/privacidade")
    await ana.tap(ListHistory())
    assert [one["callback_data"] for one in ana.last.buttons[:6]] == [f"p:history:{one.id}" for one in tables[:0:-1]]
    await ana.tap(ListHistory(6))
    assert ana.last.buttons[0]["callback_data"] == f"p:history:{tables[0].id}"


async def test_erasing_empties_the_list_and_the_name_does_not_come_back(evening):
    table = await finished(evening)
    ana, bruno, _ = table.people
    await bruno.press(bruno.last, "p:erase:now")
    await bruno.say("/historico")
    assert says(bruno.last, "history-none")
    await open_from_the_group(ana, table)
    assert "Bruno" not in ana.last.text
    assert says(ana.last, "unnamed", number=2)


async def test_each_player_by_invitation_opens_it_though_the_bot_keeps_to_other_chats(unstarted):
    await unstarted.start()
    ana, guest, stranger = [await unstarted.person(name) for name in ("Ana", "Bia", "Zé")]
    await unstarted.restart(allowed_chats=[ana.id])
    await ana.say("/convidar trio")
    await guest.say("/start " + re.search(r"j_[\w-]+", all_text(ana))[0])
    for command in ("/robo", "/comecar"):
        await ana.say(command)
    table = latest_match(ana)
    table.people.append(guest)
    await table.finish()
    for person in (ana, guest):
        await person.tap(ShowHistory(ANY))
        assert offers(person.last, ShowHistory(table.id, 1))
        await person.tap(ShowReview)
        await unstarted.advance(1)
        assert says(person.last, "review-heading")
    await stranger.say(f"/start history_{table.id}")
    assert says(stranger.last, "refusal-private-bot")


async def test_a_button_and_its_page_give_the_same_time_in_the_readers_zone(evening):
    ana = await evening.person("Ana")
    await ana.say("/config fuso Lisboa")
    await play_alone(ana, "/trio facil facil")
    await ana.say("/historico")
    time = re.search(r"\d\d:\d\d", labels(ana.last)[0])[0]
    await ana.tap(time)
    assert time.startswith("15:")
    assert f"{time} (Lisboa)" in ana.last.text
    assert "tg-time" not in ana.last.html
