"""What people may ask of a tournament, and who may ask it."""

import secrets
from collections.abc import Iterable
from enum import StrEnum
from typing import assert_never

from engine.core import PAIR, Game
from engine.registry import GAMES
from storage.states import Ending, Presence, Stage, Status, VenueKind
from storage.tables import ChatRow, PersonRow, SittingRow, TournamentRow
from tgbot.matches import journal
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.context import Context
from tgbot.matches.daily import members
from tgbot.matches.match import Match
from tgbot.matches.opening import group_tables
from tgbot.matches.opening.options import MOST_ROUNDS, Choices
from tgbot.matches.pace import DAY, MINUTE, PACES, Pace
from tgbot.matches.refusal import NeedsAdmin, Refusal, Why
from tgbot.matches.settings.values import one_of
from tgbot.matches.surfaces.requests import SUMMONS_APART
from tgbot.matches.tournaments import rounds
from tgbot.matches.tournaments.tournament import Tournament
from tgbot.matches.venues import Address, usual_pace

USUAL_SEATS, USUAL_ROUNDS = 4, 2
# After this long, any entrant may do what the others are waiting for the host to do.
LIVE_PATIENCE, SLOW_PATIENCE = 10 * MINUTE, 2 * DAY


class Term(StrEnum):
    """Something that the host may change before the first deal."""

    GAME = "game"
    MODE = "mode"
    PACE = "pace"
    SEATS = "seats"
    ROUNDS = "rounds"


def patience(pace: Pace) -> int:
    return SLOW_PATIENCE if pace.is_slow else LIVE_PATIENCE


def open_tournament(
    ctx: Context, chat: ChatRow, address: Address, host: PersonRow, game: Game, choices: Choices
) -> None:
    if choices.levels:
        raise Refusal(Why.TOURNAMENT_NO_COMPUTERS)
    group_tables.expect_room(ctx, address)
    pace, thread = choices.pace or usual_pace(chat, VenueKind.GROUP), address.thread
    row = TournamentRow(
        id=secrets.token_hex(5),
        chat_id=chat.id,
        host_id=host.id,
        game=game.id,
        turn_seconds=pace.turn,
        answer_seconds=pace.answer,
        is_clock_typed=choices.is_clock_typed,
        seats=PAIR if choices.is_for_two else choices.seats or _usual_seats(game),
        rounds=choices.rounds or USUAL_ROUNDS,
        stage_began_at=ctx.now,
    )
    if thread:
        row.thread_id, row.thread_kind = thread.id, thread.kind
    tournament = ctx.tournament(ctx.tx.add_parent(row).id)
    join(ctx, tournament, host)
    modes = choices.modes or (() if choices.is_plain else chat.usual_modes.get(game.id) or _usual_modes(game))
    tournament.set_terms(game, {*modes, *(game.slow_modes if pace.is_slow else ())}, pace)
    tournament.repost(rings=True)


def capacity(ctx: Context, tournament: Tournament) -> int:
    return tournament.row.seats * max(1, group_tables.tables_left_for_a_tournament(ctx, tournament.address))


def join(ctx: Context, tournament: Tournament, person: PersonRow) -> None:
    """Someone who comes back while their table is still playing takes their seat back too."""
    tournament.expect_open()
    members.expect_welcome(ctx.tx, tournament.row.chat_id, person.id)
    if (table := table_of(ctx, tournament, person.id)) and table.seats.of(person.id).presence is not Presence.HERE:
        if (entrant := tournament.entrant(person.id)) and entrant.was_removed:
            raise Refusal(Why.TOURNAMENT_REMOVED)
        group_tables.free_from_other_live_tables(ctx, table, person.id)
        table.absences.come_back(person.id)
        return
    tournament.sign_up(person.id)
    if not tournament.has_only_the_final_left and len(tournament.people()) > (most := capacity(ctx, tournament)):
        raise Refusal(Why.TOURNAMENT_FULL, limit=most)
    ctx.newly_seated.add(person.id)


def leave(ctx: Context, tournament: Tournament, user_id: int) -> None:
    tournament.expect_open()
    if not tournament.includes(user_id):
        raise Refusal(Why.TOURNAMENT_NOT_IN)
    if table := table_of(ctx, tournament, user_id):
        table.absences.leave(user_id)
    tournament.note_presence(user_id, is_in=False)


def table_of(ctx: Context, tournament: Tournament, user_id: int | None) -> Match | None:
    """A seat that somebody was removed from is no longer theirs, even once they are let back in."""
    tables = _running(ctx, (one for one in tournament.playing() if one.user_id == user_id))
    return next((table for table in tables if not table.journal.has_removed(user_id)), None)


def tables_playing(ctx: Context, tournament: Tournament) -> list[Match]:
    return _running(ctx, tournament.playing())


def deal(ctx: Context, tournament: Tournament, actor: Actor, after_round: int) -> None:
    """`after_round` is the round that the button showed, so that an old button deals nothing."""
    tournament.expect_open()
    if tournament.stage is not Stage.ROUND:
        if after_round != tournament.row.round:
            raise Refusal(Why.TOO_LATE)
        has_waited = ctx.now - tournament.row.stage_began_at >= patience(tournament.pace)
        if not (tournament.stage is Stage.BREAK and has_waited and tournament.includes(actor.user_id)):
            expect_host(ctx, tournament, actor)
    rounds.deal(ctx, tournament, actor.user_id or tournament.row.host_id)


def tables_to_end(ctx: Context, tournament: Tournament, actor: Actor) -> list[Match]:
    """Returns the tables that this person may cut short. For anyone but the host, those have long been paused."""
    tournament.expect_open()
    tables = tables_playing(ctx, tournament)

    def is_forsaken(match: Match) -> bool:
        paused = match.journal.latest(journal.Paused) if match.paused else None
        return paused is not None and ctx.now - paused.written_at >= patience(tournament.pace)

    if actor.user_id != tournament.row.host_id and not actor.is_admin:
        tables = list(filter(is_forsaken, tables)) if tournament.includes(actor.user_id) else []
        if not tables:
            expect_host(ctx, tournament, actor)
    return tables


def table_to_end(ctx: Context, tournament: Tournament, actor: Actor, match_id: str) -> Match:
    if all(one.match_id != match_id for one in tournament.playing()):
        raise Refusal(Why.MATCH_OVER)
    if ctx.match(match_id) not in tables_to_end(ctx, tournament, actor):
        expect_host(ctx, tournament, actor)
    return ctx.match(match_id)


def end_table(ctx: Context, tournament: Tournament, actor: Actor, match_id: str) -> None:
    table_to_end(ctx, tournament, actor, match_id).cancel(actor.known_id)
    tournament.repost()


def cancel(ctx: Context, tournament: Tournament, actor: Actor) -> None:
    """Tables that are playing go on as matches of their own, so that no loss can be wiped out this way."""
    tournament.expect_open()
    expect_host(ctx, tournament, actor)
    if tournament.has_dealt_the_final:  # A host who is losing it could otherwise deny the winner their title.
        raise Refusal(Why.TOURNAMENT_FINAL_ON)
    tournament.cancel(Ending.CANCELLED)
    for match in tables_playing(ctx, tournament):
        match.leave_tournament()


def summon_board(ctx: Context, tournament: Tournament) -> None:
    """Anybody may ask for the board, so it is not sent again too often."""
    if not 0 <= ctx.now - tournament.row.reposted_at < SUMMONS_APART:
        tournament.repost()


def change(ctx: Context, tournament: Tournament, actor: Actor, term: Term, value: str) -> None:
    expect_terms_open(ctx, tournament, actor)
    game, modes, pace, row = tournament.game, set(tournament.modes), tournament.pace, tournament.row
    match term:
        case Term.GAME if value != game.id:
            game = GAMES[one_of(GAMES, value)]
            modes = {*_usual_modes(game), *(game.slow_modes if pace.is_slow else ())}
            row.seats = row.seats if row.seats in game.table_sizes else _usual_seats(game)
        case Term.GAME:
            pass
        case Term.MODE:
            mode = one_of(game.modes, value.removeprefix("-"))
            modes = modes - {mode} if value.startswith("-") else modes | {mode}
        case Term.PACE:
            pace = PACES[one_of(PACES, value)]
            if pace.is_faster_than(tournament.pace) and set(tournament.people()) - {actor.user_id}:
                raise Refusal(Why.TOURNAMENT_PACE_AGREED)
            if pace.is_slow != tournament.pace.is_slow:
                modes = modes | set(game.slow_modes) if pace.is_slow else modes - set(game.slow_modes)
        case Term.SEATS:
            row.seats = int(one_of([str(size) for size in game.table_sizes], value))
            if len(tournament.people()) > capacity(ctx, tournament):
                raise Refusal(Why.TOURNAMENT_TABLES_TOO_SMALL)
        case Term.ROUNDS:
            row.rounds = int(one_of([str(count + 1) for count in range(MOST_ROUNDS)], value))
        case _:
            assert_never(term)
    tournament.set_terms(game, modes, pace)


def expect_terms_open(ctx: Context, tournament: Tournament, actor: Actor) -> None:
    tournament.expect_open()
    if tournament.stage is not Stage.SIGN_UP:
        raise Refusal(Why.TOURNAMENT_BEGUN)
    expect_host(ctx, tournament, actor)


def expect_host(ctx: Context, tournament: Tournament, actor: Actor) -> None:
    if actor.user_id != tournament.row.host_id and not actor.is_admin:
        host = ctx.tx.get(PersonRow, tournament.row.host_id)
        raise NeedsAdmin(Why.TOURNAMENT_HOST_ONLY, name=host.name[:40] if host and host.name else "?")


def _running(ctx: Context, sittings: Iterable[SittingRow]) -> list[Match]:
    """Opening a table may set it aside, and its sittings are scored only just before the commit."""
    tables = map(ctx.match, dict.fromkeys(one.match_id for one in sittings))
    return [table for table in tables if table.status is Status.RUNNING]


def _usual_seats(game: Game) -> int:
    return min(game.seats, key=lambda size: abs(size - USUAL_SEATS))


def _usual_modes(game: Game) -> list[str]:
    """Several matches must fit in one evening."""
    return [game.shorter_mode] if game.shorter_mode else []
