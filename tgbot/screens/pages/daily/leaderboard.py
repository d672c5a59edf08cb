"""Today's deals, and how the people of one's groups have done."""

from collections.abc import Sequence

from locales import Html, Words
from storage.states import Status
from tgbot.matches.daily.leaderboards import Entry, Leaderboard
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import fit, game_label, general, page, private_link
from tgbot.screens.kit.names import isolated, usual_name
from tgbot.screens.kit.page_commands import PlayDaily, ShowHistory, ShowLeaderboard
from tgbot.screens.kit.screen import GREEN, Button, Rows, Screen, dotted, lines, paragraphs
from tgbot.screens.pages.daily import parts


def group_leaderboard(words: Words, username: str, day: str, leaderboards: Sequence[Leaderboard]) -> Screen:
    def section(leaderboard: Leaderboard) -> Html:
        places = [_entry(words, leaderboard, entry) for entry in leaderboard.entries]
        return lines(_heading(words, leaderboard), *places or [words("daily-nobody")], _more(words, leaderboard.more))

    links = [
        [Button(parts.play_label(words, one.game.id), url=private_link(username, f"daily_{one.game.id}"), style=GREEN)]
        for one in leaderboards
    ]
    refresh = page(words.plain("button-daily-refresh"), ShowLeaderboard())
    return Screen(_text(words, day, [section(leaderboard) for leaderboard in leaderboards], None), [*links, [refresh]])


def own_leaderboard(
    words: Words, username: str, day: str, leaderboards: Sequence[Leaderboard], user_id: int, streak: int
) -> Screen:
    def section(leaderboard: Leaderboard) -> Html:
        places = [_entry(words, leaderboard, one, is_own=one.user_id == user_id) for one in leaderboard.entries]
        own, state = leaderboard.own, "daily-to-play" if leaderboard.status is None else "daily-begun"
        par = words("daily-par", result=parts.outcome(words, leaderboard.game.id, own.par)) if own and own.par else None
        note = None if own else words("daily-unscored" if _is_over(leaderboard) else state)
        return lines(_heading(words, leaderboard), *places, _more(words, leaderboard.more), par, note)

    has_company = any(entry.user_id != user_id for leaderboard in leaderboards for entry in leaderboard.entries)
    footer = lines(parts.streak(words, streak), None if has_company else words("daily-bring-friends"))
    rows = [row for leaderboard in leaderboards for row in _rows(words, username, day, leaderboard)]
    yesterdays = [
        general(words.plain("button-daily-yesterday", emoji=words(f"{one.game.id}-emoji")), ShowHistory(one.yesterday))
        for one in leaderboards
        if one.yesterday
    ]
    return Screen(
        _text(words, day, [section(leaderboard) for leaderboard in leaderboards], footer), [*rows, yesterdays]
    )


def _text(words: Words, day: str, sections: Sequence[Html], footer: Html | None) -> Html:
    ends = words("daily-ends", when=parts.end_of(words, day))
    return paragraphs(words("daily-heading", date=times.day_and_month(words, day)), *sections, lines(footer, ends))


def _rows(words: Words, username: str, day: str, leaderboard: Leaderboard) -> Rows:
    if not _is_over(leaderboard):
        return [[general(fit(parts.play_label(words, leaderboard.game.id)), PlayDaily(leaderboard.game.id), GREEN)]]
    if leaderboard.own is None:
        return []
    share, copy = parts.sharing(words, username, leaderboard.game.id, day, leaderboard.own)
    return [
        [share._replace(label=f"{words.plain(f'{leaderboard.game.id}-emoji')} {share.label.partition(' ')[2]}"), copy]
    ]


def _is_over(leaderboard: Leaderboard) -> bool:
    return leaderboard.status in (Status.FINISHED, Status.SET_ASIDE)


def _heading(words: Words, leaderboard: Leaderboard) -> Html:
    return words("heading", text=game_label(words, leaderboard.game.id))


def _entry(words: Words, leaderboard: Leaderboard, entry: Entry, *, is_own: bool = False) -> Html:
    name = words("you") if is_own else isolated(usual_name(entry.name)) or words("anonymous")
    place = words("ranking-place", number=entry.rank, name=name)
    return dotted(place, parts.outcome(words, leaderboard.game.id, entry.result))


def _more(words: Words, count: int) -> Html | None:
    return words("daily-more", count=count) if count else None
