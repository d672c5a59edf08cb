"""Hands an update to its handler. Each function here is one whole transaction."""

from locales import Words
from tgbot.inbound import access, edits, routes
from tgbot.inbound.handlers import privacy, trips
from tgbot.inbound.incoming import Answer, BotBlocked, ChatEvent, TypedGame
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands import ForMatch, ShowTable
from tgbot.matches.daily import members
from tgbot.matches.people import groups, profiles
from tgbot.matches.people.askers import Asker
from tgbot.matches.refusal import Refusal, Why
from tgbot.screens.kit.buttons import page
from tgbot.screens.kit.page_commands import SetUpSolo
from tgbot.screens.kit.replies import Reply
from tgbot.screens.kit.screen import Rows, Screen, paragraphs
from tgbot.screens.match.lobby_menus import MODES
from tgbot.screens.pages import guide


def act(update: UpdateContext) -> Answer:
    ctx, incoming = update.ctx, update.incoming
    if not ctx.tx.updates.note(incoming.update_id, ctx.now) or edits.is_repeat(ctx, incoming):
        return update.toast("seen")
    edits.note(ctx, incoming, was_refused=False)
    if not access.is_served(update):
        return _turn_away(update)
    _take_note_of_sender(update)
    ctx.changes.asked_from = incoming.address.chat_id
    ctx.changes.tapped_by = update.sender_id if incoming.tap else None
    answer = routes.handle(incoming.command, update) or Answer()
    trips.tell_of_a_comeback(update)
    privacy.undo_erasure_on_sitting_down(update)
    return answer


def refuse(update: UpdateContext, refusal: Refusal) -> Answer:
    """Runs after `act` was rolled back. The update still counts as seen, or it could act when it came again."""
    ctx, key = update.ctx, f"refusal-{refusal.why}"
    if not ctx.tx.updates.note(update.incoming.update_id, ctx.now):
        return update.toast("seen")
    edits.note(ctx, update.incoming, was_refused=True)
    _take_note_of_sender(update)
    if update.incoming.tap:
        return Answer(update.own_words.plain(key, **refusal.details))
    words = update.words
    update.reply(Screen(words("refused", reason=words(key, **refusal.details)), _refusal_buttons(update, refusal)))
    return Answer()


def _take_note_of_sender(update: UpdateContext) -> None:
    ctx, incoming = update.ctx, update.incoming
    if isinstance(incoming.command, BotBlocked):
        return
    if isinstance(incoming.command, ForMatch):
        # The match is loaded first, because its one query also loads the person and the chat. Loading may set it aside,
        # too.
        ctx.open_together([incoming.command.match_id])
    if incoming.who:
        profiles.recognise(ctx, update.who)
    if not update.is_private:
        _take_note_of_group(update)
    elif incoming.who:
        profiles.set_reachable(ctx, update.person.id, True)


def _take_note_of_group(update: UpdateContext) -> None:
    ctx, incoming = update.ctx, update.incoming
    groups.hear_from(ctx, update.chat)
    is_for_a_match = isinstance(incoming.command, ForMatch)
    # A match's button has loaded its match already, so a move costs no further query.
    may_have_left_a_topic = not is_for_a_match or any(match.address.topic for match in ctx.opened_matches())
    if incoming.is_forum is False and may_have_left_a_topic:
        groups.leave_topics(ctx, incoming.address.chat_id)
    # Telegram does not announce every return. Only a new message proves one, since an edit may be only a reaction.
    if incoming.who and incoming.source and not incoming.source.is_edit:
        members.note_return(ctx.tx, update.chat.id, incoming.who.id)
    # A match's button needs no asker, since its pop-up arrives even if the group refuses messages.
    if incoming.who and not is_for_a_match and not isinstance(incoming.command, ChatEvent):
        ctx.changes.asker = Asker(incoming.who.id, update.own_words.language, update.address, incoming.command_name)
        if not (incoming.source and incoming.source.is_edit):
            update.entry.access.note_membership(ctx, update.chat.id, incoming.who.id, is_inside=True)


def _refusal_buttons(update: UpdateContext, refusal: Refusal) -> Rows:
    """Returns the buttons that go with a refusal. They help an anonymous sender, because a tap identifies them."""
    if refusal.why in (Why.ALREADY_STARTED, Why.TOO_MANY_TABLES) and not update.is_private:
        return [*guide.openers(update.words, private=False), [guide.call_me(update.words)]]
    command = update.incoming.command
    if refusal.why is Why.DECK_TOO_SMALL and update.is_private and isinstance(command, TypedGame):
        return [[page(update.words.plain("button-change-mode"), SetUpSolo(command.game, MODES))]]
    if refusal.why not in (Why.ANONYMOUS, Why.NO_MATCH, Why.NO_HAND):
        return ()
    here = [] if isinstance(command, TypedGame) else update.ctx.matches_at(update.address)
    tables = [[update.presenter(match).button("show-table", ShowTable())] for match in here]
    return tables or guide.openers(update.words, private=update.is_private)


def _turn_away(update: UpdateContext) -> Answer:
    """Tells a chat that it is not served, without storing the chat or its people."""
    incoming = update.incoming
    words, is_in_doubt = Words(incoming.app_language), None in (incoming.memberships or {}).values()
    text = words("refusal-private-bot", chat=str(incoming.address.chat_id))
    text = paragraphs(text, words("private-bot-in-doubt") if is_in_doubt else None)
    if not incoming.tap and not isinstance(incoming.command, ChatEvent):
        update.ctx.notify(incoming.address, Reply(Screen(text).to_json()))
    return Answer(text)
