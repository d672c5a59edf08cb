"""`carteado matches`."""

from collections.abc import Iterator

import click

from storage.desk import Desk, open_desk
from storage.tables import MatchRow
from tgbot.cli.operator.arguments import TAKES_AN_ID, id_in
from tgbot.cli.operator.wording import counted, kind_of, local_time, person_or_group, player, state_of
from tgbot.matches.opening.options import fold
from tgbot.runtime.settings import read_database_url


@click.command(context_settings=TAKES_AN_ID)
@click.argument("who", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 10_000), default=20, show_default=True, help="List at most this many.")
def matches(who: tuple[str, ...], limit: int) -> None:
    """List a person's or a group's matches. WHO is an id, or part of a first name or a title."""
    with open_desk(read_database_url()) as desk:
        found = _find(desk, " ".join(who).strip())
        lines = list(_matches(desk, found[0], limit) if len(found) == 1 else _candidates(desk, found, limit))
    click.echo("\n".join(lines))


def _find(desk: Desk, who: str) -> list[int]:
    """Whole names come before those that only hold the text."""
    if chat_id := id_in(who):
        chat_id = desk.blocks.current_id(chat_id)
        if desk.lookups.person(chat_id) or desk.lookups.group(chat_id):
            return [chat_id]
    if not (wanted := fold(who)):
        raise click.BadParameter("give an id, or part of a first name or a title", param_hint="WHO")
    named = [(fold(name) != wanted, one) for one, name in desk.lookups.names() if wanted in fold(name)]
    if not named:
        hint = "; the bot stores first names, and no @usernames" if who.startswith("@") or " " in who else ""
        raise click.ClickException(f"no person or group has {who!r} as its id or in its name{hint}")
    return [one for _, one in sorted(named)]


def _matches(desk: Desk, chat_id: int, limit: int) -> Iterator[str]:
    latest, count = desk.lookups.matches_of(chat_id, limit)
    blocked = ", blocked" if desk.blocks.has(chat_id) else ""
    yield f"{person_or_group(desk.lookups, chat_id)}{blocked}: {counted(count, 'match', 'matches')}"
    yield from map(_row, latest)
    if count > len(latest):
        yield f"  and {count - len(latest)} more; raise --limit to see them"


def _candidates(desk: Desk, found: list[int], limit: int) -> Iterator[str]:
    yield f"{len(found)} people or groups have that in their name. Give one's id to list all of their matches."
    for chat_id in found[:limit]:
        latest, count = desk.lookups.matches_of(chat_id, 1)
        yield f"{person_or_group(desk.lookups, chat_id)}: {counted(count, 'match', 'matches')}"
        yield from map(_row, latest)
    if len(found) > limit:
        yield f"and {len(found) - limit} more; raise --limit to see them"


def _row(match: MatchRow) -> str:
    opened, players = local_time(match.created_at, match.chat.timezone), (player(match, one) for one in match.seats)
    return f"  {match.id}  {opened}  {state_of(match):<9}  {kind_of(match)}: {'; '.join(players)}"
