"""`carteado announcements`."""

from collections.abc import Iterator

import click

from storage.desk import Desk, leave_request, open_desk
from storage.states import RequestKind
from storage.tables import RequestRow
from tgbot.cli.operator.wording import TAKES_EFFECT, quoted, utc_time
from tgbot.runtime.settings import read_database_url
from tgbot.scheduler.system_clock import SystemClock


@click.command()
@click.option("--withdraw", is_flag=True, help="Send them to nobody else. What was sent stays.")
def announcements(withdraw: bool) -> None:
    """List the announcements of the last 30 days, and how many people each has reached."""
    url, now = read_database_url(), SystemClock().now()
    with open_desk(url) as desk:
        click.echo("\n".join(_lines(desk, now)) or "There are no announcements.")
    if withdraw:
        leave_request(url, RequestRow(kind=RequestKind.WITHDRAW, created_at=now))
        click.echo(f"Withdrawing them. {TAKES_EFFECT}")


def _lines(desk: Desk, now: float) -> Iterator[str]:
    for one, people, sent, owed in desk.announcements.progress():
        end = utc_time(one.expires_at)
        rest = f"{owed} waiting until {end}" if one.expires_at > now else f"ended at {end}"
        yield f"{utc_time(one.created_at)}  {quoted(one.text)}: sent to {sent} of {people}; {rest}"
    for request in desk.requests.all():
        if request.kind is RequestKind.ANNOUNCE:
            yield f"{utc_time(request.created_at)}  {quoted(request.details['text'])}: waiting for the bot"
