"""A tournament's standings, as a picture and in words."""

from locales import Html
from storage.states import Stage
from tgbot.matches.tournaments.board import Entrant
from tgbot.pictures.spec import Ladder, Rung
from tgbot.screens.kit.screen import Rows, Screen, dotted, lines, paragraphs
from tgbot.screens.tournament.presenter import BoardPresenter


def with_the_standings(tournament: BoardPresenter, head: Html, foot: Html | None, rows: Rows) -> Screen:
    in_words = Screen(paragraphs(head, _in_words(tournament), foot), rows)
    if not tournament.board.has_pictures:
        return in_words
    return Screen(paragraphs(head, foot), rows, _ladder(tournament), lambda: in_words)


def has_points(tournament: BoardPresenter) -> bool:
    return any(one.points for one in tournament.board.entrants)


def _ladder(tournament: BoardPresenter) -> Ladder:
    board, say, is_ranked = tournament.board, tournament.words.plain, has_points(tournament)
    entrants = tournament.ranked
    if not is_ranked:
        entrants = sorted(entrants, key=lambda one: (not one.has_played, _table(tournament, one) or 0, one.number))
    rungs = tuple(
        Rung(
            rank=str(rank) if is_ranked else "",
            nameplate=tournament.nameplate(one.person.id),
            points=str(one.points),
            note=_note(tournament, one),
            goes_on=_goes_on(tournament, one),
            is_out=not one.is_in,
        )
        for rank, one in enumerate(entrants, 1)
    )
    is_settled = board.is_in_the_final or (board.is_final_next and board.stage is Stage.BREAK)
    legend = say("ladder-finalists" if is_settled else "ladder-finalists-so-far")
    return Ladder(say("ladder-heading"), rungs, legend if any(rung.goes_on for rung in rungs) else "")


def _in_words(tournament: BoardPresenter) -> Html | None:
    def line(rank: int, one: Entrant) -> Html:
        words, key = tournament.words, "standing-goes-on" if _goes_on(tournament, one) else "standing"
        place, name = words("ordinal", place=rank), tournament.name(one.person.id)
        return dotted(words(key, place=place, name=name, points=one.points), _note(tournament, one))

    ranked = enumerate(tournament.ranked, 1)
    return lines(*(line(rank, one) for rank, one in ranked)) if has_points(tournament) else None


def _goes_on(tournament: BoardPresenter, entrant: Entrant) -> bool:
    board = tournament.board
    has_earned_it = entrant.points > 0 or board.stage is Stage.BREAK or board.is_in_the_final
    return board.stage is not Stage.CANCELLED and has_earned_it and entrant.person.id in board.finalists


def _table(tournament: BoardPresenter, entrant: Entrant) -> int | None:
    """Returns the number of the table at which they are still playing."""
    tables = tournament.board.tables if tournament.board.stage is Stage.ROUND else ()
    return next((one.number for one in tables if one.is_playing and entrant.person.id in one.user_ids), None)


def _note(tournament: BoardPresenter, entrant: Entrant) -> str:
    if not entrant.is_in:
        return tournament.words.plain("ladder-out")
    number = _table(tournament, entrant)
    if number is None and entrant.gave_up_title:
        return tournament.words.plain("ladder-no-title")
    return "" if number is None else tournament.words.plain("ladder-playing", number=number)
