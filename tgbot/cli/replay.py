"""`carteado replay`."""

import json
from pathlib import Path

import click

from engine.core import BadInput, IllegalMove
from engine.record import Record, summary
from locales import DEFAULT_LANGUAGE, Words, languages
from tgbot.runtime.files import read_records
from tgbot.screens.pages.transcript import transcript


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print every position, a line for each record.")
@click.option("--language", type=click.Choice(languages(), case_sensitive=False), default=DEFAULT_LANGUAGE)
def replay(files: tuple[Path, ...], as_json: bool, language: str) -> None:
    """Referee match records, and tell what happened in them."""
    lacks_a_seed = False
    for path in files:
        where = str(path)
        try:
            records = read_records(path)
            for number, data in enumerate(records, 1):
                where = f"{path}, record {number}" if len(records) > 1 else where
                if isinstance(data, dict) and "seed" not in data and "id" in data:
                    lacks_a_seed = True
                    _pass_over(where, data["id"], as_json)
                    continue
                positions = Record.from_json(data).positions()
                if as_json:
                    click.echo(f"[{', '.join(json.dumps(summary(position)) for position in positions)}]")
                else:
                    click.echo("\n".join(transcript(Words(language), positions)) + "\n")
        except (BadInput, IllegalMove) as error:
            raise click.ClickException(f"{where}: {error}") from None
    if lacks_a_seed:
        raise SystemExit(1)


def _pass_over(where: str, match_id: object, as_json: bool) -> None:
    """Reports a record with no seed. Most exports have one, so the others go on, and it keeps its line in the JSON."""
    remedy = f"carteado export --match {match_id!s:.40}"
    click.echo(f"Error: {where}: it was exported with no seed, being still in play; `{remedy}` has it", err=True)
    if as_json:
        click.echo("null")
