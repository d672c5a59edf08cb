"""The one message that a match keeps in its group."""

from collections.abc import Collection

from locales import Html
from storage.states import Status
from tgbot.matches import commands, journal
from tgbot.screens.kit.in_words import also_in_words
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import BLUE, Rows, Screen
from tgbot.screens.match import in_a_tournament, menus, newcomers, ways_to_touch
from tgbot.screens.match.endings import stopped
from tgbot.screens.match.lobby import lobby
from tgbot.screens.match.page import Page, with_the_table
from tgbot.screens.match.table_parts import host_and_pace, seal, waiting_for
from tgbot.screens.pages import trips
from tgbot.screens.story.facts import tell_fact
from tgbot.screens.story.news import news


@also_in_words
def table(match: MatchPresenter, playing_in_the_group: Collection[int]) -> Screen:
    """An open menu only adds to it, since everyone else is still reading."""
    status = match.snapshot.status
    if status is Status.LOBBY:
        return lobby(match)
    if status not in (Status.RUNNING, Status.FINISHED) or not match.snapshot.cards:
        return stopped(match)
    title, story = [match.title(in_a_tournament.round_name(match) or match.modes())], news(match)
    if status is Status.FINISHED:
        return with_the_table(match, Page(title=title, story=story, question=[waiting_for(match)]))
    reason = _reason_for_the_offer(match)
    page = Page(
        title=[*title, *((host_and_pace(match), seal(match)) if match.menu else ()), _turn_order(match)],
        story=[entry for entry in story if entry.sentence != reason],
        question=[
            *trips.travellers(match),
            reason,
            menus.proposal(match),
            _closed_chats(match, playing_in_the_group),
            _tip(match),
            waiting_for(match),
            match.game.question() if _is_played_here(match) else None,
        ],
        rows=_rows(match),
    )
    return with_the_table(match, page)


def _is_played_here(match: MatchPresenter) -> bool:
    """Says whether the table's own buttons answer the open question."""
    return match.snapshot.game.public_moves and match.snapshot.question is not None


def _tip(match: MatchPresenter) -> Html | None:
    return newcomers.tip(match) if _is_played_here(match) else None


def _turn_order(match: MatchPresenter) -> Html | None:
    first, names = match.view.waiting or 0, match.names.full
    order = match.words.listing([*names[first:], *names[:first]])
    return None if match.cards.decision else match.words("turn-order", names=order)


def _reason_for_the_offer(match: MatchPresenter) -> Html | None:
    """An outage is explained for as long as the bot's own offer to go live stands."""
    offer, outage = match.journal.latest(journal.PaceProposed), match.journal.latest(journal.SlowedAfterAnOutage)
    is_standing = match.snapshot.proposed_pace and offer and offer.fact.user_id is None
    return tell_fact(match, outage.fact) if outage and is_standing else None


def _closed_chats(match: MatchPresenter, playing_in_the_group: Collection[int]) -> Html | None:
    """Tells whoever has not got their cards yet where to find them."""
    snapshot = match.snapshot
    people = [player.person for player in snapshot.players if player.is_playing and player.person]
    closed = [match.name_of(one.id) for one in people if not one.reachable and one.id not in playing_in_the_group]
    way = "my-hand" if snapshot.game.public_moves else "play-here" if snapshot.venue.shows_hands else "play"
    if not closed:
        return None
    names, button = match.words.listing(closed), match.words(f"button-{way}")
    return match.words("table-unreachable", count=len(closed), names=names, button=button)


def _rows(match: MatchPresenter) -> Rows:
    snapshot, payload = match.snapshot, f"hand_{match.snapshot.id}"
    peek, options = match.button("my-hand", commands.Peek()), menus.opener(match, menus.OPTIONS)
    if snapshot.game.public_moves:
        moves = [] if snapshot.paused else match.game.keyboard(match.cards.open_moves, "", match.offer())
        ways_to_play = [*moves, [peek, options]]
    elif snapshot.venue.shows_hands:
        ways_to_play = [
            [match.button("play-here", commands.PlayHere(), BLUE)],
            [match.link("in-private", payload), options],
        ]
    else:
        ways_to_play = [[match.link("play", payload, BLUE)], [peek, options]]
    away = (one.user_id for one in snapshot.players if one.person and not one.is_playing and not one.away_until)
    absent = not all(map(match.journal.has_removed, away))
    return [
        menus.resume(match),
        *ways_to_play,
        [*ways_to_touch.button(match), *(one._replace(style=None) for one in in_a_tournament.standings_button(match))],
        menus.proposal_answers(match),
        menus.vote(match),
        [match.button("come-back", commands.Join())] if absent else [],
        *menus.opened(match, match.menu),
    ]
