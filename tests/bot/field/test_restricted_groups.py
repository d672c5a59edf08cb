"""Groups in which the bot may not write, must wait to write, or may send no pictures."""

import pytest

from locales import Words
from tests.support.people import button_data
from tests.support.shown import stale_chats
from tests.support.traffic import SENDS, Traffic
from tgbot.sandbox.faults import FloodWait, Refuse

PHOTOS = ("sendPhoto", "editMessageMedia")
SHUT_OUT = {
    "muted": lambda sandbox, table: sandbox.mute_bot(table.group),
    "topic-closed": lambda sandbox, table: sandbox.close_topic(table.group, table.topic),
    "removed": lambda sandbox, table: sandbox.fail(
        Refuse(403, "Forbidden: bot was kicked from the supergroup chat"), chat=table.group, times=None
    ),
}


def explanations(person, cause, language="pt-BR"):
    text = Words(language).plain(f"unanswered-{cause}", group="Família")
    return sum(message.text == text for message in person.messages)


@pytest.mark.parametrize("cause", SHUT_OUT)
@pytest.mark.parametrize("command", ["/cafe", "/ajuda", "/mesa"])
async def test_whoever_gives_a_command_that_cannot_be_answered_is_told_why_in_private(evening, cause, command):
    table = await evening.gather(["Ana", await evening.person("Bob", language="en")], topic=7)
    ana, bob = table.people
    SHUT_OUT[cause](evening.sandbox, table)

    await table.say(bob, command)

    assert (explanations(bob, cause, "en"), explanations(ana, cause)) == (1, 0)


@pytest.mark.logs_errors
async def test_a_refusal_that_the_bot_does_not_know_is_told_too(evening):
    table = await evening.gather()
    evening.sandbox.fail(Refuse(400, "Bad Request: CHAT_GUEST_SEND_FORBIDDEN"), chat=table.group)
    await table.say(table.people[0], "/cafe")
    assert explanations(table.people[0], "refused") == 1


async def test_the_cause_is_told_within_the_limits_on_replies_and_never_for_a_move(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    pudim.sandbox.mute_bot(table.group)
    await table.move("discard pudim")
    assert explanations(ana, "muted") == 0

    for _ in range(5):
        await table.say(ana, "/mesa")
    assert explanations(ana, "muted") == 1
    await pudim.advance(21)
    await table.say(ana, "/mesa")

    assert explanations(ana, "muted") == 2


@pytest.mark.parametrize(("minutes", "told"), [(2, 1), (60, 0)])
async def test_someone_who_opens_the_private_chat_soon_afterwards_finds_the_cause(evening, minutes, told):
    ana = await evening.person("Ana", greets=False)
    table = await evening.gather([ana])
    evening.sandbox.mute_bot(table.group)
    await table.say(ana, "/cafe")
    await evening.advance(minutes=minutes)

    await ana.say("/start")

    assert explanations(ana, "muted") == told


async def test_a_command_in_an_open_topic_is_not_blamed_for_a_closed_one(pudim):
    table = await pudim.deal("/cafe", topic=7)
    ana, bruno, _ = table.people
    pudim.sandbox.close_topic(table.group, 7)
    await table.say(ana, "/mesa")

    await bruno.say("/ajuda", table.group, topic=9)

    assert (explanations(ana, "topic-closed"), explanations(bruno, "topic-closed")) == (1, 0)


@pytest.mark.parametrize("pictures", [False, True])
async def test_in_slow_mode_the_table_follows_the_match_by_edits(pudim, pictures):
    await pudim.restart(pictures=pictures)
    table = await pudim.gather()
    ana, bruno, carla = table.people
    table.group.slow_mode = 60
    await table.open("/cafe")
    lobby, traffic = table.message, Traffic(pudim)

    for person, command in ((bruno, "/entrar"), (carla, "/entrar"), (ana, "/ajuda"), (ana, "/comecar")):
        await table.say(person, command)
        assert await stale_chats(table) == []
    for _ in range(3):
        await table.move("discard pudim")
        assert await stale_chats(table) == []
    await table.say(ana, "/cancelar")
    assert await stale_chats(table) == []
    assert (table.messages, len(traffic.to(table.group, SENDS))) == ([lobby], 1)
    await pudim.advance(125)

    assert (len(table.messages), lobby.visible) == (2, False)
    assert await stale_chats(table) == []


async def test_in_slow_mode_computers_play_on_and_the_result_arrives(evening):
    table = await evening.gather(1)
    table.group.slow_mode = 300
    await table.deal("/trio", "/robo", "/robo")
    began = evening.clock.now()

    await table.play()
    assert evening.clock.now() - began < 300
    assert await stale_chats(table) == []
    await evening.advance(minutes=5)
    await evening.advance(minutes=5)

    assert table.result


async def test_whoever_must_wait_long_for_an_answer_is_told_why_once(evening):
    table = await evening.gather()
    ana, bruno, carla = table.people
    table.group.slow_mode = 60
    await table.open("/cafe")

    await table.say(bruno, "/ajuda")
    await table.say(ana, "/ranking")
    await table.say(carla, "/entrar")
    await evening.advance(125)

    assert [explanations(person, "slow-mode") for person in table.people] == [1, 1, 0]


async def test_a_long_slow_mode_that_is_turned_off_is_not_waited_out(evening):
    table = await evening.gather()
    table.group.slow_mode = 3600
    await table.open("/cafe")
    await table.say(table.people[1], "/ajuda")

    table.group.slow_mode = 0
    await evening.advance(minutes=6)

    assert len(table.messages) == 2


async def test_a_wait_that_binds_edits_too_is_obeyed(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(FloodWait(20), chat=table.group, times=2)
    traffic = Traffic(pudim)

    await table.say(table.people[0], "/mesa")
    for _ in range(4):
        await table.move("discard pudim")
    await pudim.advance(19)
    assert len(traffic.to(table.group)) == 2
    await pudim.advance(2)

    assert await stale_chats(table) == []


@pytest.fixture
async def pictured(pudim):
    await pudim.restart(pictures=True)
    return await pudim.deal("/cafe sempressa")


async def test_a_ban_on_photos_is_remembered_and_the_table_goes_on_in_words(pudim, pictured):
    table, traffic = pictured, Traffic(pudim)
    table.group.bans_photos = True

    for _ in range(2):
        await pudim.restart()
        for _ in range(4):
            await table.move("discard pudim")
    banned = table.message.html
    assert len(traffic.to(table.group, PHOTOS)) == 1
    assert all(table.hand(person).photo for person in table.people)
    await pudim.restart(pictures=False)
    await table.say(table.people[0], "/mesa")

    assert banned == table.message.html


@pytest.mark.parametrize("how", ["in time", "with new rights"])
async def test_pictures_come_back(pudim, pictured, how):
    table = pictured
    table.group.bans_photos = True
    await table.move("discard pudim")
    assert not table.message.photo

    if how == "in time":
        table.group.bans_photos = False
        await pudim.advance(minutes=16)
        await table.move("discard pudim")
    else:
        pudim.sandbox.promote_bot(table.group)
        await pudim.settle()

    assert table.message.photo


async def test_a_ban_that_the_result_is_first_to_meet_does_not_lose_it(evening):
    await evening.restart(pictures=True)
    table = await evening.deal("/trio")
    evening.sandbox.fail(Refuse(403, "Forbidden: CHAT_SEND_PHOTOS_FORBIDDEN"), "sendPhoto", table.group, times=None)

    await table.play()

    assert not table.result.photo
    assert await stale_chats(table) == []


@pytest.mark.parametrize("is_known", [True, False])
async def test_a_hand_opens_in_a_group_that_bans_photos(pudim, pictured, is_known):
    table = pictured
    table.group.bans_photos = True
    if is_known:
        await table.move("discard pudim")
    person = table.waited

    await person.press(table.message, f"a:{table.id}:here")

    [hand] = table.group.ephemeral_for(person.user)
    assert button_data(hand, "m:")
    assert not hand.photo
