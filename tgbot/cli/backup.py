"""`carteado backup`."""

from pathlib import Path

import click

from storage import backups
from tgbot.runtime.settings import read_database_url


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def backup(file: Path) -> None:
    """Copy the SQLite database to FILE. Safe beside a running bot."""
    backups.back_up(read_database_url(), file)
    click.echo(f"Backed up to {file}.")
