"""Gives the tests' people a past, so that only the tests of a first match meet its tips and its longer clock."""

from unittest.mock import patch

from storage.queries.matches import Matches


class Regulars:
    def __init__(self):
        self._left_out, has_played = set(), Matches.has_played

        def has_played_or_is_a_regular(matches, person, game):
            return person.id not in self._left_out or has_played(matches, person, game)

        self._patch = patch.object(Matches, "has_played", has_played_or_is_a_regular)

    def begin(self):
        self._patch.start()

    def end(self):
        self._patch.stop()

    def leave_out(self, user_id):
        """Only the database says what this person has played."""
        self._left_out.add(user_id)
