"""`carteado restore`."""

from pathlib import Path

import click

from storage import backups
from tgbot.runtime.settings import read_database_url


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def restore(file: Path) -> None:
    """Put the backup FILE in place of the SQLite database. Stop the bot first."""
    kept = backups.restore(read_database_url(), file)
    click.echo(f"Restored {file}." + (f" The database that was there is now {kept}." if kept else ""))
