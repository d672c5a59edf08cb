"""The files that people name: read however their editor saved them, and written without spoiling any."""

import json
import logging
import sys
from contextlib import AbstractContextManager, nullcontext
from importlib.resources import files
from pathlib import Path
from typing import TextIO

from bs4 import UnicodeDammit

from engine.cafe.deck import parse_deck_file
from engine.core import BadInput, Deck
from engine.record import Record
from storage import private_files, sqlite_files

MAX_DECK_BYTES = 64 * 1024
MAX_RECORD_BYTES = 8 * 1024 * 1024

logging.getLogger("bs4").setLevel(logging.ERROR)  # it would warn that an empty file cannot be decoded


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise BadInput(f"it is larger than the limit of {limit // 1024} KiB")
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if text and (decoded.contains_replacement_characters or "\0" in text):
        raise BadInput("it is not text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_deck(path: Path | None = None) -> Deck:
    """Returns the built-in deck when there is no path."""
    if path is None:
        return parse_deck_file(files("engine.cafe").joinpath("deck.toml").read_text(encoding="utf-8"))
    try:
        return parse_deck_file(read_text(path, MAX_DECK_BYTES))
    except BadInput as error:
        raise BadInput(f"deck {path}: {error}") from None


def read_records(path: Path) -> list[object]:
    """Reads one record, or one record a line as `export` writes them."""
    text, decoder = read_text(path, MAX_RECORD_BYTES), json.JSONDecoder()
    records: list[object] = []
    start = 0
    while start < len(text) or not records:
        if text[start : start + 1].isspace():
            start += 1
            continue
        try:
            record, start = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise BadInput(f"not valid JSON: {error}") from None
        records.append(record)
    return records


def open_for_records(path: Path) -> AbstractContextManager[TextIO]:
    """Replaces only an empty file or earlier simulated records. `-` is standard output."""
    if str(path) == "-":
        return nullcontext(sys.stdout)
    if sqlite_files.database_behind(path.resolve()) or (path.is_file() and not _holds_simulated_records(path)):
        raise BadInput(f"{path} is not a file of simulated records; name another file")
    private_files.create(path)
    private_files.tighten(path)
    return path.open("w", encoding="utf-8")


def _holds_simulated_records(path: Path) -> bool:
    """An export does not pass, since its records have more keys."""
    with path.open("rb") as file:
        line = file.readline(MAX_RECORD_BYTES)
    try:
        return not line or Record.from_json(data := json.loads(line)).to_json() == data
    except (BadInput, ValueError, TypeError, RecursionError):
        return False
