"""The one message that a tournament keeps in its group, from the sign-up to the champion."""

from typing import assert_never

from engine.registry import GAMES
from locales import Html, join
from storage.states import Stage
from tgbot.matches.coaching.tutorials import is_taught
from tgbot.matches.tournaments import points
from tgbot.matches.tournaments.board import Board, Entrant, Table
from tgbot.matches.tournaments.hosting import Term
from tgbot.pictures.spec import Place, Podium
from tgbot.screens.kit.buttons import general, private_link
from tgbot.screens.kit.page_commands import ShowRanking
from tgbot.screens.kit.screen import BLUE, CAPTION_UNITS, GREEN, MESSAGE_UNITS, Button, Screen, fits, lines, paragraphs
from tgbot.screens.kit.tournament_commands import (
    ChangeTerm,
    DealRound,
    JoinTournament,
    LeaveTournament,
    OpenTournament,
    ShowHosting,
)
from tgbot.screens.match import ways_to_touch
from tgbot.screens.tournament.presenter import BoardPresenter
from tgbot.screens.tournament.standings import has_points, with_the_standings


def board_screen(board: Board, username: str) -> Screen:
    """Names are shortened only if Telegram would otherwise refuse the message."""
    screen = _screen(BoardPresenter(board, username))
    if fits(screen.without_picture().text, MESSAGE_UNITS):
        return screen
    return _screen(BoardPresenter(board, username, is_brief=True))


def _screen(tournament: BoardPresenter) -> Screen:
    board = tournament.board
    match board.stage:
        case Stage.SIGN_UP:
            return _sign_up(tournament)
        case Stage.ROUND:
            return _round(tournament)
        case Stage.BREAK:
            return _break(tournament)
        case Stage.FINISHED:
            return _champion(tournament)
        case Stage.CANCELLED:
            return _cancelled(tournament)
        case _:
            assert_never(board.stage)


def _sign_up(tournament: BoardPresenter) -> Screen:
    board, words = tournament.board, tournament.words
    people, host = [one.person.id for one in tournament.signed_up], tournament.name(board.host_id)
    if board.missing:
        step = words("tournament-missing", count=board.missing)
    else:
        step = words("tournament-full" if len(people) >= board.capacity else "tournament-ready", name=host)
    scoring = words("tournament-scoring", points=points.FOR_A_WIN)
    text = paragraphs(
        lines(tournament.title(), tournament.terms()),
        join(" ", (scoring, words("tournament-tie-break"))),
        lines(
            words("tournament-signed-up", count=len(people), most=board.capacity, names=tournament.names(people)),
            step,
            _closed_chats(tournament),
        ),
    )
    subject, label = ("tutorial", "button-tutorial") if is_taught(board.game.id) else ("rules", "button-rules")
    learn = Button(words.plain(label), url=private_link(tournament.username, f"{subject}_{board.game.id}"))
    rows = [
        _join_and_leave(tournament, BLUE if board.missing else None),
        [general(words.plain("button-start-tournament"), DealRound(board.id, 0), None if board.missing else GREEN)],
        _open_private(tournament),
        _other_games(tournament) if len(people) == 1 else [],
        [learn, _options(tournament)],
    ]
    return Screen(text, rows)


def _round(tournament: BoardPresenter) -> Screen:
    board, words = tournament.board, tournament.words
    title = tournament.title(tournament.round_name())
    if board.is_in_the_final:
        final = board.tables[0].match_id
        watch = ways_to_touch.link(
            words.plain("button-watch-final"), board.game.id, final, board.touch_address, tournament.username
        )
        rows = [[button._replace(style=BLUE) for button in watch], [_options(tournament)]]
        return with_the_standings(
            tournament, title, words("tournament-final-decides", names=tournament.names(board.finalists)), rows
        )
    head = lines(title, *(_table(tournament, table) for table in board.tables))
    after = words("tournament-then-final" if board.is_final_next else "tournament-then-round", number=board.round + 1)
    hurry = words("tournament-may-hurry", name=tournament.name(board.host_id))
    rows = [[*_join_and_leave(tournament), _options(tournament)]]
    return with_the_standings(tournament, head, lines(_comings_and_goings(tournament), after, hurry), rows)


def _break(tournament: BoardPresenter) -> Screen:
    board, words = tournament.board, tournament.words
    head = lines(
        tournament.title(),
        words("tournament-round-over", number=board.round, rounds=board.rounds),
        *(_table(tournament, table) for table in board.tables if table.was_cut_short),
        _who_goes_on(tournament),
    )
    label = words.plain("button-deal-final" if board.is_final_next else "button-deal-round", number=board.round + 1)
    if board.missing:
        step = words("tournament-too-few-left")
    elif board.deals_itself:
        step = words("tournament-dealing")
    else:
        step = words(
            "tournament-host-deals", name=tournament.mention(board.host_id), button=label, time=tournament.patience()
        )
    deal = [] if board.missing or board.deals_itself else [general(label, DealRound(board.id, board.round), GREEN)]
    rows = [deal, [*_join_and_leave(tournament), _options(tournament)]]
    return with_the_standings(tournament, head, lines(_comings_and_goings(tournament), step), rows)


def _champion(tournament: BoardPresenter) -> Screen:
    board, words = tournament.board, tournament.words
    champion, *beaten = board.finalists
    others = [
        words("tournament-place", place=words("ordinal", place=place), name=tournament.name(one.person.id))
        for place, one in enumerate(
            (one for one in tournament.ranked if one.person.id not in board.finalists), len(beaten) + 2
        )
    ]
    head = lines(
        words("tournament-champion", name=tournament.name(champion), game=tournament.game_words("name")),
        words("tournament-champion-beat", names=tournament.names(beaten)),
    )
    text = paragraphs(head, words("tournament-others", places=join(", ", others)) if others else None)
    rows = [[_another(tournament), general(words.plain("button-ranking"), ShowRanking())]]
    if not board.has_pictures:
        return Screen(text, rows)
    places = tuple(
        Place(rank, tournament.nameplate(user_id), words.plain("podium-champion" if rank == 1 else "podium-finalist"))
        for rank, user_id in enumerate(board.finalists, 1)
    )
    heading = words.plain("podium-tournament", game=words.plain(f"{board.game.id}-name"))
    picture = Podium(heading, places, in_a_group=True, celebrates=True)
    return Screen(text if fits(text, CAPTION_UNITS) else head, rows, picture, lambda: Screen(text, rows))


def _cancelled(tournament: BoardPresenter) -> Screen:
    board, words = tournament.board, tournament.words
    is_playing = any(table.is_playing for table in board.tables)
    head = lines(
        tournament.title(),
        words(f"tournament-{board.ending}"),
        words("tournament-tables-go-on") if is_playing else None,
    )
    rows = [[_another(tournament)]]
    return with_the_standings(tournament, head, None, rows) if has_points(tournament) else Screen(head, rows)


def _table(tournament: BoardPresenter, table: Table) -> Html:
    state = "playing" if table.is_playing else "cut-short" if table.was_cut_short else "over"
    listed = [one.person.id for one in tournament.ranked if one.person.id in table.user_ids]
    name = tournament.words("tournament-table", number=table.number)
    names = tournament.names([user_id for user_id in table.user_ids if user_id in listed] or table.user_ids)
    return tournament.words(f"tournament-table-{state}", table=name, names=names)


def _who_goes_on(tournament: BoardPresenter) -> Html | None:
    """Names the finalists, and repeats the tie-break if it is what kept somebody out."""
    board, words = tournament.board, tournament.words
    if not board.is_final_next or board.missing:
        return None
    least = min(one.points for one in board.entrants if one.person.id in board.finalists)
    able = (one for one in board.entrants if one.is_in and one.has_played and not one.gave_up_title)
    tied = [one.person.id for one in able if one.points == least and one.person.id not in board.finalists]
    tie = words("tournament-lost-tie", count=len(tied), names=tournament.names(tied)) if tied else None
    finalists = words("tournament-finalists", names=tournament.names(board.finalists))
    return lines(finalists, join(" ", (tie, words("tournament-tie-break"))) if tie else None)


def _comings_and_goings(tournament: BoardPresenter) -> Html:
    board, entrants = tournament.board, tournament.signed_up
    seated = {user_id for table in board.tables for user_id in table.user_ids}
    may_return = board.missing or not (board.is_final_next and board.stage is Stage.BREAK)
    barred = [one for one in entrants if one.is_in and one.gave_up_title and board.is_final_next]
    groups = {
        "no-title": [one for one in barred if not one.is_only_suspected],
        "suspected": [one for one in barred if one.is_only_suspected],
        "waiting": [one for one in entrants if one.is_in and one.person.id not in seated and not board.is_final_next],
        "out": [one for one in entrants if not one.is_in and not one.was_removed and may_return],
    }

    def told(key: str, some: list[Entrant]) -> Html:
        names = tournament.names(one.person.id for one in some)
        return tournament.words(f"tournament-{key}", count=len(some), names=names, number=board.round + 1)

    return lines(*(told(key, some) for key, some in groups.items() if some))


def _closed_chats(tournament: BoardPresenter) -> Html | None:
    closed = [one.person.id for one in tournament.signed_up if not one.person.reachable]
    return (
        tournament.words("tournament-open-private", count=len(closed), names=tournament.names(closed))
        if closed
        else None
    )


def _open_private(tournament: BoardPresenter) -> list[Button]:
    link = Button(tournament.words.plain("button-open-private"), url=private_link(tournament.username, "hello"))
    return [] if all(one.person.reachable for one in tournament.signed_up) else [link]


def _join_and_leave(tournament: BoardPresenter, style: str | None = None) -> list[Button]:
    board, say = tournament.board, tournament.words.plain
    may_anyone_join = not board.is_final_next or any(not one.is_in and not one.was_removed for one in board.entrants)
    joining = [general(say("button-join"), JoinTournament(board.id), style)] if may_anyone_join else []
    return [*joining, general(say("button-leave"), LeaveTournament(board.id))]


def _other_games(tournament: BoardPresenter) -> list[Button]:
    board, say = tournament.board, tournament.words.plain
    return [
        general(say("button-switch-game", game=say(f"{game}-name")), ChangeTerm(board.id, Term.GAME.value, game))
        for game in GAMES
        if game != board.game.id
    ]


def _options(tournament: BoardPresenter) -> Button:
    return general(tournament.words.plain("button-options"), ShowHosting(tournament.board.id))


def _another(tournament: BoardPresenter) -> Button:
    return general(tournament.words.plain("button-new-tournament"), OpenTournament(tournament.board.game.id))
