"""`python -m benchmarks [NAME...]` prints each benchmark as a Markdown table."""

from importlib import import_module

import click

NAMES = (
    "load",
    "touch",
    "page",
    "rush",
    "swamped",
    "restart",
    "neighbours",
    "flood",
    "big_group",
    "dormant",
    "long_match",
    "hours",
    "idle",
    "waits",
    "family",
    "estimate",
    "pictures",
    "duel",
    "advice",
    "chances",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    for name in names or NAMES:
        benchmark = import_module(f"benchmarks.{name}")
        click.echo("\n".join([f"## {name}: {benchmark.__doc__}", "", *benchmark.measure(), ""]))


main()
