"""Opening a match: by command, by button, or as a rematch."""

from engine.core import Game
from engine.registry import GAMES
from tgbot.inbound.intent import Answer
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import controls, lobby
from tgbot.matches.match import Match
from tgbot.matches.options import Choices, read_choices
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import Status
from tgbot.screens import listings


def by_command(update: UpdateContext) -> None:
    game = GAMES[update.intent.verb]
    choices = read_choices(game, update.intent.arguments, lobby.usual_pace(update.chat), update.words)
    if existing := _in_the_way(update, game, choices):
        is_alone = not update.is_private and len(update.ctx.matches_at(update.chat.id, update.topic)) == 1
        update.reply(listings.place_taken(update.presenter(existing), game.id, other_place_is_free=is_alone))
    else:
        lobby.open_lobby(update.ctx, update.chat, update.topic, update.person, game, choices)


def by_button(update: UpdateContext) -> Answer | None:
    if update.argument() not in GAMES:
        raise Refusal("unknown-button")
    return _open_or_join(update, GAMES[update.argument()], Choices(pace=PACES.get(update.argument(1))))


def rematch(update: UpdateContext, match: Match) -> Answer | None:
    if not update.is_in_chat_of(match):
        raise Refusal("wrong-chat")
    levels = tuple(seat.level for seat in match.seats if seat.user_id is None)
    return _open_or_join(update, match.game, Choices(match.modes, match.pace, levels))


def seated(update: UpdateContext) -> Answer:
    """The answer opens the private chat for whoever has never opened it."""
    return update.toast("joined") if update.person.reachable else update.open_private("hello")


def _open_or_join(update: UpdateContext, game: Game, choices: Choices) -> Answer | None:
    """When several people press the same button, the first opens the lobby and the others join it."""
    existing = _in_the_way(update, game, choices)
    if existing is None:
        lobby.open_lobby(update.ctx, update.chat, update.topic, update.person, game, choices)
    elif existing.is_solo:
        controls.summon_table(update.ctx, existing)
    elif existing.row.status == Status.LOBBY and existing.game is game:
        lobby.join(update.ctx, existing, update.person)
    else:
        raise Refusal("slow-slot-taken" if existing.row.slow else "live-slot-taken")
    return None if update.is_private else seated(update)


def _in_the_way(update: UpdateContext, game: Game, choices: Choices) -> Match | None:
    return lobby.match_in_the_way(
        update.ctx, update.chat.id, update.topic, game, choices.pace or lobby.usual_pace(update.chat)
    )
