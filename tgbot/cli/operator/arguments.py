"""Reads the ids and durations on a command line."""

import re

import click

from tgbot.matches.pace import DAY, HOUR, MINUTE

# A group's id starts with a minus sign, which click would otherwise take for an option.
TAKES_AN_ID = {"ignore_unknown_options": True}
LONGEST_DURATION = 7 * DAY
_UNITS = {"s": 1, "m": MINUTE, "min": MINUTE, "h": HOUR, "d": DAY}


def id_in(text: str) -> int | None:
    """Eighteen digits always fit the database's column, and Telegram's ids are shorter."""
    return int(text) if re.fullmatch(r"-?[1-9][0-9]{0,17}", text) else None


def read_id(_: click.Context, __: click.Parameter, text: str) -> int:
    if (found := id_in(text)) is None:
        raise click.BadParameter(f"{text!r} is not a person's or a group's id; `carteado matches NAME` finds one")
    return found


def read_duration(_: click.Context, __: click.Parameter, text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,6})(s|m|min|h|d)", text.lower())
    if not found or not MINUTE <= (seconds := int(found[1]) * _UNITS[found[2]]) <= LONGEST_DURATION:
        raise click.BadParameter(f"{text!r} is not a time from 1min to 7d, such as 90min, 8h or 2d")
    return seconds
