"""`/baralho`, and its buttons."""

from engine.core import Deck
from tgbot.inbound.incoming import Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.people import groups
from tgbot.matches.refusal import NeedsAdmin, Refusal, Why
from tgbot.matches.settings import decks
from tgbot.screens.games.cafe.deck_page import GAME, Change, DeckPage, refused_list
from tgbot.screens.games.cafe.lists.decks import apply_list, replaced_sweets, with_the_old_sweets
from tgbot.screens.games.cafe.lists.faults import BadList
from tgbot.screens.kit.page_commands import KeepSweets, ListDeck, ResetDeck, UndoDeck


def on_typed_deck(command: Typed, update: UpdateContext) -> None:
    if not command.arguments:
        page = _page(update)
        update.reply(page.list_to_copy())
        update.reply(page.as_it_is())
        return
    _expect_an_admin(update)
    ctx, before = update.ctx, _cards(update)
    try:
        deck = apply_list(command.arguments, before, ctx.config.deck)
    except BadList as bad:
        update.reply(refused_list(update.words, bad.faults))
        return
    if deck == before:  # The change before this one can still be undone.
        update.reply(_page(update).unchanged())
        return
    decks.replace(ctx, update.chat.id, deck)
    update.reply(_page(update).changed(Change.LIST, before, replaced_sweets(command.arguments, deck, before)))


def on_list(_: ListDeck, update: UpdateContext) -> None:
    update.reply(_page(update).list_to_copy())


def on_undo(command: UndoDeck, update: UpdateContext) -> None:
    _expect_an_admin(update)
    before = _cards(update)
    decks.undo(update.ctx, update.chat.id, command.version)
    update.reply(_page(update).changed(Change.LIST if command.is_redo else Change.UNDO, before))


def on_keep_sweets(command: KeepSweets, update: UpdateContext) -> None:
    _expect_an_admin(update)
    ctx, before = update.ctx, _cards(update)
    older = decks.before(ctx, update.chat.id, command.version)
    deck = with_the_old_sweets(command.replaced, before, older, ctx.config.deck)
    if deck is None:
        raise Refusal(Why.DECK_CHANGED)
    decks.replace(ctx, update.chat.id, deck)
    update.reply(_page(update).changed(Change.LIST, before))


def on_reset(command: ResetDeck, update: UpdateContext) -> None:
    _expect_an_admin(update)
    before = _cards(update)
    decks.reset(update.ctx, update.chat.id, command.version)
    update.reply(_page(update).changed(Change.RESET, before))


def _expect_an_admin(update: UpdateContext) -> None:
    if not update.is_private and not update.incoming.is_admin:
        raise NeedsAdmin(Why.DECK_ADMIN_ONLY)


def _cards(update: UpdateContext) -> Deck:
    return decks.of_chat(update.ctx, update.chat.id).cards


def _page(update: UpdateContext) -> DeckPage:
    ctx, chat = update.ctx, update.chat
    deck = decks.of_chat(ctx, chat.id)
    pictures = ctx.config.pictures and update.person.pictures if update.is_private else groups.has_pictures(ctx, chat)
    length = decks.length(ctx, chat, GAME, deck.cards)
    return DeckPage(update.words, deck, ctx.config.deck, length, is_private=update.is_private, has_pictures=pictures)
