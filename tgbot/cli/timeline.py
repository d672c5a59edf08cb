"""`carteado timeline`."""

from collections.abc import Iterator

import click

from storage.desk import open_desk
from storage.queries.lookups import Lookups, Past
from storage.reading import matches_with_live_seeds
from storage.states import TimerKind
from tgbot.cli.operator import facts
from tgbot.cli.operator.happenings import Happenings
from tgbot.cli.operator.wording import counted, kind_of, local_time, player, state_of
from tgbot.matches.daily.days import day_of
from tgbot.matches.pace import REOPENING_LASTS
from tgbot.runtime.settings import read_database_url
from tgbot.scheduler.system_clock import SystemClock

ROW = "{:<19}  {}"
WHEN_DUE = {
    TimerKind.DEADLINE: "the clock plays",
    TimerKind.NO_CLOCK: "the match is ended",
    TimerKind.PAUSED: "the match is ended",
    TimerKind.VOTE: "the vote plays",
    TimerKind.COMPUTER: "a computer plays",
    TimerKind.LOBBY: "the lobby is closed",
}


@click.command()
@click.argument("match_id", metavar="MATCH")
def timeline(match_id: str) -> None:
    """Print when each question of MATCH was asked, delivered, reminded and answered. It shows no card."""
    with open_desk(read_database_url()) as desk:
        if (past := desk.lookups.past_of(match_id) if match_id.isprintable() else None) is None:
            raise click.ClickException(f"no match has the id {match_id!r}; `carteado matches NAME` lists them")
        live = matches_with_live_seeds(desk.connection, day_of(SystemClock().now()), REOPENING_LASTS)
        lines = list(_lines(desk.lookups, past, is_in_play=match_id in live))
    click.echo("\n".join(lines))


def _lines(lookups: Lookups, past: Past, *, is_in_play: bool) -> Iterator[str]:
    match, timezone = past.match, past.match.chat.timezone
    yield f"Match {match.id}: {kind_of(match)}; {state_of(match)}"
    yield f"Pace: {facts.pace(match.turn_seconds, match.answer_seconds)}"
    for seat in match.seats:
        yield f"Seat {seat.number + 1}: {player(match, seat)}" + (f" ({seat.user_id})" if seat.user_id else "")
    yield f"Times are in {timezone}."
    if untimed := sum(move.made_at is None for move in past.moves):
        count = counted(untimed, "move has", "moves have")
        yield f"{count} no times: none were stored before release 1.2, and an erasure removes a person's."
    if is_in_play and past.deal:
        yield "The deal may still be played, so whatever only one player may know is left out."
    yield ""
    for moment, text in Happenings(lookups, past, is_in_play=is_in_play).all():
        yield ROW.format("no time stored" if moment is None else local_time(moment, timezone), text)
    if timer := match.timer:
        yield ""
        yield f"If nobody acts, {WHEN_DUE[timer.kind]} at {local_time(timer.due_at, timezone)}, plus any time lost."
        if beat_at := lookups.last_heartbeat():
            yield f"The bot was last in touch with Telegram at {local_time(beat_at, timezone)}."
