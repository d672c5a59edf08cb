"""`carteado export`."""

import json

import click

from storage.reading import dealt_matches, snapshot
from storage.states import Status
from tgbot.runtime.settings import read_settings


@click.command()
@click.option("--match", "match_id", metavar="ID", help="Only this match.")
def export(match_id: str | None) -> None:
    """Print a record a line for every match that was dealt. Those of running matches give away every hand."""
    found = False
    with snapshot(read_settings().database_url) as connection:
        for match in dealt_matches(connection, match_id):
            found = True
            status = Status.CANCELLED if match.status == Status.SET_ASIDE else match.status
            extras = {"id": match.id, "chat": match.chat_id, "status": status, "seats": match.user_ids}
            click.echo(json.dumps({**match.head, "moves": match.moves, **extras}))
    if match_id is not None and not found:
        raise click.ClickException(f"no match with the id {match_id!r} was dealt")
