"""Opening a match: by command, by button, or as a rematch."""

from engine.core import Game
from engine.registry import GAMES
from tgbot.inbound.intent import Answer
from tgbot.inbound.visit import Visit
from tgbot.matches import controls, lobby
from tgbot.matches.match import Match
from tgbot.matches.options import Choices, read_choices
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal
from tgbot.matches.scene import Status
from tgbot.screens import listings


def by_command(visit: Visit) -> None:
    game = GAMES[visit.intent.verb]
    choices = read_choices(game, visit.intent.arguments, lobby.usual_pace(visit.chat), visit.words)
    if existing := _in_the_way(visit, game, choices):
        is_alone = not visit.is_private and len(visit.ctx.matches_at(visit.chat.id, visit.topic)) == 1
        visit.reply(listings.place_taken(visit.stage(existing), game.id, other_place_is_free=is_alone))
    else:
        lobby.open_lobby(visit.ctx, visit.chat, visit.topic, visit.person, game, choices)


def by_button(visit: Visit) -> Answer | None:
    if visit.argument() not in GAMES:
        raise Refusal("unknown-button")
    return _open_or_join(visit, GAMES[visit.argument()], Choices(pace=PACES.get(visit.argument(1))))


def rematch(visit: Visit, match: Match) -> Answer | None:
    if not visit.is_in_chat_of(match):
        raise Refusal("wrong-chat")
    levels = tuple(seat.level for seat in match.seats if seat.user_id is None)
    return _open_or_join(visit, match.game, Choices(match.modes, match.pace, levels))


def seated(visit: Visit) -> Answer:
    """The answer opens the private chat for whoever has never opened it."""
    return visit.toast("joined") if visit.person.reachable else visit.open_private("hello")


def _open_or_join(visit: Visit, game: Game, choices: Choices) -> Answer | None:
    """When several people press the same button, the first opens the lobby and the others join it."""
    existing = _in_the_way(visit, game, choices)
    if existing is None:
        lobby.open_lobby(visit.ctx, visit.chat, visit.topic, visit.person, game, choices)
    elif existing.is_solo:
        controls.summon_table(visit.ctx, existing)
    elif existing.row.status == Status.LOBBY and existing.game is game:
        lobby.join(visit.ctx, existing, visit.person)
    else:
        raise Refusal("slow-slot-taken" if existing.row.slow else "live-slot-taken")
    return None if visit.is_private else seated(visit)


def _in_the_way(visit: Visit, game: Game, choices: Choices) -> Match | None:
    return lobby.match_in_the_way(
        visit.ctx, visit.chat.id, visit.topic, game, choices.pace or lobby.usual_pace(visit.chat)
    )
