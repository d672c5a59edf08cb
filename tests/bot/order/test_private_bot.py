"""A private bot serves the members of its groups in private, and strangers cost it little."""

import pytest

from tests.bot.ways_in.test_invitations import deal, invite, results
from tests.support.fake_clock import FakeClock
from tests.support.order import keep_out
from tests.support.traffic import Traffic
from tests.support.wording import says
from tgbot.inbound.incoming import Incoming, NotUnderstood
from tgbot.inbound.questions import InWhichGroups
from tgbot.inbound.receiving.lookups import LEAST_COST, LONGEST_WAIT, SECONDS_A_MINUTE, Lookups
from tgbot.matches.commands import Rematch
from tgbot.matches.venues import Address


@pytest.fixture
async def table(evening):
    table = await evening.gather(basic=True)
    await evening.restart(allowed_chats={table.group.id})
    return table


async def is_served(person, command="/ajuda"):
    await person.say(command)
    return not says(person.last, "refusal-private-bot")


@pytest.mark.parametrize("has_moved", [False, True])
async def test_a_member_takes_the_tutorial_before_any_match(table, has_moved):
    if has_moved:
        table.group = table.evening.sandbox.migrate(table.group)
    bruno, traffic = table.people[1], Traffic(table.evening)

    assert await is_served(bruno, "/start tutorial_trio")
    assert await is_served(bruno, "/ranking")
    assert len(traffic.to(table.group, ["getChatMember"])) == 1
    assert not await is_served(await table.evening.person("Zé"))


@pytest.mark.parametrize("is_announced", [True, False])
async def test_someone_who_has_left_is_no_longer_served(table, is_announced):
    bruno = table.people[1]
    assert await is_served(bruno)

    table.evening.sandbox.leave(bruno.user, table.group, announce=is_announced)
    await table.evening.advance(minutes=0 if is_announced else 11)

    assert not await is_served(bruno)


async def test_someone_kept_out_is_served_only_through_another_group(table):
    ana, bruno, carla = table.people
    other = await table.evening.gather([carla])
    await table.evening.restart(allowed_chats={table.group.id, other.group.id})
    await table.deal("/trio")
    await table.finish()

    for person in (bruno, carla):
        await keep_out(table, ana, person)

    assert [await is_served(bruno), await is_served(carla)] == [False, True]


async def test_where_telegram_hides_the_members_a_command_in_the_group_lets_one_in_for_a_day(table):
    bruno, table.group.hides_members = table.people[1], True
    assert not await is_served(bruno)
    assert says(bruno.last, "private-bot-in-doubt")

    await table.say(bruno, "/ajuda")
    await table.evening.advance(hours=1)
    assert await is_served(bruno)
    await table.evening.advance(hours=25)
    assert not await is_served(bruno)


async def test_a_stranger_is_looked_up_once_and_is_served_on_joining(table):
    traffic, stranger = Traffic(table.evening), await table.evening.person("Zé")
    for _ in range(3):
        assert not await is_served(stranger)
    assert len(traffic.to(table.group, ["getChatMember"])) == 1

    table.evening.sandbox.join(stranger.user, table.group)

    assert await is_served(stranger)


class SlowTelegram:
    def __init__(self, clock, seconds):
        self.clock, self.seconds, self.requests = clock, seconds, 0

    def recall(self, *_):
        return None

    async def includes(self, *_):
        self.requests += 1
        self.clock.jump_to(self.clock.now() + self.seconds)


@pytest.mark.parametrize("seconds", [0, LONGEST_WAIT])
async def test_a_crowd_of_strangers_takes_only_so_much_time_and_so_many_requests(seconds):
    telegram = SlowTelegram(clock := FakeClock(), seconds)
    lookups, incoming = Lookups(None, telegram, clock), Incoming(1, None, Address(1), "", NotUnderstood())

    for user_id in range(500):
        await lookups.answer(incoming, InWhichGroups(user_id, [-1]))
    spent = telegram.requests
    clock.jump_to(clock.now() + 60)
    await lookups.answer(incoming, InWhichGroups(500, [-1]))

    assert 0 < spent <= SECONDS_A_MINUTE / max(seconds, LEAST_COST) + 1
    assert telegram.requests == spent + 1


async def test_a_guests_rematch_joins_the_one_that_the_host_has_opened(evening):
    ana = await evening.person("Ana")
    await evening.restart(allowed_chats={ana.id})
    table = await invite(evening, "/convidar trio", host=ana)
    guest = table.people[1]
    await deal(table)
    await table.finish()

    await ana.tap(Rematch(), results(ana)[0])

    assert says(await guest.tap(Rematch(), results(guest)[0]), "toast-joined")
