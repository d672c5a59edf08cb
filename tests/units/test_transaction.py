import pytest
from sqlalchemy.exc import InvalidRequestError

from storage import reading
from storage.database import Database
from storage.tables import SeenUpdateRow


async def test_one_used_after_its_end_fails_and_later_ones_still_commit(database_url):
    database = Database(database_url)
    await database.claim()
    try:
        ended = await database.run(lambda tx: tx)
        with pytest.raises(InvalidRequestError):
            ended.get(SeenUpdateRow, 1)
        await database.run(lambda tx: tx.updates.note(7, 0))

        with reading.snapshot(database_url) as connection:
            assert connection.exec_driver_sql("SELECT id FROM seen_updates").all() == [(7,)]
    finally:
        await database.close()
