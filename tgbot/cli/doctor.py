"""`carteado doctor`."""

import logging
import os
import platform
from importlib.metadata import version

import click

from tgbot.common.event_loop import run_loop
from tgbot.runtime.doctor import examine
from tgbot.scheduler.system_clock import SystemClock


@click.command()
@click.option("--chat", type=int, metavar="ID", help="Also send, edit and delete each kind of message in this chat.")
def doctor(chat: int | None) -> None:
    """Check the set-up, and give a remedy for each fault. Safe beside a running bot."""
    os.environ.setdefault("PTB_TIMEDELTA", "true")  # Without this, a flood wait raises a deprecation warning.
    # The library quotes a reply that is not JSON, which may hold a URL.
    logging.getLogger("telegram").setLevel(logging.CRITICAL)
    click.echo(
        f"Carteado {version('carteado')}, python-telegram-bot {version('python-telegram-bot')},"
        f" Python {platform.python_version()}, {platform.system()}\n"
    )
    faults = run_loop(_report(chat))
    click.echo(f"\n{faults or 'No'} {'fault' if faults == 1 else 'faults'} found.")
    raise SystemExit(1 if faults else 0)


async def _report(chat: int | None) -> int:
    faults = 0
    async for finding in examine(SystemClock(), chat):
        click.echo(f"{finding.verdict:<6}{finding.subject}: {finding.text}")
        if finding.remedy:
            faults += 1
            click.echo(f"      Remedy: {finding.remedy}")
    return faults
