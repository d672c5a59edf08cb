"""`/dica`, which does what the hand's button does."""

from storage.states import Status
from tgbot.inbound.incoming import Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.coaching import hints
from tgbot.matches.commands import TakeHint
from tgbot.matches.refusal import Refusal, Why
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.pages import guide, listings


def on_typed_hint(command: Typed, update: UpdateContext) -> None:
    running = update.ctx.matches_of(update.user_id, (Status.RUNNING,))
    if not (mine := [match for match in running if update.is_private or update.is_in_chat_of(match)]):
        raise Refusal(Why.NO_HAND)
    if not (coached := [match for match in mine if hints.are_offered(match.snapshot())]):
        raise Refusal(Why.NO_HINTS)
    asking = [(match, TakeHint(match.position.decision)) for match in coached if match.asked()]
    if not asking:
        raise Refusal(Why.PAUSED if coached[0].paused else Why.NOT_YOUR_TURN)
    if len(asking) > 1:
        choices = [(update.presenter(match), hint) for match, hint in asking]
        update.reply(listings.which_match(update.words, choices, command.verb), lasts=QUESTION_LASTS)
        return
    [(match, hint)] = asking
    if not hints.current(match.snapshot(update.user_id)):
        update.entry.perform(update.ctx, match, update.actor_in(match), hint)
    update.show_hand(match)
    if not update.is_private:
        update.reply(guide.read_in_private(update.words, update.username, "hand"), lasts=QUESTION_LASTS)
