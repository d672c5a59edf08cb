"""The one message that a match keeps in its group."""

from locales import Html
from storage.states import Status
from tgbot.matches import commands
from tgbot.matches.surfaces import TABLE
from tgbot.screens import menus, trips
from tgbot.screens.endings import stopped
from tgbot.screens.layout import Page
from tgbot.screens.lobby import lobby
from tgbot.screens.news import news_for
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import BLUE, Rows, Screen
from tgbot.screens.table_parts import table_in_words, terms, waiting_for, with_the_table


def table(match: MatchPresenter) -> Screen:
    status = match.snapshot.status
    if status is Status.LOBBY:
        return lobby(match)
    if status not in (Status.RUNNING, Status.FINISHED) or not match.snapshot.cards:
        return stopped(match)
    news, is_running = news_for(match), status is Status.RUNNING
    is_played_here = match.snapshot.game.public_moves and match.snapshot.question is not None
    has_a_menu = bool(match.snapshot.request(TABLE).menu)
    page = Page(
        title=[match.title(match.modes())],
        advice=match.game.advice() if is_running else None,
        tip=match.game.tip() or match.game.question() if is_played_here else None,
        urgent=news.urgent,
        story=news.story._replace(is_needed=False) if has_a_menu else news.story,
        table=table_in_words(match),
        details=terms(match),
        question=[
            *trips.travellers(match),
            waiting_for(match),
            *((menus.proposal(match), _closed_chats(match)) if is_running else ()),
        ],
        rows=_rows(match) if is_running else (),
    )
    return with_the_table(match, page)


def _closed_chats(match: MatchPresenter) -> Html | None:
    """Whoever is playing from the group has their cards."""
    snapshot = match.snapshot
    people = [player.person for player in snapshot.players if player.is_playing and player.person]
    closed = [match.name_of(one.id) for one in people if not one.reachable and not snapshot.request(one.id).in_group_at]
    return match.words("table-unreachable", count=len(closed), names=match.words.listing(closed)) if closed else None


def _rows(match: MatchPresenter) -> Rows:
    """An open menu goes below the rest, so that nobody loses a button to it."""
    snapshot = match.snapshot
    moves: Rows = []
    if snapshot.game.public_moves and not snapshot.paused:
        legal = match.cards.view(snapshot.asked.seat).legal if snapshot.asked else ()
        moves = match.game.keyboard(legal, "", match.offer())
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
        [match.link("open-private", f"hand_{snapshot.id}")] if _closed_chats(match) else [],
        menus.proposal_answers(match),
        menus.vote(match),
        [match.button("come-back", commands.Join())] if absent else [],
        *menus.opened(match, snapshot.request(TABLE).menu),
    ]
