"""`carteado blocks`."""

import click

from storage.desk import open_desk
from tgbot.cli.operator.blocking import blocks_asked_for
from tgbot.cli.operator.wording import person_or_group, utc_time
from tgbot.runtime.settings import read_database_url


@click.command()
def blocks() -> None:
    """List the people and groups that are blocked."""
    with open_desk(read_database_url()) as desk:
        lines = [
            f"{utc_time(since)}  {person_or_group(desk.lookups, chat_id)}"
            + ("" if is_in_force else ", waiting for the bot")
            for chat_id, (since, is_in_force) in blocks_asked_for(desk).items()
        ]
    click.echo("\n".join(lines) or "Nobody is blocked.")
