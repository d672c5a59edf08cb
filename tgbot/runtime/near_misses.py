"""Tells a typo in a setting's name from the variables of other programs and of container hosts."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import SequenceMatcher

PREFIX = "CARTEADO_"
# Kubernetes and Docker's links make these up for a service whose name begins with ours.
_HOSTS_NAME = re.compile(r"CARTEADO(_\w+)?_(SERVICE_(HOST|PORT\w*)|PORT_\d+_(TCP|UDP|SCTP)\w*|NAME|ENV_\w+)")
_HOSTS_ADDRESS = re.compile(r"(tcp|udp|sctp)://")
# Without our prefix, these are as likely to be another program's.
_COMMON = {"HOST", "PORT", "DECK", "PICTURES", "LOG_LEVEL", "METRICS_HOST", "METRICS_PORT", "WEBHOOK_URL", "PUBLIC_URL"}
# People guess these names for the settings, with our prefix or without it.
_GUESSES = {
    "TELEGRAM_BOT_TOKEN": ("BOT_TOKEN", "TELEGRAM_TOKEN"),
    "TELEGRAM_API_URL": ("TELEGRAM_BOT_API_URL",),
    "CARTEADO_ALLOWED_CHATS": ("ALLOWED_CHAT_IDS", "TELEGRAM_ALLOWED_CHATS"),
}
# These guesses mean a setting only after our prefix.
_SHORT_GUESSES = {
    "TELEGRAM_BOT_TOKEN": ("TOKEN",),
    "TELEGRAM_API_URL": ("API_URL",),
    "DATABASE_URL": ("DATABASE", "DB_URL"),
    "CARTEADO_WEBHOOK_URL": ("WEBHOOK",),
    "CARTEADO_PUBLIC_URL": ("PUBLIC_ADDRESS", "WEB_APP_URL", "MINI_APP_URL", "TOUCH_TABLE_URL"),
    "CARTEADO_DECK": ("DECK_FILE", "DECK_PATH"),
    "CARTEADO_ALLOWED_CHATS": ("ALLOWED", "ALLOWED_GROUPS", "ALLOWED_USERS", "CHATS", "CHAT_IDS", "ALLOWLIST"),
}


def is_made_up_by_a_host(name: str, value: str) -> bool:
    is_link = name.startswith(PREFIX) and name.endswith("_PORT") and _HOSTS_ADDRESS.match(value)
    return bool(is_link or _HOSTS_NAME.fullmatch(name))


def near_misses(variables: Mapping[str, str], settings: Collection[str]) -> Iterator[tuple[str, str]]:
    """Yields each typo with the setting that was meant. A name without our prefix counts only if that one is unset."""
    for name, value in sorted(variables.items()):
        meant = _nearest(name, settings) if value and name not in settings else None
        if meant and (not variables.get(meant) or (name.startswith(PREFIX) and value != variables[meant])):
            yield name, meant


def _nearest(name: str, settings: Collection[str]) -> str | None:
    written = _letters(name)
    near = [
        (slips, setting)
        for setting in settings
        for spelling, allowed in _spellings(setting)
        if abs(len(written) - len(spelling)) <= allowed and (slips := _count_slips(written, spelling)) <= allowed
    ]
    return min(near)[1] if near else None


def _spellings(setting: str) -> Iterator[tuple[str, int]]:
    """Yields each spelling with how many letters may be wrong. A name with our prefix is allowed more."""
    names = (setting.removeprefix(PREFIX), *_GUESSES.get(setting, ()))
    for name in (*names, *_SHORT_GUESSES.get(setting, ())):
        yield _letters(PREFIX + name), max(1, len(_letters(name)) // 4)
    for name in set(names) - _COMMON:
        yield _letters(name), 1


def _letters(name: str) -> str:
    return re.sub("[^A-Z0-9]", "", name)


def _count_slips(written: str, spelling: str) -> int:
    right = sum(block.size for block in SequenceMatcher(None, written, spelling).get_matching_blocks())
    return max(len(written), len(spelling)) - right
