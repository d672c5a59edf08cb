"""Finding out who is an admin."""

import pytest

from tests.support.people import last
from tests.support.wording import says
from tgbot.sandbox.faults import BadGateway, FloodWait


async def hosted_by_bruno(evening):
    table = await evening.gather(4)
    admin, *table.people = table.people
    await table.deal("/cafe")
    return admin, table


@pytest.mark.parametrize("fault", [BadGateway(), FloodWait(1)])
async def test_an_error_is_not_remembered_as_a_no(pudim, fault):
    admin, table = await hosted_by_bruno(pudim)
    for method in ("getChatMember", "getChatAdministrators"):
        pudim.sandbox.fail(fault, method)

    await table.say(admin, "/cancelar")
    assert says(last(table.group), "refusal-admin-unknown")
    await pudim.advance(4)
    await table.say(admin, "/cancelar")

    assert table.stored().status == "cancelled"


async def test_a_group_that_hides_its_members_still_has_admins(pudim):
    admin, table = await hosted_by_bruno(pudim)
    table.group.hides_members = True

    await table.say(table.people[1], "/cancelar")
    assert says(last(table.group), "refusal-host-only")
    await table.say(admin, "/cancelar")

    assert table.stored().status == "cancelled"
