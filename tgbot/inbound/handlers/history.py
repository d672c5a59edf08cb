"""A history is read in private. From a group, a button leads there."""

from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.history import access
from tgbot.matches.history.listing import finished_by
from tgbot.matches.history.replay import Replay
from tgbot.matches.refusal import Refusal, Why
from tgbot.screens.kit.page_commands import ListHistory, SendRecord, ShowHistory, ShowSeal
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.pages import guide
from tgbot.screens.pages.history import listing, summary, turns


def on_typed(_: Typed, update: UpdateContext) -> None:
    if update.is_private:
        on_list_matches(ListHistory(), update)
    else:
        update.reply(guide.read_in_private(update.words, update.username, "history"), lasts=QUESTION_LASTS)


def on_linked(match_id: str, update: UpdateContext) -> None:
    if match_id:
        on_show(ShowHistory(match_id), update)
    else:
        on_list_matches(ListHistory(), update)


def on_list_matches(command: ListHistory, update: UpdateContext) -> Answer | None:
    if not update.is_private:
        return update.open_private("history")
    matches = finished_by(update.ctx.tx, update.person, command.skip, listing.ON_A_PAGE + 1)
    update.reply(listing.finished_matches(update.words, matches, command.skip, update.ctx.now))
    return None


def on_show(command: ShowHistory, update: UpdateContext) -> Answer | None:
    if not update.is_private:
        access.admit(update.ctx, command.match_id, update.user_id, update.chat.id)
        return update.open_private(f"history_{command.match_id}")
    match, replay = opened(update, command.match_id)
    if command.turn:
        update.reply(turns.turn_page(match, replay, command.turn, in_words=command.in_words))
    else:
        update.reply(summary.summary(match, replay))
    return None


def on_seal(command: ShowSeal, update: UpdateContext) -> None:
    update.reply(summary.seal(*opened(update, command.match_id)))


def on_send_file(command: SendRecord, update: UpdateContext) -> None:
    update.ctx.notify(update.incoming.address, summary.record_file(*opened(update, command.match_id)))


def opened(update: UpdateContext, match_id: str) -> tuple[MatchPresenter, Replay]:
    if not update.is_private:
        raise Refusal(Why.UNKNOWN_BUTTON)
    replay = access.open_replay(update.ctx, match_id, update.person)
    return MatchPresenter(replay.snapshot, update.username), replay
