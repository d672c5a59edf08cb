"""What a command does to the chats because of where it was given, which the match itself does not know."""

from storage.states import Status
from tgbot.matches import commands
from tgbot.matches.commands import MatchCommand
from tgbot.matches.match import Match
from tgbot.matches.surfaces.owners import TABLE, Hand
from tgbot.matches.surfaces.requests import Surfaces

_GIVEN_WHILE_WATCHING = (commands.PlayMove, commands.PlanAnswer, commands.GiveOrders)
_CLOSE_THEIR_MENU = (commands.Pause, commands.Resume, commands.GiveTime, commands.Vote, commands.ChangePace)
_ARE_NEWS_TO_THE_GROUP = (commands.Pause, commands.Resume, commands.Cancel, commands.Reopen)


def note_where_it_came_from(
    surfaces: Surfaces, user_id: int | None, command: MatchCommand, *, in_the_group: bool
) -> None:
    if isinstance(command, _GIVEN_WHILE_WATCHING) or (isinstance(command, commands.Join) and not in_the_group):
        surfaces.watcher = user_id
    if user_id:
        surfaces.drop_call(user_id)
    if isinstance(command, commands.PlayMove) and user_id:
        surfaces.note_where_playing(user_id, in_the_group=in_the_group)


def show_outcome(
    match: Match, surfaces: Surfaces, user_id: int | None, command: MatchCommand, *, in_the_group: bool
) -> None:
    if in_the_group and match.status is Status.LOBBY:
        surfaces.keep_table_menu_open()
    if isinstance(command, commands.GiveOrders) and user_id:
        surfaces.close_menu(Hand(user_id))
    if isinstance(command, _CLOSE_THEIR_MENU) and user_id:
        hand = surfaces.of(Hand(user_id))
        was_pressed_on_the_table = in_the_group and not (hand.in_group_at and hand.menu)
        surfaces.close_menu(TABLE if was_pressed_on_the_table else Hand(user_id))
    if isinstance(command, _ARE_NEWS_TO_THE_GROUP) and match.venue.has_table and not in_the_group:
        surfaces.repost(TABLE)
