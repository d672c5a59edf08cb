"""`carteado status`."""

import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from datetime import timedelta

import click

from storage.reading import snapshot
from storage.status import Report, Stuck, read_report
from tgbot.runtime.settings import read_database_url

ROW = "{:<18}{:>10}{:>10}{:>10}"
UNREADABLE = "unreadable"
ACTIVITY = {
    "opened": "matches opened",
    "finished": "matches finished",
    "cancelled": "matches cancelled",
    "people": "people in a match",
    "groups": "groups with one",
}
REASONS = {
    "set_aside": "set aside, since its record does not replay; see `carteado export --match {match}`",
    "no_timer": "open with no timer, so it will never move by itself",
    "overdue": "its timer is overdue; is the bot running, and in touch with Telegram?",
    "undelivered": "a message is undelivered; the log says why",
}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the same as one JSON object.")
def status(as_json: bool) -> None:
    """Count people, groups and matches, and list the matches that are stuck. Safe beside a running bot."""
    with snapshot(read_database_url()) as connection:
        report = read_report(connection, time.time())
    click.echo(json.dumps(asdict(report)) if as_json else "\n".join(_lines(report)))


def _lines(report: Report) -> Iterator[str]:
    if report.damaged:
        yield "The database is damaged, and whatever needs that part of it fails. Restore a backup.\n"
    silence, never = report.seconds_since_contact, UNREADABLE if report.damaged else "never"
    yield f"Last in touch with Telegram: {never if silence is None else f'{timedelta(seconds=silence)} ago'}"
    yield f"People: {_counts(report.people)}"
    yield f"Groups: {_counts(report.groups)}"
    yield f"Matches: {_counts(report.matches)}"
    yield f"By game: {UNREADABLE if report.games is None else _games(report.games)}"
    yield ""
    if report.activity:
        yield ROW.format("In the last", *report.activity)
        for key, label in ACTIVITY.items():
            yield ROW.format(label, *(period[key] for period in report.activity.values()))
        yield ""
    yield f"Stuck: {UNREADABLE if report.stuck is None else len(report.stuck) or 'none'}"
    yield from map(_stuck, report.stuck or ())


def _games(games: Mapping[str, int]) -> str:
    return ", ".join(f"{size} {game}" for game, size in games.items()) or "none"


def _counts(counts: Mapping[str, int] | None) -> str:
    if counts is None:
        return UNREADABLE
    parts = ", ".join(f"{size} {name.replace('_', ' ')}" for name, size in counts.items() if name != "total")
    return f"{counts['total']} ({parts})"


def _stuck(stuck: Stuck) -> str:
    where = f"{stuck.match} in chat {stuck.chat}" if stuck.match else f"chat {stuck.chat}"
    how_long = "" if stuck.seconds is None else f", for {timedelta(seconds=stuck.seconds)}"
    return f"  {where}{how_long}: {REASONS[stuck.reason].format(match=stuck.match)}"
