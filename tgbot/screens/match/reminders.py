"""Reminders, and the call to someone who plays from the group."""

from collections.abc import Collection, Sequence

from locales import Html
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Button, Screen, dotted, lines
from tgbot.screens.match import group_hand, menus
from tgbot.screens.match.table_parts import timed, vote_notice
from tgbot.screens.pages import trips


def reminder(matches: Sequence[MatchPresenter], played_in_the_group: Collection[str]) -> Screen:
    """Reminds the reader in private of every match that is waiting on them."""
    parts: list[Html | None] = [matches[0].words("reminder", count=len(matches))]
    rows: list[list[Button]] = []
    for match in matches:
        parts += [dotted(match.title(match.place()), match.deadline()), vote_notice(match)]
        if match.snapshot.id in played_in_the_group:
            parts.append(match.words("reminder-see-the-group"))
            rows.append([button._replace(style=BLUE) for button in menus.to_the_group(match)])
        rows.append([match.to_hand()])
    return Screen(lines(*parts), [*rows, next(filter(None, map(trips.offer, matches)), [])])


def call_in_the_group(matches: Sequence[MatchPresenter]) -> Screen:
    """For someone whose private chat is closed, it is their reminder too."""
    parts: list[Html | None] = []
    rows: list[list[Button]] = []
    for match in matches:
        snapshot = match.snapshot
        assert snapshot.question is not None
        person = snapshot.question.person
        key = "reminder-in-group" if snapshot.question.reminded and not person.reachable else "call-in-group"
        parts += [timed(match, match.words(key, name=match.mention(person))), vote_notice(match)]
        in_private = match.link("play", f"hand_{snapshot.id}")
        rows.append([group_hand.opener(match) if snapshot.venue.shows_hands else in_private])
    return Screen(lines(*parts), rows)
