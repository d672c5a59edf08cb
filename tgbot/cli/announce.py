"""`carteado announce`."""

import unicodedata
from collections import Counter

import click

from storage.desk import Desk, leave_request, open_desk
from storage.states import RequestKind
from storage.tables import RequestRow
from tgbot.cli.operator.arguments import read_duration
from tgbot.cli.operator.wording import counted, utc_time
from tgbot.matches.operator.announcements import slot_for
from tgbot.runtime.settings import read_database_url
from tgbot.scheduler.system_clock import SystemClock
from tgbot.screens.kit.screen import units

LONGEST_TEXT = 3500  # A message holds 4,096 characters, and the heading takes some.
PEOPLE_AT_ONCE = 500
NOW, IN_THE_MORNING, TOO_LATE, CLOSED = (
    "will be told now",
    "will be told when their night ends",
    "will not be told, since their night ends after it expires",
    "will be told only if they open their private chat before it expires",
)


@click.command()
@click.argument("text")
@click.option(
    "--for",
    "lasts",
    metavar="TIME",
    default="12h",
    show_default=True,
    callback=read_duration,
    help="How long it stays true. Nobody is told it after that.",
)
@click.option("--yes", is_flag=True, help="Do not ask before sending.")
def announce(text: str, lasts: int, yes: bool) -> None:
    """Tell TEXT, once and in private, to everyone with an open match or tournament. It says first how many they are."""
    text, url, now = _checked(text), read_database_url(), SystemClock().now()
    with open_desk(url) as desk:
        reach = _count_reach(desk, now, now + lasts)
    if not reach:
        click.echo("Nobody has an open match or tournament, so nothing was sent.")
        return
    click.echo(
        f"{text}\n\nIt is for {counted(reach.total(), 'person', 'people')}, and expires at {utc_time(now + lasts)}."
    )
    for outcome in filter(reach.__contains__, (NOW, IN_THE_MORNING, TOO_LATE, CLOSED)):
        click.echo(f"  {reach[outcome]} {outcome}")
    if not yes and not _is_confirmed():
        raise click.ClickException("nothing was sent; answer y, or give --yes")
    details = {"text": text, "expires_at": now + lasts}
    leave_request(url, RequestRow(kind=RequestKind.ANNOUNCE, details=details, created_at=now))
    click.echo("Queued. A running bot begins within about 10 seconds, and a stopped one when it starts.")


def _checked(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not any(unicodedata.category(char)[0] in "LNPS" for char in text):
        raise click.BadParameter("it is empty", param_hint="TEXT")
    if bad := next((char for char in text if unicodedata.category(char) in ("Cc", "Cs") and char not in "\n\t"), None):
        raise click.BadParameter(f"it holds {bad!r}, which is not text", param_hint="TEXT")
    if units(text) > LONGEST_TEXT:
        raise click.BadParameter(f"it has {units(text)} characters; the limit is {LONGEST_TEXT}", param_hint="TEXT")
    return text


def _count_reach(desk: Desk, now: float, expires_at: float) -> Counter[str]:
    people, reach = desk.announcements.audience(), Counter[str]()
    for start in range(0, len(people), PEOPLE_AT_ONCE):
        some = people[start : start + PEOPLE_AT_ONCE]
        engagements = desk.announcements.engagements([person.id for person in some])
        for person in some:
            moment = slot_for(person, engagements[person.id], now).moment
            if moment >= expires_at:
                reach[TOO_LATE] += 1
            else:
                reach[CLOSED if not person.reachable else NOW if moment <= now else IN_THE_MORNING] += 1
    return reach


def _is_confirmed() -> bool:
    try:
        return click.confirm("Send it?")
    except click.Abort:  # A script has no input, and should be told of the flag.
        click.echo()
        return False
