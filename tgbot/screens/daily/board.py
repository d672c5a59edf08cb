"""Today's deals, and how the people of one's groups have done."""

from collections.abc import Sequence

from locales import Html, Words
from storage.states import Status
from tgbot.matches.daily.boards import Board, Entry
from tgbot.screens import times
from tgbot.screens.buttons import clip, fit, general, page, private_link
from tgbot.screens.daily import parts
from tgbot.screens.daily.commands import PlayDaily, ShowDailyBoard
from tgbot.screens.guide import game_label
from tgbot.screens.history.commands import ShowHistory
from tgbot.screens.names import isolated
from tgbot.screens.screen import GREEN, Button, Rows, Screen, dotted, lines, paragraphs

SHOWN_IN_A_GROUP, SHOWN_IN_PRIVATE = 8, 4
NAME_ROOM = 14


def group_board(words: Words, username: str, day: str, boards: Sequence[Board]) -> Screen:
    def section(board: Board) -> Html:
        places = [_entry(words, board, entry) for entry in board.entries[:SHOWN_IN_A_GROUP]]
        more = len(board.entries) - len(places)
        return lines(_heading(words, board), *places or [words("daily-nobody")], _more(words, more))

    links = [
        [Button(parts.play_label(words, one.game.id), url=private_link(username, f"daily_{one.game.id}"), style=GREEN)]
        for one in boards
    ]
    refresh = page(words.plain("button-daily-refresh"), ShowDailyBoard())
    return Screen(_text(words, day, [section(board) for board in boards], None), [*links, [refresh]])


def own_board(words: Words, username: str, day: str, boards: Sequence[Board], user_id: int, streak: int) -> Screen:
    def section(board: Board) -> Html:
        shown = [one for at, one in enumerate(board.entries) if at < SHOWN_IN_PRIVATE or one.user_id == user_id]
        places = [_entry(words, board, entry, is_own=entry.user_id == user_id) for entry in shown]
        own, state = board.own, "daily-to-play" if board.status is None else "daily-begun"
        par = words("daily-par", result=parts.outcome(words, board.game.id, own.par)) if own and own.par else None
        note = None if own else words("daily-unscored" if _is_over(board) else state)
        return lines(_heading(words, board), *places, _more(words, len(board.entries) - len(shown)), par, note)

    has_company = any(entry.user_id != user_id for board in boards for entry in board.entries)
    footer = lines(parts.streak(words, streak), None if has_company else words("daily-bring-friends"))
    rows = [row for board in boards for row in _rows(words, username, day, board)]
    yesterdays = [
        general(words.plain("button-daily-yesterday", emoji=words(f"{one.game.id}-emoji")), ShowHistory(one.yesterday))
        for one in boards
        if one.yesterday
    ]
    return Screen(_text(words, day, [section(board) for board in boards], footer), [*rows, yesterdays])


def _text(words: Words, day: str, sections: Sequence[Html], footer: Html | None) -> Html:
    ends = words("daily-ends", when=parts.end_of(words, day))
    return paragraphs(words("daily-heading", date=times.day_and_month(words, day)), *sections, lines(footer, ends))


def _rows(words: Words, username: str, day: str, board: Board) -> Rows:
    if not _is_over(board):
        return [[general(fit(parts.play_label(words, board.game.id)), PlayDaily(board.game.id), GREEN)]]
    if board.own is None:
        return []
    share, copy = parts.sharing(words, username, board.game.id, day, board.own)
    return [[share._replace(label=f"{words.plain(f'{board.game.id}-emoji')} {share.label.partition(' ')[2]}"), copy]]


def _is_over(board: Board) -> bool:
    return board.status in (Status.FINISHED, Status.SET_ASIDE)


def _heading(words: Words, board: Board) -> Html:
    return words("heading", text=game_label(words, board.game.id))


def _entry(words: Words, board: Board, entry: Entry, *, is_own: bool = False) -> Html:
    name = words("you") if is_own else isolated(clip(entry.name, NAME_ROOM)) or words("anonymous")
    place = words("ranking-place", number=entry.rank, name=name)
    return dotted(place, parts.outcome(words, board.game.id, entry.result))


def _more(words: Words, count: int) -> Html | None:
    return words("daily-more", count=count) if count else None
