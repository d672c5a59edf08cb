"""The buttons of a match."""

from collections.abc import Callable

from engine.ai import LEVELS
from locales import strip_markup
from tgbot.inbound import opening
from tgbot.inbound.intent import Answer
from tgbot.inbound.visit import Visit
from tgbot.matches import controls, lobby, play, seating
from tgbot.matches.match import Match
from tgbot.matches.options import level_named, unknown_option
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal
from tgbot.matches.scene import Status


def _move(visit: Visit, match: Match) -> Answer:
    step = play.play(visit.ctx, match, visit.user_id, visit.number(), visit.argument(1))
    if not match.game.public_moves:
        return Answer()  # the hand is about to show it
    return Answer(strip_markup(visit.stage(match, personal=True).game.toast(step) or ""))


def _peek(visit: Visit, match: Match) -> Answer:
    match.seat_of(visit.user_id)
    match.expect(Status.RUNNING)
    return Answer(strip_markup(visit.stage(match, personal=True).game.cards()), alert=True)


def _join(visit: Visit, match: Match) -> Answer:
    from_the_group = visit.is_in_chat_of(match)
    if match.row.status != Status.LOBBY:
        seating.come_back(visit.ctx, match, visit.user_id, from_the_group=from_the_group)
        return visit.toast("back")
    if not from_the_group:
        raise Refusal("wrong-chat")
    if not match.find_seat(visit.user_id) or visit.person.reachable or not visit.intent.tap_id:
        lobby.join(visit.ctx, match, visit.person)
    return opening.seated(visit)


def _leave(visit: Visit, match: Match) -> Answer:
    seating.leave(visit.ctx, match, visit.user_id)
    return visit.toast("left")


def level_asked_for(visit: Visit) -> str:
    word = visit.argument() or lobby.USUAL_LEVEL
    if level := word if word in LEVELS else level_named(word):
        return level
    raise unknown_option(word, (visit.words(f"level-{one}-word") for one in LEVELS))


def _first(visit: Visit, match: Match) -> Answer:
    lobby.claim_first_turn(visit.ctx, match, visit.user_id)
    return visit.toast("first")


def _pace(visit: Visit, match: Match) -> None:
    if visit.argument() not in PACES:
        raise Refusal("unknown-button")
    controls.change_pace(visit.ctx, match, visit.user_id, PACES[visit.argument()])


def _more_time(visit: Visit, match: Match) -> Answer:
    controls.give_time(visit.ctx, match, visit.user_id, visit.number())
    return visit.toast("more-time")


def _vote(visit: Visit, match: Match) -> Answer:
    return visit.toast("voted", missing=controls.vote_to_move(visit.ctx, match, visit.user_id, visit.number()))


def _plan(visit: Visit, match: Match) -> Answer:
    play.leave_ready(match, visit.user_id, visit.number(), visit.argument(1))
    return visit.toast("planned")


def _table(visit: Visit, match: Match) -> Answer:
    if not visit.is_in_chat_of(match):
        raise Refusal("wrong-chat")
    controls.summon_table(visit.ctx, match)
    return visit.toast("table")


def _cancel(visit: Visit, match: Match) -> None:
    user_id = visit.intent.who.id if visit.intent.who else None
    controls.cancel(visit.ctx, match, user_id, is_admin=_is_its_admin(visit, match))


def _is_its_admin(visit: Visit, match: Match) -> bool:
    return visit.intent.is_admin and visit.is_in_chat_of(match)


TAPS: dict[str, Callable[[Visit, Match], Answer | None]] = {
    "move": _move,
    "browse": lambda visit, match: play.browse_moves(match, visit.user_id, visit.number(), visit.argument(1)),
    "plan": _plan,
    "unplan": lambda visit, match: play.take_back(match, visit.user_id),
    "peek": _peek,
    "join": _join,
    "leave": _leave,
    "robot": lambda visit, match: lobby.add_computer(visit.ctx, match, visit.user_id, level_asked_for(visit)),
    "unrobot": lambda visit, match: lobby.remove_computer(visit.ctx, match, visit.user_id, visit.argument()),
    "mode": lambda v, match: lobby.set_mode(v.ctx, match, v.user_id, v.argument(), on=v.argument(1) == "on"),
    "first": _first,
    "start": lambda visit, match: lobby.start(visit.ctx, match, visit.user_id),
    "fill": lambda visit, match: lobby.fill_and_start(visit.ctx, match, visit.user_id, level_asked_for(visit)),
    "pace": _pace,
    "pause": lambda visit, match: controls.pause(visit.ctx, match, visit.user_id),
    "resume": lambda visit, match: controls.resume(visit.ctx, match, visit.user_id),
    "time": _more_time,
    "vote": _vote,
    "menu": lambda visit, match: controls.open_table_menu(match, visit.user_id, visit.argument()),
    "mine": lambda visit, match: controls.open_hand_menu(match, visit.user_id, visit.argument()),
    "table": _table,
    "hand": lambda visit, match: controls.summon_hand(match, visit.user_id),
    "cancel": _cancel,
    "undo": lambda v, match: controls.undo_cancel(v.ctx, match, v.user_id, is_admin=_is_its_admin(v, match)),
    "again": opening.rematch,
}
