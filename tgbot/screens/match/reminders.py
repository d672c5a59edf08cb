"""Reminders."""

from collections.abc import Sequence

from locales import Html
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen, dotted, lines
from tgbot.screens.match.table_parts import vote_notice
from tgbot.screens.pages import trips


def reminder(matches: Sequence[MatchPresenter]) -> Screen:
    """In private, for every match that is waiting on the reader."""
    waits = [lines(dotted(one.title(one.place()), one.deadline()), vote_notice(one)) for one in matches]
    text = lines(matches[0].words("reminder", count=len(matches)), *waits)
    trip = next(filter(None, map(trips.offer, matches)), [])
    return Screen(text, [*([match.to_hand()] for match in matches), trip])


def reminder_in_group(matches: Sequence[MatchPresenter]) -> Screen:
    def call(match: MatchPresenter) -> Html:
        assert match.snapshot.question is not None
        return dotted(
            match.words("reminder-in-group", name=match.mention(match.snapshot.question.person)), match.deadline()
        )

    return Screen(lines(*map(call, matches)), [[match.link("play", f"hand_{match.snapshot.id}")] for match in matches])
