"""`carteado transfer`."""

import click

from storage.transfer import copy_to_postgresql
from tgbot.runtime.settings import read_database_url


@click.command()
@click.argument("url")
def transfer(url: str) -> None:
    """Move the SQLite database to the empty PostgreSQL one at URL. Stop the bot first."""
    rows = copy_to_postgresql(read_database_url(), url)
    click.echo(f"Copied {rows['matches']} matches and {rows['moves']} moves. Set DATABASE_URL to the new database.")
