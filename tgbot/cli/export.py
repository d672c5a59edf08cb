"""`carteado export`."""

import contextlib
import io
import json
import sys

import click

from storage import private_files
from storage.reading import dealt_matches, matches_with_live_seeds, snapshot
from storage.states import Status
from tgbot.matches.daily.days import day_of
from tgbot.matches.pace import REOPENING_LASTS
from tgbot.runtime.settings import read_database_url
from tgbot.scheduler.system_clock import SystemClock


@click.command()
@click.option("--match", "match_id", metavar="ID", help="Only this match, with its seed even if it is still in play.")
def export(match_id: str | None) -> None:
    """Print a record a line for every match that was dealt. A seed that is still in play is left out."""
    found = False
    with snapshot(read_database_url()) as connection:
        live = matches_with_live_seeds(connection, day_of(SystemClock().now()), REOPENING_LASTS)
        if match_id in live:
            _keep_output_private()
        for match in dealt_matches(connection, match_id):
            found = True
            status = Status.CANCELLED if match.status == Status.SET_ASIDE else match.status
            extras = {"id": match.id, "chat": match.chat_id, "status": status, "seats": match.user_ids}
            record = {**match.head, "moves": match.moves, **extras}
            if match_id is None and match.id in live:
                record.pop("seed", None)
            click.echo(json.dumps(record))
    if match_id is not None and not found:
        raise click.ClickException(f"no match with the id {match_id!r} was dealt")


def _keep_output_private() -> None:
    """A shell makes the file after `>` readable by everyone."""
    with contextlib.suppress(io.UnsupportedOperation):
        private_files.tighten(sys.stdout.fileno())
