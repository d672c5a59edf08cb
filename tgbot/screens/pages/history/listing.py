"""A person's finished matches."""

from collections.abc import Sequence

from locales import Words
from tgbot.matches.history.access import is_withheld
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import fit, page
from tgbot.screens.kit.page_commands import ListHistory, ShowHistory
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Button, Screen
from tgbot.screens.pages.guide import openers

ON_A_PAGE = 6


def finished_matches(words: Words, matches: Sequence[MatchPresenter], skip: int, now: float) -> Screen:
    """`matches` has one more than a page if there are older ones."""
    if not matches and not skip:
        return Screen(words("history-none"), openers(words, private=True))
    newer = [page(words.plain("button-newer"), ListHistory(max(0, skip - ON_A_PAGE)))] if skip else []
    older = [page(words.plain("button-older"), ListHistory(skip + ON_A_PAGE))] if matches[ON_A_PAGE:] else []
    return Screen(words("history-list"), [*([_opener(match, now)] for match in matches[:ON_A_PAGE]), newer + older])


def _opener(match: MatchPresenter, now: float) -> Button:
    snapshot, words = match.snapshot, match.words
    ended = match.calendar.local(snapshot.ended_at or 0)
    own = next((one for one in snapshot.standings if match.reader and one.seat == match.reader.seat), None)
    place = words("ordinal", place=own.place) if own and not own.is_forfeit else "–"
    label = words.plain(
        "button-past-match",
        emoji=match.game_words("emoji"),
        date=times.day_and_month(words, ended.date().isoformat()),
        time=f"{ended:%H:%M}",
        outcome="🔒" if is_withheld(snapshot, now) else place,
        place=match.place(),
    )
    return page(fit(label), ShowHistory(snapshot.id))
