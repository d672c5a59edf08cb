"""`carteado block`."""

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
def block(asked_id: int) -> None:
    """Stop serving a person or a group. A person leaves their tables, and a group's matches are cancelled."""
    url = read_database_url()
    with open_desk(url) as desk:
        chat_id = desk.blocks.current_id(asked_id)
        who, is_blocked = person_or_group(desk.lookups, chat_id), chat_id in blocks_asked_for(desk)
    if is_blocked:
        click.echo(f"Already blocked: {who}.")
        return
    leave_request(url, RequestRow(kind=RequestKind.BLOCK, details={"id": chat_id}, created_at=SystemClock().now()))
    effect = (
        "Its open matches and tournaments are cancelled" if chat_id < 0 else "They leave every table and tournament"
    )
    click.echo(f"Blocking {who}. {effect}.\n{TAKES_EFFECT}")
