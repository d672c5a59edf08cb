"""Replies that list matches."""

from collections.abc import Sequence

from locales import Html, Words
from tgbot.matches.snapshot import Status
from tgbot.screens import times
from tgbot.screens.alerts import to_hand
from tgbot.screens.buttons import Prefix, carrying, fit
from tgbot.screens.guide import openers
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import GREEN, Screen, dotted, lines, paragraphs


def my_matches(words: Words, presenters: Sequence[MatchPresenter]) -> Screen:
    if not presenters:
        return Screen(words("matches-none"), openers(words))
    ordered = sorted(
        presenters, key=lambda presenter: (not _is_waiting(presenter), presenter.snapshot.deadline or float("inf"))
    )
    entries = [dotted(presenter.title(presenter.place()), _state(presenter)) for presenter in ordered]
    running = [presenter for presenter in ordered if presenter.snapshot.status == Status.RUNNING]
    rows = [[to_hand(presenter)._replace(style=GREEN if _is_waiting(presenter) else None)] for presenter in running]
    return Screen(paragraphs(words("matches"), lines(*entries)), rows)


def which_match(words: Words, presenters: Sequence[MatchPresenter], verb: str, *arguments: str) -> Screen:
    def label(presenter: MatchPresenter) -> str:
        emoji, pace = presenter.game_words("emoji"), times.pace_name(words, presenter.snapshot.pace)
        name = (
            presenter.place() if presenter.reader and not presenter.snapshot.is_solo else presenter.game_words("name")
        )
        return fit(words.plain("button-which", emoji=emoji, name=name, pace=pace))

    return Screen(
        words(f"which-{verb}"), [[presenter.labelled(label(presenter), verb, *arguments)] for presenter in presenters]
    )


def place_taken(presenter: MatchPresenter, game_id: str, *, other_place_is_free: bool) -> Screen:
    """A second lobby was asked for, so point to the match in play."""
    snapshot, words = presenter.snapshot, presenter.words
    rows = [[presenter.button("show-table", "table")]]
    if other_place_is_free:
        other = "live" if snapshot.pace.is_slow else "unhurried"
        rows.append([carrying(words.plain(f"button-open-{other}"), Prefix.GENERAL, "new", game_id, other)])
    return Screen(
        words("place-taken", game=presenter.game_words("name"), pace=times.pace_name(words, snapshot.pace)), rows
    )


def _is_waiting(presenter: MatchPresenter) -> bool:
    return presenter.snapshot.asked is not None and presenter.snapshot.asked == presenter.reader


def _state(presenter: MatchPresenter) -> Html:
    snapshot, words = presenter.snapshot, presenter.words
    if snapshot.status == Status.LOBBY:
        return words("lobby-open")
    if snapshot.paused:
        return words("matches-paused")
    if _is_waiting(presenter):
        return dotted(words("matches-your-turn"), presenter.deadline())
    return words("matches-their-turn", name=presenter.names.short[presenter.view.waiting or 0])
