"""What one check found."""

from dataclasses import dataclass
from typing import Literal

from yarl import URL


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Literal["ok", "note", "FAULT"]
    subject: str
    text: str
    remedy: str = ""


def ok(subject: str, text: str) -> Finding:
    return Finding("ok", subject, text)


def note(subject: str, text: str) -> Finding:
    """A note is worth knowing, but the bot will work."""
    return Finding("note", subject, text)


def fault(subject: str, text: str, remedy: str) -> Finding:
    return Finding("FAULT", subject, text, remedy)


def origin(address: str) -> str:
    """Returns only the origin, since the rest of an address may hold a password or a secret path."""
    try:
        return str(URL(address).origin())
    except ValueError:
        return "an unreadable address"
