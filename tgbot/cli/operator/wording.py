"""Names, times and counts, as a terminal may safely show them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from storage.queries.lookups import Lookups
from storage.states import Purpose, Status, VenueKind
from storage.tables import MatchRow, PersonRow, SeatRow
from tgbot.matches.match.snapshots import person_in

ERASED = "an erased person"
TAKES_EFFECT = "A running bot does this within about 10 seconds, and a stopped one when it starts."
_LONGEST_NAME = 64


def quoted(name: str) -> str:
    """People choose their names, so whatever could steer a terminal or pass for our own words is escaped."""
    return repr(name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…")


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def length(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < 60 else str(timedelta(seconds=round(seconds)))


def local_time(moment: float, timezone: str) -> str:
    return f"{datetime.fromtimestamp(moment, ZoneInfo(timezone)):%Y-%m-%d %H:%M:%S}"


def utc_time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"


def person_or_group(lookups: Lookups, chat_id: int) -> str:
    if group := lookups.group(chat_id):
        return f"group {chat_id} {quoted(group.title)}"
    if person := lookups.person(chat_id):
        return f"person {chat_id} {'(erased)' if person.erased else quoted(person.name)}"
    return f"{'group' if chat_id < 0 else 'person'} {chat_id} (unknown to the bot)"


def name_in(match: MatchRow, person: PersonRow | None) -> str:
    known = person and person_in(match, person)
    return "somebody" if known is None else quoted(known.name) if known.name else ERASED


def player(match: MatchRow, seat: SeatRow) -> str:
    return name_in(match, seat.person) if seat.user_id else f"a computer, {seat.level}"


def kind_of(match: MatchRow) -> str:
    purpose = "" if match.purpose is Purpose.ORDINARY else f" ({match.purpose})"
    where = {
        VenueKind.GROUP: f"in {quoted(match.chat.title)} ({match.chat_id})",
        VenueKind.INVITATION: "by invitation",
        VenueKind.SOLO: "alone",
    }
    return f"{match.game}{purpose}, {'slow' if match.slow else 'live'}, {where[match.venue]}"


def state_of(match: MatchRow) -> str:
    return "paused" if match.status is Status.RUNNING and match.paused else match.status.replace("_", " ")
