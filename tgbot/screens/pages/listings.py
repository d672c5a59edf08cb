"""Replies that list matches."""

from collections.abc import Sequence

from locales import Html, Words
from storage.states import Status
from tgbot.matches.commands import Kick, MatchCommand, ShowTable
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import fit, general, pack
from tgbot.screens.kit.page_commands import OpenMatch
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Screen, dotted, lines, paragraphs
from tgbot.screens.pages.guide import openers


def my_matches(words: Words, matches: Sequence[MatchPresenter]) -> Screen:
    if not matches:
        return Screen(words("matches-none"), openers(words, private=True))
    ordered = sorted(matches, key=lambda match: (not match.is_asked, match.snapshot.deadline or float("inf")))
    entries = [dotted(match.title(match.place()), _state(match)) for match in ordered]
    running = [match for match in ordered if match.snapshot.shows_a_hand]
    rows = [[match.to_hand()._replace(style=GREEN if match.is_asked else None)] for match in running]
    return Screen(paragraphs(words("matches"), lines(*entries)), rows)


def which_match(words: Words, matches: Sequence[MatchPresenter], verb: str, command: MatchCommand) -> Screen:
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
        is_mixed = len({one.snapshot.status for one in matches}) > 1
        return fit(words.plain("button-which-state" if is_mixed else "button-which", **shared))

    return Screen(words(f"which-{verb}"), [[match.answer(label(match), command)] for match in matches])


def whom_to_kick(words: Words, choices: Sequence[tuple[MatchPresenter, int]]) -> Screen:
    labelled = [(match, words.plain("button-remove", name=match.name_of(who)), who) for match, who in choices]
    return Screen(words("which-kick"), pack((match.answer(label, Kick(who)) for match, label, who in labelled), most=2))


def seated_already(match: MatchPresenter, game_id: str, other_pace: str | None) -> Screen:
    """They asked for a second table of one pace, so point to the first, and offer the other pace."""
    words = match.words
    rows = [[match.answer(words.plain("button-show-table"), ShowTable())]]
    if other_pace:
        rows.append([general(words.plain(f"button-open-{other_pace}"), OpenMatch(game_id, other_pace))])
    return Screen(words("seated-already", game=match.game_words("name"), slow=int(match.snapshot.pace.is_slow)), rows)


def _state(match: MatchPresenter) -> Html:
    snapshot, words = match.snapshot, match.words
    if snapshot.status is Status.LOBBY:
        return words("lobby-open")
    if snapshot.paused:
        return words("matches-paused")
    if match.is_asked:
        return dotted(words("matches-your-turn"), match.deadline())
    return words("matches-their-turn", name=match.names.full[match.view.waiting or 0])
