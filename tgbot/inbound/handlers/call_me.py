"""`/avisar` and its button: asking to be called when the group next opens a table."""

from dataclasses import replace

from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.opening import group_tables
from tgbot.matches.refusal import Refusal, Why
from tgbot.screens.kit.page_commands import CallMeNextTime
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.kit.screen import Screen
from tgbot.screens.pages import guide


def on_typed_call_me(_: Typed, update: UpdateContext) -> None:
    will_call = _ask_to_be_called(update, may_take_back=True)
    if will_call and not update.person.reachable:
        page = guide.open_private_first(update.words, update.username, "hello")
        update.reply(replace(page, text=update.words("call-me-needs-private")), lasts=QUESTION_LASTS)
    else:
        update.reply(Screen(update.words("toast-call-me" if will_call else "call-me-withdrawn")), lasts=QUESTION_LASTS)


def on_call_me(_: CallMeNextTime, update: UpdateContext) -> Answer:
    # The button never withdraws the request, or a double tap would undo it.
    _ask_to_be_called(update, may_take_back=False)
    return update.toast("call-me") if update.person.reachable else update.open_private("hello")


def _ask_to_be_called(update: UpdateContext, *, may_take_back: bool) -> bool:
    if update.is_private:
        raise Refusal(Why.ONLY_IN_A_GROUP)
    return group_tables.ask_to_be_called(update.ctx, update.chat.id, update.person.id, may_take_back=may_take_back)
