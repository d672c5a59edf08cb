"""The one message a day, for whoever prefers it to a ring for each turn."""

from collections.abc import Sequence
from math import inf

from tgbot.screens.kit import times
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Screen, lines, paragraphs

MOST_WITH_A_DEADLINE_SHOWN = 5  # The rest have only their button.


def digest(matches: Sequence[MatchPresenter], now: float) -> Screen:
    """It bears its date, and so stays true when some of them have been played."""
    ordered = sorted(matches, key=lambda match: match.snapshot.deadline or inf)
    words, shown = ordered[0].words, ordered[:MOST_WITH_A_DEADLINE_SHOWN]
    text = paragraphs(
        words("digest", day=times.day(words, now, ordered[0].calendar, in_full=True), count=len(ordered)),
        *(lines(match.title(match.place()), match.deadline() or words("digest-no-deadline")) for match in shown),
        words("digest-more", count=len(ordered) - len(shown)) if len(ordered) > len(shown) else None,
    )
    rows = [[match.to_hand()._replace(style=GREEN if match is ordered[0] else None)] for match in ordered]
    return Screen(text, rows)
