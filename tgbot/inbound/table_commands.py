"""Commands that do what a match's button does, once it is clear which match they mean."""

from collections.abc import Callable

from tgbot.inbound.intent import Answer
from tgbot.inbound.table_taps import TAPS, level_asked_for
from tgbot.inbound.visit import Visit
from tgbot.matches.match import Match, has_stayed, is_playing
from tgbot.matches.refusal import Refusal
from tgbot.matches.scene import Status
from tgbot.screens import listings


def _is_lobby(match: Match, visit: Visit) -> bool:
    return match.row.status == Status.LOBBY


def _has_room(match: Match, visit: Visit) -> bool:
    seat = match.find_seat(visit.user_id)
    return not is_playing(seat) if seat else _is_lobby(match, visit)


def _is_seated(match: Match, visit: Visit) -> bool:
    seat = match.find_seat(visit.user_id)
    return seat is not None and has_stayed(seat)


_COULD_MEAN: dict[str, Callable[[Match, Visit], bool]] = {
    "join": _has_room,
    "leave": _is_seated,
    "robot": _is_lobby,
    "start": _is_lobby,
    "pause": lambda match, visit: _is_seated(match, visit) and not _is_lobby(match, visit) and not match.row.paused,
    "resume": lambda match, visit: _is_seated(match, visit) and bool(match.row.paused),
    "cancel": lambda match, visit: True,
    "table": lambda match, visit: True,
}
_FROM_AFAR = ("leave", "pause", "resume")  # typed in private, these may mean a group's match


def _on_a_match(visit: Visit) -> Answer | None:
    verb = visit.intent.verb
    here = visit.ctx.matches_at(visit.chat.id, visit.topic)
    within_reach = visit.ctx.matches_of(visit.user_id) if visit.is_private and verb in _FROM_AFAR else here
    meant = [match for match in within_reach if _COULD_MEAN[verb](match, visit)]
    if not within_reach:
        raise Refusal("no-match")
    if not meant or (len(meant) == 1 and meant[0] in here):
        return TAPS[verb](visit, (meant or within_reach)[0])  # with none meant, it says why not
    arguments = [level_asked_for(visit)] if verb == "robot" else []
    visit.reply(listings.which_match(visit.words, [visit.stage(match) for match in meant], verb, *arguments))
    return None


COMMANDS: dict[str, Callable[[Visit], Answer | None]] = dict.fromkeys(_COULD_MEAN, _on_a_match)
