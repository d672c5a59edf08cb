"""Keeps a chat's own deck, and the one before it."""

import secrets
from typing import NamedTuple

from engine.core import Deck, Game
from storage.states import Status, VenueKind
from storage.tables import ChatRow, DeckRow
from tgbot.matches.context import Context
from tgbot.matches.opening import estimate
from tgbot.matches.opening.estimate import Habit, Habits, Speed
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.slow.calendar import Calendar, calendar_of
from tgbot.matches.snapshot import Length
from tgbot.matches.venues import Address, usual_pace


class ChatDeck(NamedTuple):
    cards: Deck
    is_own: bool
    version: str  # A button names the version that it was shown with, so that it never acts on a later one.


def of_chat(ctx: Context, chat_id: int) -> ChatDeck:
    row = ctx.tx.get(DeckRow, chat_id)
    cards = tuple(row.cards) if row else ()
    return ChatDeck(cards or ctx.config.deck, bool(cards), row.version if row else "")


def replace(ctx: Context, chat_id: int, deck: Deck) -> None:
    row = ctx.tx.get(DeckRow, chat_id) or ctx.tx.add_parent(DeckRow(chat_id=chat_id, version=""))
    row.before, row.cards = row.cards, [] if deck == ctx.config.deck else [dict(card) for card in deck]
    row.version = secrets.token_hex(4)
    lobbies = ctx.matches_in(chat_id)
    if Address(chat_id).is_private:
        lobbies = [*ctx.matches_of(chat_id), *ctx.lobbies_that_may_name(chat_id)]
    for match in lobbies:
        if match.status is Status.LOBBY:
            match.settle()
    ctx.redraw_boards_in(chat_id)


def undo(ctx: Context, chat_id: int, version: str) -> None:
    """Swaps the deck with the one before it, so that an undo can be undone too."""
    replace(ctx, chat_id, before(ctx, chat_id, version))


def before(ctx: Context, chat_id: int, version: str) -> Deck:
    return tuple(_row_at(ctx, chat_id, version).before) or ctx.config.deck


def reset(ctx: Context, chat_id: int, version: str) -> None:
    if not _row_at(ctx, chat_id, version).cards:
        raise Refusal(Why.DECK_CHANGED)
    replace(ctx, chat_id, ctx.config.deck)


def length(ctx: Context, chat: ChatRow, game: Game, deck: Deck) -> Length:
    """Estimates a plain match of three: at the group's pace, or in private against computers at one sitting."""
    is_private = Address(chat.id).is_private
    pace = PACES["live"] if is_private else usual_pace(chat, VenueKind.GROUP)

    def at(speed: Speed) -> float:
        person = Habit(estimate.mean_wait(None, pace, speed), calendar_of(chat) if pace.is_slow else Calendar("UTC"))
        other = Habit(ctx.config.computer_pause, Calendar("UTC")) if is_private else person
        return estimate.length(game, (), pace, Habits((person, *[other] * (game.seats[0] - 1)), ctx.now), deck)

    return Length(*sorted(map(at, Speed)))


def _row_at(ctx: Context, chat_id: int, version: str) -> DeckRow:
    row = ctx.tx.get(DeckRow, chat_id)
    if row is None or row.version != version:
        raise Refusal(Why.DECK_CHANGED)
    return row
