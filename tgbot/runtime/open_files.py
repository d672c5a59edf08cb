"""The limit on open files, which by default would not hold a thousand sockets."""

import contextlib
import logging
import sys

log = logging.getLogger(__name__)

KEPT_FOR_THE_REST = 300  # The database and the requests to Telegram must never go short.


def room_for_sockets(wanted: int) -> int:
    """Raises the limit as far as the sockets need and the system allows, and returns how many fit."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + KEPT_FOR_THE_REST
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return wanted
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (needed if hard == resource.RLIM_INFINITY else min(needed, hard), hard)
        )
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    room = min(wanted, max(soft // 2, soft - KEPT_FOR_THE_REST))
    if room < wanted:
        log.info("the limit of %d open files leaves room for %d sockets; %d would hold them all", soft, room, needed)
    return room
