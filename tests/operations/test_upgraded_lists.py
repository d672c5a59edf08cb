"""An upgrade stores what the lists read, as today's code would have written it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.evening import Evening
from tests.support.people import Table
from tests.support.programs import ROOT
from tgbot.matches.journal import Tally
from tgbot.matches.results import ratings

FIRST_MATCH_OF_ITS_GROUP = "gkcx3qsayg"  # It is under way in the database of release 1.0.
LEAVES = "UPDATE seats SET presence = 'left' WHERE number = 0 AND user_id > 0 AND NOT is_open"
TIMES_OUT = """
    INSERT INTO journal (match_id, number, kind, details, before_move, written_at)
    SELECT match_id, 1000 + moves.number, 'move_made_for', json_object('user_id', user_id, 'by', 'clock'),
        moves.number, 0
    FROM moves JOIN seats USING (match_id) WHERE seat = seats.number AND seat = 1 AND user_id > 0 AND NOT is_open
"""


@pytest.mark.parametrize(("release", "script"), [("1.0", ""), ("1.1", ""), ("1.1", LEAVES), ("1.1", TIMES_OUT)])
async def test_places_points_and_months_are_filled_in(tmp_path, release, script):
    file = shutil.copy(ROOT / f"tests/fixtures/{release}.sqlite", tmp_path / "carteado.db")
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)
        async with Evening(f"sqlite:///{file}") as evening:
            await evening.start()
            run = evening.app.worker.service.run
            seats = database.execute(
                "SELECT match_id, seats.number, place FROM seats JOIN matches ON matches.id = match_id"
                " WHERE user_id > 0 AND finished_at = ended_at AND purpose != 'tutorial'"
            ).fetchall()
            standings = await run(lambda ctx: {one[0]: ctx.match(one[0]).standings() for one in seats})
            points = database.execute("SELECT user_id, points FROM ratings").fetchall()
            rated = await run(lambda ctx: {one[0]: ratings.of_person(ctx.tx, one[0]) for one in points})

        assert any(place is None for *_, place in seats) or not script
        assert any(place for *_, place in seats)
        for match_id, seat, place in seats:
            [standing] = (one for one in standings[match_id] if one.seat == seat)
            assert place == (None if standing.is_forfeit else standing.place)
        assert sorted(points) == sorted((user_id, one.points) for user_id, some in rated.items() for one in some)
        totals = database.execute("SELECT sum(wins), sum(matches) FROM month_totals").fetchone()
        assert totals == database.execute("SELECT sum(has_won), count(*) FROM results WHERE chat_id < 0").fetchone()


async def test_a_first_match_that_was_dealt_by_release_1_0_puts_its_players_in_the_ranking(tmp_path):
    file = shutil.copy(ROOT / "tests/fixtures/1.0.sqlite", tmp_path / "carteado.db")
    async with Evening(f"sqlite:///{file}") as evening:
        await evening.start()
        run = evening.app.worker.service.run
        table = Table(evening, None, [])
        table.id = FIRST_MATCH_OF_ITS_GROUP
        chat_id = await run(lambda ctx: ctx.match(table.id).address.chat_id)

        await table.finish()

        assert len(await run(lambda ctx: ctx.tx.ranking(chat_id, "cafe").all_time(0, 10))) == 2
        assert await run(lambda ctx: [fact.wins for fact in ctx.match(table.id).journal.facts(Tally)]) == [1]
