"""Quick ways to make and read a test's database."""

from sqlalchemy import bindparam, create_engine, event, select

from storage import engines, schema
from storage.reading import DealtMatch
from storage.tables import DealRow, MatchRow, MoveRow, SeatRow

_DIALECT = create_engine("sqlite://").dialect
_COMPILED = {}
_ID = bindparam("id")
_MATCH = select(MatchRow.chat_id, MatchRow.status, DealRow.head).join(DealRow).where(MatchRow.id == _ID)
_SEATS = select(SeatRow.user_id).where(SeatRow.match_id == _ID).order_by(SeatRow.number)
_MOVES = select(MoveRow.seat, MoveRow.text).where(MoveRow.match_id == _ID).order_by(MoveRow.number)


def read_match(connection, match_id):
    """The statements are built once, because a table is read before every move."""
    match, seats, moves = (connection.execute(query, {"id": match_id}).all() for query in (_MATCH, _SEATS, _MOVES))
    [(chat_id, status, head)] = match
    return DealtMatch(match_id, chat_id, status, [user_id for (user_id,) in seats], head, [list(one) for one in moves])


def migrate(url):
    with engines.make_engine(engines.parse_url(url)).connect() as connection:
        schema.upgrade(connection)


def create_quick_engine(url, **options):
    """On SQLite, each statement is compiled once for all the tests, and a commit does not wait for the disk."""
    engine = create_engine(url, **options)
    if engine.name == "sqlite":
        engine.update_execution_options(compiled_cache=_COMPILED)
        event.listen(engine, "engine_connect", _share_dialect)
        event.listen(engine, "checkout", _skip_syncs)
    return engine


def _share_dialect(connection):
    """SQLAlchemy keeps compiled statements by dialect, and each engine would have its own."""
    connection.dialect = _DIALECT


def _skip_syncs(sqlite, *_):
    sqlite.execute("PRAGMA synchronous=OFF")
