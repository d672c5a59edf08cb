"""Hands an intent to its handler. Each function here is one whole transaction."""

from collections.abc import Collection

from engine.registry import GAMES
from locales import Words
from tgbot.inbound import news, opening, pages, table_commands, table_taps
from tgbot.inbound.intent import Answer, Kind
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import chats, people
from tgbot.matches.notices import NoticeKind
from tgbot.matches.refusal import Refusal
from tgbot.screens import guide
from tgbot.screens.screen import Rows, Screen


def act(update: UpdateContext, allowed_chats: Collection[int]) -> Answer:
    ctx, intent = update.ctx, update.intent
    if not ctx.tx.updates.note(intent.update_id, ctx.now):
        return update.toast("seen")
    if allowed_chats and not _is_allowed(update, allowed_chats):
        return _turn_away(update)
    if intent.match_id is not None:
        ctx.find_match(intent.match_id)  # first, because its one query also loads the person and the chat
    _take_note_of_sender(update)
    return _handle(update) or Answer()


def refuse(update: UpdateContext, refusal: Refusal) -> Answer:
    """Runs after `act` was rolled back. The update still counts as seen, or it could act when it came again."""
    ctx, key = update.ctx, f"refusal-{refusal.reason}"
    if not ctx.tx.updates.note(update.intent.update_id, ctx.now):
        return update.toast("seen")
    if refusal.reason == "match-over" and update.intent.match_id:
        ctx.find_match(update.intent.match_id)  # if that had set it aside, it was rolled back too
    _take_note_of_sender(update)
    if update.intent.kind is not Kind.COMMAND:
        return Answer(update.own_words.plain(key, **refusal.details))
    words = update.words
    update.reply(Screen(words("refused", reason=words(key, **refusal.details)), _way_out(update, refusal)))
    return Answer()


def _handle(update: UpdateContext) -> Answer | None:
    intent = update.intent
    if intent.kind is Kind.NEWS:
        return news.HANDLERS[intent.verb](update)
    if intent.kind is Kind.COMMAND:
        return (table_commands.COMMANDS | pages.COMMANDS).get(intent.verb, opening.by_command)(update)
    if intent.kind is Kind.MATCH_TAP and intent.verb in table_taps.TAPS:
        return table_taps.TAPS[intent.verb](update, update.ctx.match(intent.match_id or ""))
    if intent.kind is Kind.GENERAL_TAP and intent.verb in pages.TAPS:
        return pages.TAPS[intent.verb](update)
    raise Refusal("unknown-button")


def _take_note_of_sender(update: UpdateContext) -> None:
    ctx, intent = update.ctx, update.intent
    if intent.verb == "blocked":
        return
    if intent.who:
        people.recognise(ctx, intent.who)
    if not update.is_private:
        chats.hear_from(ctx, update.chat)
    elif intent.who:
        people.set_reachable(ctx, update.person.id, True)


def _way_out(update: UpdateContext, refusal: Refusal) -> Rows:
    """Someone anonymous is known when they tap, so they are given the buttons for what they typed."""
    if refusal.reason not in ("anonymous", "no-match"):
        return ()
    here = [] if update.intent.verb in GAMES else update.ctx.matches_at(update.chat.id, update.topic)
    return [[update.presenter(match).button("show-table", "table")] for match in here] or guide.openers(update.words)


def _is_allowed(update: UpdateContext, allowed_chats: Collection[int]) -> bool:
    matches, intent = update.ctx.tx.matches, update.intent
    allowed = {*allowed_chats, *matches.successors(allowed_chats)}
    if intent.kind is Kind.NEWS and intent.verb == "migrated":
        return int(intent.arguments[0]) in allowed
    chat_id = intent.where.chat_id
    return chat_id in allowed or (update.is_private and matches.has_played_in(chat_id, allowed))


def _turn_away(update: UpdateContext) -> Answer:
    """Nothing about the chat is stored."""
    intent = update.intent
    words = Words(intent.app_language)
    text = words("refusal-private-bot", chat=str(intent.where.chat_id))
    if intent.kind is Kind.COMMAND:
        screen = Screen(text).to_json()
        update.ctx.notify(NoticeKind.REPLY, intent.where.chat_id, update.topic, screen=screen, replaces=None)
    return Answer(text)
