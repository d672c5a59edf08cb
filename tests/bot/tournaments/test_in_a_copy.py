"""A tournament in a copy of the database. Both kinds of copy start from SQLite."""

import shutil

import pytest

from storage.engines import make_engine, parse_url
from tests.support.club import Club
from tests.support.wording import says
from tgbot.screens.kit.tournament_commands import DealRound


@pytest.fixture
def database_url(tmp_path, migrated_file):
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"


async def test_a_restored_backup_goes_back_to_its_break(evening, operator):
    club = await Club.playing(evening, 3, "/torneio trio rodadas=1")
    await club.finish_round()
    operator.runs("backup", "night.db")
    await club.say(club.host, "/comecar")
    await evening.stop()
    operator.runs("restore", "night.db")
    await evening.start()

    await club.host.tap(DealRound, club.last)
    await club.finish_round()

    assert len(club.medals) == 1


async def test_a_transfer_takes_a_round_with_it(evening, operator, postgres):
    club = await Club.playing(evening, 3)
    await evening.stop()
    operator.runs("transfer", url := postgres.new_database())
    evening.database_url, evening.reader = url, make_engine(parse_url(url), reading=True)
    await evening.start()
    await club.finish_round()
    assert says(club.board, "tournament-round-over")
