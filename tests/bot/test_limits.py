"""What one person or one chat may ask of the bot."""

from unittest.mock import ANY

from tests.support.people import last
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import PlayMove


async def test_one_persons_taps_are_capped_and_nobody_elses(pudim):
    await pudim.restart(person_per_minute=10)
    table = await pudim.deal("/cafe")
    await pudim.advance(60)
    ana, bruno, _ = table.people

    taps = [await bruno.press(table.message, f"a:{table.id}:peek") for _ in range(11)]
    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    await pudim.advance(6)
    await bruno.tap(PlayMove(ANY, "pair pudim pudim"))

    assert [says(tap, "refusal-too-fast") for tap in taps] == [False] * 10 + [True]
    assert len(table.moves) == 2


async def test_a_crowd_in_one_chat_is_capped_and_another_chat_is_not(pudim):
    await pudim.restart(person_per_minute=10)
    noisy, calm = await pudim.deal("/cafe"), await pudim.deal("/cafe")
    crowd = [pudim.sandbox.add_user("Zé") for _ in range(100)]

    taps = [pudim.sandbox.tap(user, noisy.message, f"a:{noisy.id}:peek") for user in crowd]
    await calm.move("discard pudim")

    assert sum(says(tap, "refusal-too-fast") for tap in taps) >= 40
    assert len(calm.moves) == 1


async def test_nonsense_gets_a_group_only_a_few_replies(evening):
    table = await evening.gather()
    traffic = Traffic(evening)
    for number in range(30):
        await table.say(table.people[0], f"/cafe x{number}")
    assert len(traffic.to(table.group, SENDS)) == 6

    await evening.advance(20)
    await table.say(table.people[0], "/cafe x0")
    assert len(traffic.to(table.group, SENDS)) == 7


async def test_telegram_is_not_asked_again_and_again_whether_someone_is_an_admin(evening):
    table = await evening.deal("/cafe")
    bruno, traffic = table.people[1], Traffic(evening)
    for _ in range(5):
        await table.say(bruno, "/cancelar")
    assert len(traffic.to(table.group, ["getChatMember"])) == 1

    table.group.admins.append(bruno.user)
    await evening.advance(30)
    await table.say(bruno, "/cancelar")
    assert table.stored().status == "cancelled"


async def test_a_private_bot_serves_only_its_owners_groups_and_their_players(evening):
    ours, theirs = await evening.gather(basic=True), await evening.gather(["Zé"])
    await evening.restart(allowed_chats={ours.group.id})
    stranger = theirs.people[0]

    await theirs.say(stranger, "/cafe")
    await stranger.say("/cafe")
    await ours.deal("/cafe")
    ours.group = evening.sandbox.migrate(ours.group)
    await ours.move()
    await ours.people[1].say("/ajuda")
    await ours.say(ours.people[0], "/ranking")

    assert says(last(theirs.group), "refusal-private-bot", chat=str(theirs.group.id))
    assert says(stranger.last, "refusal-private-bot")
    assert ours.moves
    assert says(ours.people[1].last, "help")
    assert says(last(ours.group), "ranking-empty")


async def test_a_command_is_answered_though_another_has_just_got_the_same_words(evening):
    table = await evening.deal("/cafe")
    before = len(table.messages)
    for command in ("/robo", "/robo", "/comecar"):
        await table.say(table.people[0], command)
    assert [says(message, "refusal-already-started") for message in table.messages[before:]] == [True, True]
