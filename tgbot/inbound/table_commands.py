"""Commands that do what a match's button does, once it is clear which match they mean."""

from collections.abc import Callable

from tgbot.inbound.intent import Answer
from tgbot.inbound.table_taps import TAPS, level_asked_for
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.match import Match, has_stayed, is_playing
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import Status
from tgbot.screens import listings


def _is_lobby(match: Match, update: UpdateContext) -> bool:
    return match.row.status == Status.LOBBY


def _has_room(match: Match, update: UpdateContext) -> bool:
    seat = match.find_seat(update.user_id)
    return not is_playing(seat) if seat else _is_lobby(match, update)


def _is_seated(match: Match, update: UpdateContext) -> bool:
    seat = match.find_seat(update.user_id)
    return seat is not None and has_stayed(seat)


_COULD_MEAN: dict[str, Callable[[Match, UpdateContext], bool]] = {
    "join": _has_room,
    "leave": _is_seated,
    "robot": _is_lobby,
    "start": _is_lobby,
    "pause": lambda match, update: _is_seated(match, update) and not _is_lobby(match, update) and not match.row.paused,
    "resume": lambda match, update: _is_seated(match, update) and bool(match.row.paused),
    "cancel": lambda match, update: True,
    "table": lambda match, update: True,
}
_FROM_AFAR = ("leave", "pause", "resume")  # typed in private, these may mean a group's match


def _on_a_match(update: UpdateContext) -> Answer | None:
    verb = update.intent.verb
    here = update.ctx.matches_at(update.chat.id, update.topic)
    within_reach = update.ctx.matches_of(update.user_id) if update.is_private and verb in _FROM_AFAR else here
    meant = [match for match in within_reach if _COULD_MEAN[verb](match, update)]
    if not within_reach:
        raise Refusal("no-match")
    if not meant or (len(meant) == 1 and meant[0] in here):
        return TAPS[verb](update, (meant or within_reach)[0])  # with none meant, it says why not
    arguments = [level_asked_for(update)] if verb == "robot" else []
    update.reply(listings.which_match(update.words, [update.presenter(match) for match in meant], verb, *arguments))
    return None


COMMANDS: dict[str, Callable[[UpdateContext], Answer | None]] = dict.fromkeys(_COULD_MEAN, _on_a_match)
