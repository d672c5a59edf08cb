"""One person's matches against computers."""

from storage.reading import dealt_matches
from tests.support.people import Table, button_data


def latest_match(person):
    with person.evening.reading() as connection:
        mine = [match for match in dealt_matches(connection) if person.id in match.user_ids]
    table = Table(person.evening, person.chat, [person])
    shown = {data.split(":")[1] for data in button_data(person.last, "a:")}
    table.id = next((match for match in mine if match.id in shown), mine[-1]).id
    return table


async def deal_alone(person, command):
    """The match that the command brings, once it is the person's turn."""
    await person.say(command)
    table = latest_match(person)
    await until_asked(table)
    return table


async def until_asked(table):
    await table.play(until=lambda position: table.person_at(position.waiting))


async def play_alone(person, command):
    table = await deal_alone(person, command)
    await table.finish()
    return table


def count_matches(evening):
    with evening.reading() as connection:
        return len(list(dealt_matches(connection)))


def all_text(person):
    return "\n".join(f"{message.html} {message.keyboard}" for message in person.messages)
