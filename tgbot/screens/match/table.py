"""The one message that a match keeps in its group."""

from collections.abc import Collection

from locales import Html
from storage.states import Status
from tgbot.matches import commands
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Rows, Screen
from tgbot.screens.layout import Page
from tgbot.screens.match import menus
from tgbot.screens.match.endings import stopped
from tgbot.screens.match.lobby import lobby
from tgbot.screens.match.table_parts import table_in_words, terms, waiting_for, with_the_table
from tgbot.screens.pages import trips
from tgbot.screens.story.news import news_for


def table(match: MatchPresenter, playing_in_the_group: Collection[int]) -> Screen:
    status = match.snapshot.status
    if status is Status.LOBBY:
        return lobby(match)
    if status not in (Status.RUNNING, Status.FINISHED) or not match.snapshot.cards:
        return stopped(match)
    news, is_running = news_for(match), status is Status.RUNNING
    is_played_here = match.snapshot.game.public_moves and match.snapshot.question is not None
    closed_chats = _closed_chats(match, playing_in_the_group)
    page = Page(
        title=[match.title(match.modes())],
        advice=match.game.advice() if is_running else None,
        tip=match.game.tip() or match.game.question() if is_played_here else None,
        urgent=news.urgent,
        story=news.story._replace(is_needed=False) if match.menu else news.story,
        table=table_in_words(match),
        details=terms(match),
        question=[
            *trips.travellers(match),
            waiting_for(match),
            *((menus.proposal(match), closed_chats) if is_running else ()),
        ],
        rows=_rows(match, offers_private_chat=bool(closed_chats)) if is_running else (),
    )
    return with_the_table(match, page)


def _closed_chats(match: MatchPresenter, playing_in_the_group: Collection[int]) -> Html | None:
    """Whoever is playing from the group has their cards."""
    snapshot = match.snapshot
    people = [player.person for player in snapshot.players if player.is_playing and player.person]
    closed = [match.name_of(one.id) for one in people if not one.reachable and one.id not in playing_in_the_group]
    return match.words("table-unreachable", count=len(closed), names=match.words.listing(closed)) if closed else None


def _rows(match: MatchPresenter, *, offers_private_chat: bool) -> Rows:
    """An open menu goes below the rest, so that nobody loses a button to it."""
    snapshot = match.snapshot
    moves: Rows = []
    if snapshot.game.public_moves and not snapshot.paused:
        moves = match.game.keyboard(match.cards.open_moves, "", match.offer())
    private = match.link("in-private" if moves else "play", f"hand_{snapshot.id}", None if moves else BLUE)
    absent = any(player.person and not player.is_playing and not player.away_until for player in snapshot.players)
    return [
        *moves,
        menus.resume(match),
        [
            match.button("play-here", commands.PlayHere(), BLUE) if snapshot.venue.shows_hands else private,
            match.button("my-hand", commands.Peek()),
            match.button("options", commands.OpenTableMenu(menus.OPTIONS)),
        ],
        [match.link("open-private", f"hand_{snapshot.id}")] if offers_private_chat else [],
        menus.proposal_answers(match),
        menus.vote(match),
        [match.button("come-back", commands.Join())] if absent else [],
        *menus.opened(match, match.menu),
    ]
