"""Opening a match, by command or by button, in a group or alone."""

from engine.core import Game
from engine.registry import GAMES
from storage.states import VenueKind
from tgbot.inbound.incoming import Answer, TypedGame
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.coaching import tallies
from tgbot.matches.opening import group_tables, lobbies, solo
from tgbot.matches.opening.options import Choices, read_choices
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.surfaces.owners import TABLE
from tgbot.matches.venues import usual_pace
from tgbot.screens.kit.page_commands import OpenMatch, PlayAlone, SetUpSolo
from tgbot.screens.kit.replies import QUESTION_LASTS, Dismissal
from tgbot.screens.pages import listings, solo_setup


def on_typed_game(command: TypedGame, update: UpdateContext) -> None:
    ctx, game, address = update.ctx, GAMES[command.game], update.address
    usual = usual_pace(update.chat, VenueKind.SOLO if update.is_private else VenueKind.GROUP)
    choices, person = read_choices(game, command.arguments, usual, update.words), update.person
    if update.is_private:
        choices = solo.complete(person, game, choices)
        if lobbies.solo_match(ctx, person.id, game):
            _show_solo_setup(update, game)
        else:
            lobbies.open_alone(ctx, address, person, game, choices)
    elif mine := group_tables.seated_at(ctx, address, person.id, choices.pace or usual):
        other = "live" if mine.pace.is_slow else "unhurried"
        is_free = group_tables.seated_at(ctx, address, person.id, PACES[other]) is None
        update.reply(
            listings.seated_already(update.presenter(mine), game.id, other if is_free else None), lasts=QUESTION_LASTS
        )
    else:
        ctx.surfaces(lobbies.open_or_join(ctx, update.chat, address, person, game, choices)).repost(TABLE)


def on_open_match(command: OpenMatch, update: UpdateContext) -> Answer | None:
    game, choices = _game(command.game), Choices(pace=PACES.get(command.pace))
    if update.is_private:
        lobbies.open_alone(update.ctx, update.address, update.person, game, solo.complete(update.person, game, choices))
        return None
    lobbies.open_or_join(update.ctx, update.chat, update.address, update.person, game, choices)
    return update.toast("joined") if update.person.reachable else update.open_private("hello")


def on_set_up_solo(command: SetUpSolo, update: UpdateContext) -> None:
    game = _game(command.game, alone=update)
    if command.choice:
        solo.choose(update.person, game, command.choice, command.value)
    _show_solo_setup(update, game)


def on_play_alone(command: PlayAlone, update: UpdateContext) -> None:
    game = _game(command.game, alone=update)
    if (running := lobbies.solo_match(update.ctx, update.user_id, game)) and running.id == command.instead_of:
        running.cancel(update.user_id)
    choices = solo.complete(update.person, game, Choices())
    lobbies.open_alone(update.ctx, update.address, update.person, game, choices)
    if (tap := update.incoming.tap) and tap.replaces:
        update.ctx.notify(update.incoming.address, Dismissal(tap.replaces))


def choose_solo_level(update: UpdateContext, level: str) -> None:
    for game in GAMES.values():
        solo.choose(update.person, game, solo.LEVEL, level)
    playing = [game for game in GAMES.values() if lobbies.solo_match(update.ctx, update.user_id, game)]
    if len(playing) == 1:
        _show_solo_setup(update, playing[0])
    else:
        update.reply(solo_setup.level_chosen(update.words, level))


def _show_solo_setup(update: UpdateContext, game: Game) -> None:
    running = lobbies.solo_match(update.ctx, update.user_id, game)
    presenter = update.presenter(running) if running else None
    record = tallies.of_person(update.ctx.tx, update.user_id).get(game.id, [])
    update.reply(solo_setup.page(update.words, game, solo.remembered(update.person, game), presenter, record))


def _game(game_id: str, alone: UpdateContext | None = None) -> Game:
    if game_id not in GAMES or (alone and not alone.is_private):
        raise Refusal(Why.UNKNOWN_BUTTON)
    return GAMES[game_id]
