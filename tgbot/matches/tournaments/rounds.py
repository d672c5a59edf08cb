"""Deals a tournament's rounds, and does what falls due between them."""

from collections import Counter
from itertools import groupby
from random import Random

from engine.core import PAIR
from storage.states import Ending, Purpose, Stage, VenueKind
from storage.tables import ChatRow, PersonRow, TournamentRow
from tgbot.matches import journal
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.opening import group_tables, seating
from tgbot.matches.pace import HOUR
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.tournaments.tournament import Tournament

LEAST_TO_BEGIN = 3  # Two people have a table for two, and their own score.


def people_for_the_next_round(tournament: Tournament) -> list[int]:
    return tournament.finalists() if tournament.has_only_the_final_left else tournament.people()


def count_missing(tournament: Tournament) -> int:
    least = LEAST_TO_BEGIN if tournament.stage is Stage.SIGN_UP else tournament.game.table_sizes[0]
    return max(0, least - len(people_for_the_next_round(tournament)))


def deal(ctx: Context, tournament: Tournament, by: int) -> None:
    tournament.expect_open()
    if tournament.stage is Stage.ROUND:
        raise Refusal(Why.TOURNAMENT_ROUND_ON)
    if missing := count_missing(tournament):
        raise Refusal(Why.TOURNAMENT_TOO_FEW, count=missing)
    parties = _parties(tournament)
    matches = [_open_table(ctx, tournament, party) for party in parties]
    for match in matches:
        match.lobby.deal(by)
        match.note(journal.TournamentRound(None, tournament.row.round + 1, tournament.row.rounds))
    tournament.begin_round(
        [(one.id, one.snapshot().number, party) for one, party in zip(matches, parties, strict=True)]
    )


def attend(tournament_id: str, ctx: Context) -> None:
    """Does what has fallen due. The time that the bot was away does not count against a host."""
    tournament = ctx.tournament(tournament_id)
    row = tournament.row
    if row.due_at is None or row.due_at > ctx.now:
        return
    if not tournament.is_open:
        ctx.tx.tournaments.forget(row)
    elif row.deals_itself:
        deal(ctx, tournament, row.host_id)
    elif ctx.tx.timers.outages_since(ctx.now - HOUR):
        row.due_at = ctx.now + HOUR
    else:
        tournament.cancel(Ending.EXPIRED)


def put_off(tournament_id: str, ctx: Context) -> None:
    tournament = ctx.find_tournament(tournament_id)
    if tournament and tournament.stage is Stage.BREAK and tournament.row.deals_itself:
        tournament.wait_for_the_host()
    elif row := ctx.tx.get(TournamentRow, tournament_id):
        row.due_at = ctx.now + HOUR


def _parties(tournament: Tournament) -> list[seating.Party]:
    people = people_for_the_next_round(tournament)
    sittings = sorted(tournament.sittings, key=lambda one: one.match_id)
    earlier = [[one.user_id for one in table] for _, table in groupby(sittings, key=lambda one: one.match_id)]
    starts = Counter(one.user_id for one in sittings if one.went_first)
    sizes = [len(people)] if tournament.has_only_the_final_left else tournament.table_sizes(len(people))
    return seating.arrange(people, sizes, earlier, starts, Random(f"{tournament.id} {tournament.row.round}"))


def _open_table(ctx: Context, tournament: Tournament, party: seating.Party) -> Match:
    chat, address = ctx.tx.get(ChatRow, tournament.row.chat_id), tournament.address
    assert chat is not None
    first, *others = [person for user_id in party if (person := ctx.tx.get(PersonRow, user_id))]
    match = ctx.new_match(tournament.game, VenueKind.GROUP, chat, address.thread, first, tournament.pace)
    match.lobby.set_purpose(Purpose.TOURNAMENT)
    match.lobby.set_for_two(on=len(party) == PAIR)
    for person in others:
        match.lobby.seat_person(person)
    for mode in tournament.game.modes:
        match.lobby.set_mode(mode, on=mode in tournament.modes)
    if tournament.row.is_clock_typed:
        match.pace.note_typed()
    match.lobby.claim_first_turn(first.id)
    group_tables.number_tables(ctx, match)
    return match
