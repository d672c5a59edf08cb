"""`carteado unblock`."""

import click

from storage.desk import leave_request, open_desk
from storage.states import RequestKind
from storage.tables import RequestRow
from tgbot.cli.operator.arguments import TAKES_AN_ID, read_id
from tgbot.cli.operator.blocking import blocks_asked_for
from tgbot.cli.operator.wording import TAKES_EFFECT, person_or_group
from tgbot.runtime.settings import read_database_url
from tgbot.scheduler.system_clock import SystemClock


@click.command(context_settings=TAKES_AN_ID)
@click.argument("asked_id", metavar="ID", callback=read_id)
def unblock(asked_id: int) -> None:
    """Serve a blocked person or group again."""
    url = read_database_url()
    with open_desk(url) as desk:
        chat_id = desk.blocks.current_id(asked_id)
        who, is_blocked = person_or_group(desk.lookups, chat_id), chat_id in blocks_asked_for(desk)
    if not is_blocked:
        raise click.ClickException(f"{who} is not blocked; `carteado blocks` lists those who are")
    leave_request(url, RequestRow(kind=RequestKind.UNBLOCK, details={"id": chat_id}, created_at=SystemClock().now()))
    click.echo(f"Unblocking {who}.\n{TAKES_EFFECT}")
