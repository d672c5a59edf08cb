"""A person's finished matches."""

from collections.abc import Sequence

from locales import Words
from tgbot.matches.history.access import is_withheld
from tgbot.matches.history.listing import PastMatch
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import fit, page
from tgbot.screens.kit.names import names_of, sitter
from tgbot.screens.kit.page_commands import ListHistory, ShowHistory
from tgbot.screens.kit.places import Whereabouts, place
from tgbot.screens.kit.screen import Button, Screen
from tgbot.screens.pages.guide import openers

ON_A_PAGE = 6


def finished_matches(words: Words, matches: Sequence[PastMatch], skip: int, now: float) -> Screen:
    """`matches` has one more than a page if there are older ones."""
    if not matches and not skip:
        return Screen(words("history-none"), openers(words, private=True))
    newer = [page(words.plain("button-newer"), ListHistory(max(0, skip - ON_A_PAGE)))] if skip else []
    older = [page(words.plain("button-older"), ListHistory(skip + ON_A_PAGE))] if matches[ON_A_PAGE:] else []
    return Screen(
        words("history-list"), [*([_opener(words, match, now)] for match in matches[:ON_A_PAGE]), newer + older]
    )


def _opener(words: Words, match: PastMatch, now: float) -> Button:
    ended = match.calendar.local(match.ended_at)
    outcome = words("ordinal", place=match.place) if match.place else "–"
    label = words.plain(
        "button-past-match",
        emoji=words(f"{match.game}-emoji"),
        date=times.day_and_month(words, ended.date().isoformat()),
        time=f"{ended:%H:%M}",
        outcome="🔒" if is_withheld(match.day, now) else outcome,
        place=place(words, _whereabouts(words, match)),
    )
    return page(fit(label), ShowHistory(match.id))


def _whereabouts(words: Words, match: PastMatch) -> Whereabouts:
    names = names_of(words, tuple(sitter(one.person, one.persona) for one in match.players)).full
    others = [names[seat] for seat, one in enumerate(match.players) if one.person and seat != match.seat]
    levels = [one.level for one in match.players if one.level]
    return Whereabouts(match.purpose, match.day, match.venue, match.title, match.number, match.pace, levels, others)
