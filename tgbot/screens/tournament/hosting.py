"""The pages on which a host sets a tournament up, cuts a table short, or cancels it all."""

from collections.abc import Iterable, Sequence

from engine.registry import GAMES
from locales import Html
from storage.states import Stage
from tgbot.matches.opening.options import MOST_ROUNDS
from tgbot.matches.pace import PACES
from tgbot.matches.tournaments import points
from tgbot.matches.tournaments.board import Table
from tgbot.matches.tournaments.hosting import Term
from tgbot.screens.kit.buttons import GROUP_ROW_WIDTH, chosen, pack, page, ticked
from tgbot.screens.kit.screen import GREEN, RED, Button, Screen, lines, paragraphs
from tgbot.screens.kit.tournament_commands import CancelTournament, ChangeTerm, CloseHosting, EndTable, ShowHosting
from tgbot.screens.match import lobby_menus, menus
from tgbot.screens.tournament.presenter import BoardPresenter

END, CANCEL = "end", "cancel"


def terms(tournament: BoardPresenter) -> Screen:
    board, words = tournament.board, tournament.words
    offered = [term for term in Term if term is not Term.MODE or board.game.modes]
    openers = [page(words.plain(f"button-term-{term}"), ShowHosting(board.id, term.value)) for term in offered]
    text = paragraphs(lines(tournament.title(), tournament.terms()), words("hosting-what-to-change"))
    done = page(words.plain("button-done"), CloseHosting(board.id), GREEN)
    return Screen(text, [*_packed(openers, most=3), [_cancel(tournament)], [done]])


def term_page(tournament: BoardPresenter, term: Term) -> Screen:
    board, words = tournament.board, tournament.words

    def choices(labels: Iterable[tuple[str, str]], current: str | None) -> list[Button]:
        return [
            page(chosen(words, label, on=value == current), ChangeTerm(board.id, term.value, value))
            for value, label in labels
        ]

    def switch(mode: str) -> Button:
        on = mode in board.modes
        label = ticked(words, tournament.game_words(f"mode-{mode}"), on=on)
        return page(label, ChangeTerm(board.id, term.value, f"-{mode}" if on else mode))

    text: Html = words(f"hosting-{term}")
    match term:
        case Term.GAME:
            rows = _packed(choices(((game, words(f"{game}-name")) for game in GAMES), board.game.id))
        case Term.MODE:
            text = lines(text, lobby_menus.mode_hints(words, board.game))
            switches = list(map(switch, board.game.modes))
            rows = [switches[at : at + 2] for at in range(0, len(switches), 2)]
        case Term.PACE:
            text = lines(text, menus.pace_hints(words, with_answers=bool(board.game.concession)))
            rows = _packed(choices(((name, words(f"pace-{name}")) for name in PACES), board.pace.name))
        case Term.SEATS:
            rows = [choices(((str(size), str(size)) for size in board.game.table_sizes), str(board.seats))]
        case Term.ROUNDS:
            counts = (str(count + 1) for count in range(MOST_ROUNDS))
            rows = _packed(choices(((count, count) for count in counts), str(board.rounds)), most=4)
    return Screen(text, [*rows, [_back(tournament)]])


def under_way(tournament: BoardPresenter, tables: Sequence[Table]) -> Screen:
    """`tables` are those that whoever asked may cut short."""
    board, words = tournament.board, tournament.words
    enders = [page(_ending(tournament, table), ShowHosting(board.id, END, table.match_id)) for table in tables]
    text = paragraphs(
        tournament.title(), words("hosting-slow-table") if tables else None, words("hosting-someone-rude")
    )
    cancel = [] if board.is_in_the_final else [_cancel(tournament)]
    return Screen(text, [*_packed(enders), cancel, [page(words.plain("button-close"), CloseHosting(board.id))]])


def end_for_sure(tournament: BoardPresenter, table: Table, *, is_their_own: bool) -> Screen:
    board, words = tournament.board, tournament.words
    own = words("hosting-own-final" if board.is_in_the_final else "hosting-own-table", points=points.AVERAGE)
    question = words("hosting-end-for-sure", names=tournament.names(table.user_ids))
    end = page(_ending(tournament, table), EndTable(board.id, table.match_id), RED)
    return Screen(paragraphs(question, own if is_their_own else None), [[end], [_back(tournament)]])


def cancel_for_sure(tournament: BoardPresenter) -> Screen:
    board, words = tournament.board, tournament.words
    going_on = words("tournament-tables-go-on") if board.stage is Stage.ROUND else None
    cancel = page(words.plain("button-cancel-tournament"), CancelTournament(board.id), RED)
    return Screen(lines(words("hosting-cancel-for-sure"), going_on), [[cancel], [_back(tournament)]])


def _ending(tournament: BoardPresenter, table: Table) -> str:
    key = "button-end-final" if tournament.board.is_in_the_final else "button-end-table"
    return tournament.words.plain(key, number=table.number)


def _cancel(tournament: BoardPresenter) -> Button:
    return page(tournament.words.plain("button-cancel-tournament"), ShowHosting(tournament.board.id, CANCEL))


def _back(tournament: BoardPresenter) -> Button:
    return page(tournament.words.plain("button-back"), ShowHosting(tournament.board.id))


def _packed(buttons: Iterable[Button], most: int = 2) -> list[list[Button]]:
    return pack(buttons, most, GROUP_ROW_WIDTH)
