"""Tells a group who has won the month that has just ended."""

from engine.registry import GAMES
from locales import Words
from storage.tables import ChatRow
from tgbot.matches.context import Context
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.people import groups
from tgbot.matches.results import months
from tgbot.matches.results.ranking_pages import titles
from tgbot.matches.slow.calendar import calendar_of
from tgbot.matches.venues import Address
from tgbot.screens.kit.replies import Reply
from tgbot.screens.pages.group_rankings import champion


def announce(chat_id: int, ctx: Context) -> None:
    """A month that holds only one person's results is no news."""
    chat = ctx.tx.get(ChatRow, chat_id)
    assert chat is not None
    calendar, due_at, chat.champions_due_at = calendar_of(chat), chat.champions_due_at or 0, None
    this_month, ended = (
        months.month_of(calendar, ctx.now),
        months.month_of(calendar, due_at - months.WELL_INSIDE_THE_MONTH),
    )
    for game_id in () if chat.moved_to else GAMES:
        ranking = ctx.tx.ranking(chat_id, game_id)
        title = next((one for one in titles(ranking, before=this_month) if one.month <= ended), None)
        if title and title.month == ended and ranking.count_players(ended) > 1:
            screen = champion(Words(chat.language), game_id, title, has_pictures=groups.has_pictures(ctx, chat))
            ctx.notify(Address(chat_id), Reply(screen.to_json(), worth_sending_for=DAY))
        if ranking.count_players(this_month):  # Somebody finished a match between midnight and now.
            months.plan_announcement(chat, ctx.now)


def put_off(chat_id: int, ctx: Context) -> None:
    if chat := ctx.tx.get(ChatRow, chat_id):
        chat.champions_due_at = ctx.now + HOUR
