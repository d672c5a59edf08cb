"""An admin who keeps order."""

from unittest.mock import ANY

from tests.support.buttons import commands
from tests.support.people import Table
from tgbot.sandbox.conversation import _ANONYMOUS_ADMIN
from tgbot.screens.kit.order_commands import LetBackIn, Remove, ShowKeptOut

ANONYMOUS_ADMIN = _ANONYMOUS_ADMIN


def page_with(table: Table, kind):
    """Returns the group's newest message that has a button of this kind."""
    return next(one for one in table.messages[::-1] if any(isinstance(command, kind) for command in commands(one)))


async def ask(table, admin, person, **how):
    await table.say(admin, f"/tirar {person.name}", **how)
    return page_with(table, Remove)


async def remove(table, admin, person):
    """From one table or tournament, which the question's first button does. Returns the question's words."""
    text = (question := await ask(table, admin, person)).text
    await admin.tap(Remove, question)
    return text


async def keep_out(table, admin, person):
    text = (question := await ask(table, admin, person)).text
    await admin.tap(Remove(person.id, "", ANY, ANY), question)
    return text


async def kept_out_page(table, reader):
    await table.say(reader, "/config")
    await reader.tap(ShowKeptOut, page := page_with(table, ShowKeptOut))
    return page


async def let_back_in(table, admin, person):
    await admin.tap(LetBackIn(person.id), await kept_out_page(table, admin))


async def outside_admin(table):
    admin = await table.evening.person("Zé")
    table.group.members.append(admin.user)
    table.group.admins.append(admin.user)
    return admin
