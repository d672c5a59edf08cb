"""The buttons of a match."""

from collections.abc import Callable

from engine.ai import LEVELS
from locales import strip_markup
from tgbot.inbound import opening
from tgbot.inbound.intent import Answer
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import controls, lobby, play, seating
from tgbot.matches.match import Match
from tgbot.matches.options import level_named, unknown_option
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import Status


def _move(update: UpdateContext, match: Match) -> Answer:
    step = play.play(update.ctx, match, update.user_id, update.number(), update.argument(1))
    if not match.game.public_moves:
        return Answer()  # the hand is about to show it
    return Answer(strip_markup(update.presenter(match, personal=True).game.toast(step) or ""))


def _peek(update: UpdateContext, match: Match) -> Answer:
    match.seat_of(update.user_id)
    match.expect(Status.RUNNING)
    return Answer(strip_markup(update.presenter(match, personal=True).game.cards()), alert=True)


def _join(update: UpdateContext, match: Match) -> Answer:
    from_the_group = update.is_in_chat_of(match)
    if match.row.status != Status.LOBBY:
        seating.come_back(update.ctx, match, update.user_id, from_the_group=from_the_group)
        return update.toast("back")
    if not from_the_group:
        raise Refusal("wrong-chat")
    if not match.find_seat(update.user_id) or update.person.reachable or not update.intent.tap_id:
        lobby.join(update.ctx, match, update.person)
    return opening.seated(update)


def _leave(update: UpdateContext, match: Match) -> Answer:
    seating.leave(update.ctx, match, update.user_id)
    return update.toast("left")


def level_asked_for(update: UpdateContext) -> str:
    word = update.argument() or lobby.USUAL_LEVEL
    if level := word if word in LEVELS else level_named(word):
        return level
    raise unknown_option(word, (update.words(f"level-{one}-word") for one in LEVELS))


def _first(update: UpdateContext, match: Match) -> Answer:
    lobby.claim_first_turn(update.ctx, match, update.user_id)
    return update.toast("first")


def _pace(update: UpdateContext, match: Match) -> None:
    if update.argument() not in PACES:
        raise Refusal("unknown-button")
    controls.change_pace(update.ctx, match, update.user_id, PACES[update.argument()])


def _more_time(update: UpdateContext, match: Match) -> Answer:
    controls.give_time(update.ctx, match, update.user_id, update.number())
    return update.toast("more-time")


def _vote(update: UpdateContext, match: Match) -> Answer:
    return update.toast("voted", missing=controls.vote_to_move(update.ctx, match, update.user_id, update.number()))


def _plan(update: UpdateContext, match: Match) -> Answer:
    play.leave_ready(match, update.user_id, update.number(), update.argument(1))
    return update.toast("planned")


def _table(update: UpdateContext, match: Match) -> Answer:
    if not update.is_in_chat_of(match):
        raise Refusal("wrong-chat")
    controls.summon_table(update.ctx, match)
    return update.toast("table")


def _cancel(update: UpdateContext, match: Match) -> None:
    user_id = update.intent.who.id if update.intent.who else None
    controls.cancel(update.ctx, match, user_id, is_admin=_is_its_admin(update, match))


def _is_its_admin(update: UpdateContext, match: Match) -> bool:
    return update.intent.is_admin and update.is_in_chat_of(match)


TAPS: dict[str, Callable[[UpdateContext, Match], Answer | None]] = {
    "move": _move,
    "browse": lambda update, match: play.browse_moves(match, update.user_id, update.number(), update.argument(1)),
    "plan": _plan,
    "unplan": lambda update, match: play.take_back(match, update.user_id),
    "peek": _peek,
    "join": _join,
    "leave": _leave,
    "robot": lambda update, match: lobby.add_computer(update.ctx, match, update.user_id, level_asked_for(update)),
    "unrobot": lambda update, match: lobby.remove_computer(update.ctx, match, update.user_id, update.argument()),
    "mode": lambda v, match: lobby.set_mode(v.ctx, match, v.user_id, v.argument(), on=v.argument(1) == "on"),
    "first": _first,
    "start": lambda update, match: lobby.start(update.ctx, match, update.user_id),
    "fill": lambda update, match: lobby.fill_and_start(update.ctx, match, update.user_id, level_asked_for(update)),
    "pace": _pace,
    "pause": lambda update, match: controls.pause(update.ctx, match, update.user_id),
    "resume": lambda update, match: controls.resume(update.ctx, match, update.user_id),
    "time": _more_time,
    "vote": _vote,
    "menu": lambda update, match: controls.open_table_menu(match, update.user_id, update.argument()),
    "mine": lambda update, match: controls.open_hand_menu(match, update.user_id, update.argument()),
    "table": _table,
    "hand": lambda update, match: controls.summon_hand(match, update.user_id),
    "cancel": _cancel,
    "undo": lambda v, match: controls.undo_cancel(v.ctx, match, v.user_id, is_admin=_is_its_admin(v, match)),
    "again": opening.rematch,
}
