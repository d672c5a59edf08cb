"""Checks the matches that the database keeps loaded against their stored rows."""

from sqlmodel import Session

from storage.queries.matches import _WHOLE_MATCH


def _parts(match):
    return [match, match.chat, match.timer, *match.seats, *(seat.person for seat in match.seats)]


def _values(match):
    return [part and {name: getattr(part, name) for name in type(part).model_fields} for part in _parts(match)]


def compare_after_each_transaction(database):
    """Returns a list that gains a pair of kept and stored values for each comparison."""
    pairs, commit = [], database._commit

    def commit_and_compare(work):
        try:
            return commit(work)
        finally:
            for kept in database.kept:
                with Session(database._connection) as session:
                    stored = _values(session.exec(_WHOLE_MATCH, params={"id": kept.id}).unique().one())
                with Session(database._connection) as session:
                    session.add_all(filter(None, _parts(kept)))  # A row that a rollback has expired is read again.
                    pairs.append((_values(kept), stored))

    database._commit = commit_and_compare
    return pairs
