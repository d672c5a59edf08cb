"""A group that plays a tournament."""

from sqlmodel import select

from storage.tables import SittingRow, TournamentRow
from tests.support.people import Table
from tests.support.wording import says
from tgbot.screens.kit.tournament_commands import JoinTournament

NAMES = ("Ana", "Bruno", "Carla", "Davi", "Elisa", "Fábio", "Gil", "Hana", "Ivo", "Júlia", "Kátia", "Léo", "Mara")


class Club:
    def __init__(self, evening, everyone):
        self.evening, self.everyone, self.people = evening, everyone, everyone.people
        self.host = self.people[0]

    @classmethod
    async def gather(cls, evening, count, **group):
        return cls(evening, await evening.gather(NAMES[:count], **group))

    @classmethod
    async def signed_up(cls, evening, count, command="/torneio trio", *, late=0, host=0, **group):
        """The first person is the group's admin. The last `late` people stay out."""
        club = await cls.gather(evening, count + late, **group)
        club.host = club.people[host]
        await club.say(club.host, command)
        for person in club.people[:count]:
            if person is not club.host:
                await person.tap(JoinTournament, club.board)
        return club

    @classmethod
    async def playing(cls, evening, count, command="/torneio trio", **how):
        club = await cls.signed_up(evening, count, command, **how)
        await club.say(club.host, "/comecar")
        return club

    async def say(self, person, text, **how):
        await self.everyone.say(person, text, **how)

    @property
    def messages(self):
        return self.everyone.messages

    @property
    def last(self):
        return self.messages[-1]

    @property
    def boards(self):
        pages = ("hosting-what-to-change", "hosting-someone-rude")
        return [one for one in self.messages if says(one, "tournament-title") and not says(one, *pages)]

    @property
    def board(self):
        [board] = self.boards
        return board

    @property
    def medals(self):
        return [message for message in self.messages if message.text.startswith("🏅")]

    def stored(self):
        with self.evening.reading() as connection:
            return connection.execute(select(TournamentRow).order_by(TournamentRow.stage_began_at.desc())).first()

    def sittings(self, round_number=None):
        with self.evening.reading() as connection:
            rows = connection.execute(select(SittingRow).order_by(SittingRow.round, SittingRow.table_number)).all()
        return [row for row in rows if round_number in (None, row.round)]

    def points(self):
        return {one.id: sum(row.points or 0 for row in self.sittings() if row.user_id == one.id) for one in self.people}

    def tables(self):
        """The latest round's."""
        sittings, tables = self.sittings(self.stored().round), []
        for match_id in dict.fromkeys(row.match_id for row in sittings):
            seated = {row.user_id for row in sittings if row.match_id == match_id}
            people = [person for person in self.people if person.id in seated]
            tables.append(Table(self.evening, self.everyone.group, people, self.everyone.topic))
            tables[-1].id = match_id
        return tables

    def table_of(self, person):
        return next(table for table in self.tables() if person in table.people)

    def person(self, user_id):
        return next(person for person in self.people if person.id == user_id)

    async def finish_round(self):
        for table in self.tables():
            if table.stored().status == "running":
                await table.finish()
