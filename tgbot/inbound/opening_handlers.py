"""Opening a match, by command or by button, in a group or alone."""

from engine.core import Game
from engine.registry import GAMES
from storage.states import VenueKind
from tgbot.inbound.handlers import handle
from tgbot.inbound.incoming import Answer, TypedGame
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import opening, solo
from tgbot.matches.match import Match
from tgbot.matches.options import Choices, read_choices
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal
from tgbot.screens import listings, solo_setup
from tgbot.screens.page_commands import OpenMatch, PlayAlone, SetUpSolo
from tgbot.screens.replies import QUESTION_LASTS, Dismissal


@handle.register
def _by_command(command: TypedGame, update: UpdateContext) -> None:
    game, venue = GAMES[command.game], _venue(update)
    usual = opening.usual_pace(update.chat, venue)
    choices = read_choices(game, command.arguments, usual, update.words)
    person = update.person
    existing = opening.match_in_the_way(update.ctx, update.address, venue, game, choices.pace or usual)
    if update.is_private:
        choices = solo.complete(person, game, choices)
    if existing is None:
        opening.open_match(update.ctx, update.address, venue, person, game, choices)
    elif update.is_private:
        _show_solo_setup(update, game)
    else:
        is_alone = len(update.ctx.matches_at(update.address)) == 1
        reply = listings.place_taken(update.presenter(existing), game.id, other_place_is_free=is_alone)
        update.reply(reply, lasts=QUESTION_LASTS)


@handle.register
def _by_button(command: OpenMatch, update: UpdateContext) -> Answer | None:
    game, choices = _game(command.game), Choices(pace=PACES.get(command.pace))
    if update.is_private:
        choices = solo.complete(update.person, game, choices)
    opening.open_or_join(update.ctx, update.address, _venue(update), update.person, game, choices)
    if update.is_private:
        return None
    return update.toast("joined") if update.person.reachable else update.open_private("hello")


@handle.register
def _set_up_solo(command: SetUpSolo, update: UpdateContext) -> None:
    game = _game(command.game, alone=update)
    if command.choice:
        solo.choose(update.person, game, command.choice, command.value)
    _show_solo_setup(update, game)


@handle.register
def _play_alone(command: PlayAlone, update: UpdateContext) -> None:
    game = _game(command.game, alone=update)
    if (running := _solo_match(update, game)) and running.id == command.instead_of:
        running.cancel(update.user_id)
    choices = solo.complete(update.person, game, Choices())
    opening.open_or_join(update.ctx, update.address, VenueKind.SOLO, update.person, game, choices)
    if (tap := update.incoming.tap) and tap.closes:
        update.ctx.notify(update.incoming.address, Dismissal(tap.closes))


def choose_solo_level(update: UpdateContext, level: str) -> None:
    for game in GAMES.values():
        solo.choose(update.person, game, solo.LEVEL, level)
    playing = [game for game in GAMES.values() if _solo_match(update, game)]
    if len(playing) == 1:
        _show_solo_setup(update, playing[0])
    else:
        update.reply(solo_setup.level_chosen(update.words, level))


def _show_solo_setup(update: UpdateContext, game: Game) -> None:
    running = _solo_match(update, game)
    presenter = update.presenter(running) if running else None
    update.reply(solo_setup.page(update.words, game, solo.remembered(update.person, game), presenter))


def _solo_match(update: UpdateContext, game: Game) -> Match | None:
    return opening.match_in_the_way(update.ctx, update.address, VenueKind.SOLO, game, PACES["family"])


def _venue(update: UpdateContext) -> VenueKind:
    return VenueKind.SOLO if update.is_private else VenueKind.GROUP


def _game(game_id: str, alone: UpdateContext | None = None) -> Game:
    if game_id not in GAMES or (alone and not alone.is_private):
        raise Refusal("unknown-button")
    return GAMES[game_id]
