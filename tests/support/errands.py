"""The commands, pages and chat events whose cost could follow the size of a group."""

from tests.support.people import last
from tgbot.screens.kit.button_data import pack
from tgbot.screens.kit.page_commands import ListHistory, ShowGameRanking, ShowOwnRatings


def errands(table):
    """Each is run by the group's first person, and leaves things as it found them for the next."""
    person, group, sandbox = table.people[0], table.group, table.evening.sandbox

    def in_private(text):
        return lambda: sandbox.say(person.user, person.chat, text)

    def in_the_group(text):
        return lambda: sandbox.say(person.user, group, text)

    def press(chat, command):
        return lambda: sandbox.tap(person.user, last(chat), pack(command))

    def return_after_a_block():
        sandbox.unblock_bot(person.user)
        sandbox.say(person.user, person.chat, "/start")

    return {
        "`/ajuda`": in_private("/ajuda"),
        "`/historico`": in_private("/historico"),
        "its next page": press(person.chat, ListHistory(6)),
        "`/ranking` in private": in_private("/ranking"),
        "`/dodia` in private, once played": in_private("/dodia trio"),
        "`/partidas`": in_private("/partidas"),
        "`/ranking`": in_the_group("/ranking"),
        "the month's second page": press(group, ShowGameRanking("trio", "month", 1)),
        "all time": press(group, ShowGameRanking("cafe", "all")),
        "its tenth page": press(group, ShowGameRanking("cafe", "all", 9)),
        "the champions": press(group, ShowGameRanking("trio", "champions")),
        "one's own record": press(group, ShowOwnRatings()),
        "`/dodia` in the group": in_the_group("/dodia"),
        "a block": lambda: sandbox.block_bot(person.user),
        "`/start` after it": return_after_a_block,
        "a member leaves": lambda: sandbox.leave(person.user, group),
        "and returns": lambda: sandbox.join(person.user, group),
        "the group is renamed": lambda: sandbox.rename_group(group, group.title[::-1]),
    }
