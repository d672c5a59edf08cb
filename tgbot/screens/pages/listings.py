"""Replies that list matches."""

from collections.abc import Sequence

from locales import Html, Words
from storage.states import Status
from tgbot.matches.commands import MatchCommand, Reopen, ShowTable
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import fit, general
from tgbot.screens.kit.page_commands import OpenMatch
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Screen, dotted, lines, paragraphs
from tgbot.screens.pages.guide import openers


def my_matches(words: Words, matches: Sequence[MatchPresenter]) -> Screen:
    if not matches:
        return Screen(words("matches-none"), openers(words, private=True))
    ordered = sorted(
        matches, key=lambda one: (not one.snapshot.is_open, not one.is_asked, one.snapshot.deadline or float("inf"))
    )
    entries = [dotted(match.title(match.place()), _state(match)) for match in ordered]
    running = [match for match in ordered if match.snapshot.is_open and match.snapshot.shows_a_hand]
    rows = [[match.to_hand()._replace(style=GREEN if match.is_asked else None)] for match in running]
    rows += [[_reopen(match, is_the_only_one=len(matches) == 1)] for match in ordered if not match.snapshot.is_open]
    return Screen(paragraphs(words("matches"), lines(*entries)), rows)


def cancelled(words: Words, matches: Sequence[MatchPresenter], *, private: bool) -> Screen:
    titles = (match.title(match.place() if private else None) for match in matches)
    rows = [[_reopen(match, is_the_only_one=len(matches) == 1)] for match in matches]
    others = [[button._replace(style=None) for button in row] for row in openers(words, private=private)]
    return Screen(lines(*titles, words("can-be-reopened", count=len(matches))), [*rows, *others])


def which_match(words: Words, choices: Sequence[tuple[MatchPresenter, MatchCommand]], verb: str) -> Screen:
    def label(match: MatchPresenter) -> str:
        emoji = match.game_words("emoji")
        if match.reader:
            return match.label()
        shared = {
            "emoji": emoji,
            "name": match.number() or match.game_words("name"),
            "pace": times.pace_name(words, match.snapshot.pace),
            "state": words("not-begun" if match.snapshot.status is Status.LOBBY else "under-way"),
        }
        is_mixed = len({one.snapshot.status for one, _ in choices}) > 1
        return fit(words.plain("button-which-state" if is_mixed else "button-which", **shared))

    return Screen(words(f"which-{verb}"), [[match.answer(label(match), command)] for match, command in choices])


def seated_already(match: MatchPresenter, game_id: str, other_pace: str | None) -> Screen:
    """They asked for a second table of one pace, so point to the first, and offer the other pace."""
    words = match.words
    rows = [[match.answer(words.plain("button-show-table"), ShowTable())]]
    if other_pace:
        rows.append([general(words.plain(f"button-open-{other_pace}"), OpenMatch(game_id, other_pace))])
    return Screen(words("seated-already", game=match.game_words("name"), slow=int(match.snapshot.pace.is_slow)), rows)


def _reopen(match: MatchPresenter, *, is_the_only_one: bool) -> Button:
    words, which = match.words, match.place() if match.person else match.number() or match.game_words("name")
    named = fit(words.plain("button-reopen-which", emoji=match.game_words("emoji"), which=which))
    return match.answer(words.plain("button-undo") if is_the_only_one else named, Reopen(), GREEN)


def _state(match: MatchPresenter) -> Html:
    snapshot, words = match.snapshot, match.words
    if not snapshot.is_open:
        return words("matches-cancelled")
    if snapshot.status is Status.LOBBY:
        return words("lobby-open")
    if snapshot.paused:
        return words("matches-paused")
    if match.is_asked:
        return dotted(words("matches-your-turn"), match.deadline())
    return words("matches-their-turn", name=match.names.full[match.view.waiting or 0])
