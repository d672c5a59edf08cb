"""Hands an intent to its handler. Each function here is one whole transaction."""

from collections.abc import Collection

from engine.registry import GAMES
from locales import Words
from tgbot.inbound import news, opening, pages, table_commands, table_taps
from tgbot.inbound.intent import Answer, Kind
from tgbot.inbound.visit import Visit
from tgbot.matches import chats, people
from tgbot.matches.notices import NoticeKind
from tgbot.matches.refusal import Refusal
from tgbot.screens import guide
from tgbot.screens.screen import Rows, Screen


def act(visit: Visit, allowed_chats: Collection[int]) -> Answer:
    ctx, intent = visit.ctx, visit.intent
    if not ctx.tx.updates.note(intent.update_id, ctx.now):
        return visit.toast("seen")
    if allowed_chats and not _is_allowed(visit, allowed_chats):
        return _turn_away(visit)
    if intent.match_id is not None:
        ctx.find_match(intent.match_id)  # first, because its one query also loads the person and the chat
    _take_note_of_sender(visit)
    return _handle(visit) or Answer()


def refuse(visit: Visit, refusal: Refusal) -> Answer:
    """Runs after `act` was rolled back. The update still counts as seen, or it could act when it came again."""
    ctx, key = visit.ctx, f"refusal-{refusal.reason}"
    if not ctx.tx.updates.note(visit.intent.update_id, ctx.now):
        return visit.toast("seen")
    if refusal.reason == "match-over" and visit.intent.match_id:
        ctx.find_match(visit.intent.match_id)  # if that had set it aside, it was rolled back too
    _take_note_of_sender(visit)
    if visit.intent.kind is not Kind.COMMAND:
        return Answer(visit.own_words.plain(key, **refusal.details))
    words = visit.words
    visit.reply(Screen(words("refused", reason=words(key, **refusal.details)), _way_out(visit, refusal)))
    return Answer()


def _handle(visit: Visit) -> Answer | None:
    intent = visit.intent
    if intent.kind is Kind.NEWS:
        return news.HANDLERS[intent.verb](visit)
    if intent.kind is Kind.COMMAND:
        return (table_commands.COMMANDS | pages.COMMANDS).get(intent.verb, opening.by_command)(visit)
    if intent.kind is Kind.MATCH_TAP and intent.verb in table_taps.TAPS:
        return table_taps.TAPS[intent.verb](visit, visit.ctx.match(intent.match_id or ""))
    if intent.kind is Kind.GENERAL_TAP and intent.verb in pages.TAPS:
        return pages.TAPS[intent.verb](visit)
    raise Refusal("unknown-button")


def _take_note_of_sender(visit: Visit) -> None:
    ctx, intent = visit.ctx, visit.intent
    if intent.verb == "blocked":
        return
    if intent.who:
        people.recognise(ctx, intent.who)
    if not visit.is_private:
        chats.hear_from(ctx, visit.chat)
    elif intent.who:
        people.set_reachable(ctx, visit.person.id, True)


def _way_out(visit: Visit, refusal: Refusal) -> Rows:
    """Someone anonymous is known when they tap, so they are given the buttons for what they typed."""
    if refusal.reason not in ("anonymous", "no-match"):
        return ()
    here = [] if visit.intent.verb in GAMES else visit.ctx.matches_at(visit.chat.id, visit.topic)
    return [[visit.stage(match).button("show-table", "table")] for match in here] or guide.openers(visit.words)


def _is_allowed(visit: Visit, allowed_chats: Collection[int]) -> bool:
    matches, intent = visit.ctx.tx.matches, visit.intent
    allowed = {*allowed_chats, *matches.successors(allowed_chats)}
    if intent.kind is Kind.NEWS and intent.verb == "migrated":
        return int(intent.arguments[0]) in allowed
    chat_id = intent.where.chat_id
    return chat_id in allowed or (visit.is_private and matches.has_played_in(chat_id, allowed))


def _turn_away(visit: Visit) -> Answer:
    """Nothing about the chat is stored."""
    intent = visit.intent
    words = Words(intent.app_language)
    text = words("refusal-private-bot", chat=str(intent.where.chat_id))
    if intent.kind is Kind.COMMAND:
        screen = Screen(text).to_json()
        visit.ctx.notify(NoticeKind.REPLY, intent.where.chat_id, visit.topic, screen=screen, replaces=None)
    return Answer(text)
