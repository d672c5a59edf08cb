"""The record by level."""

from collections.abc import Sequence

from locales import Html, Words
from tgbot.matches.coaching import tallies
from tgbot.matches.results.progress import LevelTally
from tgbot.screens.kit.buttons import general
from tgbot.screens.kit.page_commands import PlayLevel
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, dotted, lines


def tally_line(words: Words, tally: LevelTally) -> Html:
    figures = words("ranking-tally", wins=tally.wins + tally.hinted_wins, matches=tally.matches)
    hinted = words("level-hinted-wins", count=tally.hinted_wins) if tally.hinted_wins else None
    return dotted(words("level-tally", level=words(f"level-{tally.level}"), tally=figures), hinted)


def by_level(words: Words, record: Sequence[LevelTally]) -> Html:
    return lines(*(tally_line(words, tally) for tally in record))


def next_level(match: MatchPresenter, tally: LevelTally) -> list[Button]:
    """It is earned by a win without hints."""
    snapshot, level = match.snapshot, tallies.level_above(tally.level)
    if level is None or snapshot.hints_taken or not tallies.is_won(snapshot):
        return []
    label = match.words.plain("button-next-level", level=match.words(f"level-{level}"))
    return [general(label, PlayLevel(snapshot.game.id, level), GREEN)]
