"""Opening a match, by command or by button, in a group or alone."""

from engine.core import Game
from engine.registry import GAMES
from storage.states import Status, VenueKind
from tgbot.inbound.incoming import Answer, TypedGame
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.coaching import tallies
from tgbot.matches.match import Match
from tgbot.matches.opening import group_tables, lobbies, solo
from tgbot.matches.opening.options import Choices, read_choices
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.surfaces.owners import TABLE
from tgbot.matches.venues import usual_pace
from tgbot.screens.kit.page_commands import OpenMatch, PlayAlone, SetUpSolo
from tgbot.screens.kit.replies import QUESTION_LASTS, Dismissal
from tgbot.screens.match import lobby
from tgbot.screens.match.lobby_menus import MODES
from tgbot.screens.pages import listings, solo_setup


def on_typed_game(command: TypedGame, update: UpdateContext) -> None:
    ctx, game, address = update.ctx, GAMES[command.game], update.address
    usual = usual_pace(update.chat, VenueKind.SOLO if update.is_private else VenueKind.GROUP)
    choices, person = read_choices(game, command.arguments, usual, update.words), update.person
    if update.is_private:
        play_alone(update, game, choices)
    elif mine := group_tables.seated_at(ctx, address, person.id, choices.pace or usual):
        other = "live" if mine.pace.is_slow else "unhurried"
        is_free = group_tables.seated_at(ctx, address, person.id, PACES[other]) is None
        update.reply(
            listings.seated_already(update.presenter(mine), game.id, other if is_free else None), lasts=QUESTION_LASTS
        )
    else:
        was_open = group_tables.lobby_with_room(
            ctx, address, game, choices.pace or usual, person.id, is_for_two=choices.is_for_two
        )
        match = lobbies.open_or_join(ctx, update.chat, address, person, game, choices)
        ctx.surfaces(match).repost(TABLE)
        if was_open and lobbies.differs_from(match, choices):
            update.reply(lobby.joined_another(update.presenter(match), person.id, choices), lasts=QUESTION_LASTS)


def play_alone(update: UpdateContext, game: Game, choices: Choices) -> None:
    """If a match is under way, the set-up page asks before another takes its place."""
    choices = solo.complete(update.person, game, choices)
    if lobbies.solo_match(update.ctx, update.user_id, game):
        _show_solo_setup(update, game)
    else:
        lobbies.open_alone(update.ctx, update.address, update.person, game, choices)


def on_open_match(command: OpenMatch, update: UpdateContext) -> Answer | None:
    game, choices = _game(command.game), Choices(pace=PACES.get(command.pace))
    if update.is_private:
        lobbies.open_alone(update.ctx, update.address, update.person, game, solo.complete(update.person, game, choices))
        return None
    match = lobbies.open_or_join(update.ctx, update.chat, update.address, update.person, game, choices)
    return answer_to_sitting_down(update, match) or update.toast("joined")


def answer_to_sitting_down(update: UpdateContext, match: Match) -> Answer | None:
    """Returns None if the usual answer will do. The private chat is opened only if they cannot play without it."""
    if not update.person.reachable and not match.snapshot().can_be_played_in_the_group:
        return update.open_private("hello")
    is_in_a_groups_lobby = match.status is Status.LOBBY and not update.is_private
    text = lobby.on_sitting_down(update.presenter(match, personal=True)) if is_in_a_groups_lobby else None
    return Answer(text, alert=True) if text else None


def answer_to_joining_again(update: UpdateContext, match: Match) -> Answer:
    if not update.person.reachable and not match.snapshot().can_be_played_in_the_group:
        return update.open_private("hello")
    return Answer(lobby.on_joining_again(update.presenter(match, personal=True)), alert=True)


def on_set_up_solo(command: SetUpSolo, update: UpdateContext) -> None:
    game = _game(command.game, alone=update)
    if command.value:
        solo.choose(update.person, game, command.choice, command.value)
    if game.modes and command.choice in (MODES, *game.modes):
        update.reply(_solo_setup(update, game).modes())
    elif command.choice == solo.SEATS and not command.value:
        update.reply(_solo_setup(update, game).seats())
    else:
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
    record = tallies.of_person(update.ctx.tx, update.user_id).get(game.id, [])
    is_new = not update.ctx.tx.matches.has_played(update.person, game.id)
    update.reply(_solo_setup(update, game).front(record, is_new=is_new))


def _solo_setup(update: UpdateContext, game: Game) -> solo_setup.SoloSetup:
    running = lobbies.solo_match(update.ctx, update.user_id, game)
    presenter = update.presenter(running) if running else None
    return solo_setup.SoloSetup(update.words, game, solo.remembered(update.person, game), presenter)


def _game(game_id: str, alone: UpdateContext | None = None) -> Game:
    if game_id not in GAMES or (alone and not alone.is_private):
        raise Refusal(Why.UNKNOWN_BUTTON)
    return GAMES[game_id]
