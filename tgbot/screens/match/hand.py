"""The one message that a match keeps in each person's private chat."""

from collections.abc import Sequence

from engine.core import Move, View
from locales import Html
from storage.states import Presence, Status
from tgbot.matches import commands
from tgbot.matches.journal import Agent
from tgbot.matches.snapshot import Player
from tgbot.screens.kit.in_words import also_in_words
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Rows, Screen, dotted, paragraphs
from tgbot.screens.match import answering_ahead, daily, in_a_tournament, lobby, menus, newcomers, ways_to_touch
from tgbot.screens.match.coaching import coached, move_pointed_at
from tgbot.screens.match.endings import stopped
from tgbot.screens.match.hand_buttons import PLAN, footer, free_move_buttons, move_rows, plan_button, plannable_moves
from tgbot.screens.match.hand_menus import open_menu
from tgbot.screens.match.page import Page, hand_picture, laid_out, with_the_table
from tgbot.screens.match.table_parts import ending_soon, timed, vote_notice, waiting_for
from tgbot.screens.pages import trips
from tgbot.screens.story.entries import Concern
from tgbot.screens.story.news import news
from tgbot.screens.story.turns import entry_of, turns_since

ENTRIES_WHILE_WAITING = 3


@also_in_words
def hand(match: MatchPresenter) -> Screen | None:
    """Returns None for someone who has no part in the match after all, whose message is then removed."""
    snapshot, player = match.snapshot, match.reader
    if snapshot.status is Status.LOBBY:
        return lobby.in_private(match)
    if player is None or (snapshot.status is Status.CANCELLED and not snapshot.shows_a_hand):
        return None
    if player.presence is Presence.GONE and match.journal.has_removed(player.user_id):
        return Screen(paragraphs(match.title(match.place()), match.words("hand-removed")))
    if snapshot.status is Status.FINISHED and snapshot.cards:
        return _finished(match)
    if snapshot.status is not Status.RUNNING:
        return stopped(match)
    if player.presence is Presence.GONE:
        return Screen(paragraphs(match.title(match.place()), match.words("hand-gone")))
    if menu := open_menu(match):
        return menu
    if match.is_asked:
        return _asking(match, player)
    if match.menu.startswith(PLAN) and (plans := plannable_moves(match, player)):
        return _planning(match, plans, match.menu.removeprefix(PLAN).strip())
    return _waiting(match, player)


def _asking(match: MatchPresenter, player: Player) -> Screen:
    game, menu, free = match.game, match.menu, match.snapshot.game.free_moves
    offer = match.offer()._replace(pointed_at=move_pointed_at(match))
    *keyboard, last_row = move_rows(match, [move for move in match.view.legal if move not in free], menu, offer)
    call = match.words("hand-answer" if match.view.answering else "hand-turn", emoji=match.game_words("emoji"))
    orders = [] if menu else answering_ahead.orders_button(match)
    rows = [menus.proposal_answers(match), free_move_buttons(match), *keyboard, orders, last_row]
    page = Page(
        title=[dotted(call, match.place()), daily.introduction(match), newcomers.aim_until_they_move(match)],
        story=news(match),
        question=[
            *_state_of_the_match(match, player),
            vote_notice(match),
            ending_soon(match),
            None if menu else newcomers.tip(match),
            timed(match, game.menu_question(menu) if menu else game.question()),
        ],
        rows=rows if menu else ways_to_touch.added_to(match, rows),
    )
    return with_the_table(match, page if menu else coached(match, page))


def _waiting(match: MatchPresenter, player: Player) -> Screen:
    """Unless they follow the table, it holds only what is theirs, so that other people's moves seldom cost an edit."""
    title = [match.title(match.place()), daily.introduction(match), newcomers.aim_until_they_move(match)]
    story = news(match)
    state = [*_state_of_the_match(match, player), *_own_state(match, player), answering_ahead.next_answer(match)]
    rows = _waiting_rows(match, player)
    if _follows(match):
        return with_the_table(match, Page(title=title, story=story, question=state, rows=rows))
    theirs = [entry for entry in story if entry.concern is not Concern.OTHERS]
    if not any(entry.concern is Concern.ROUND for entry in theirs):  # A round's scores come first, and must stay.
        theirs = theirs[-ENTRIES_WHILE_WAITING:]
    page, picture = Page(title=title, story=theirs, question=state, rows=rows), hand_picture(match)
    return laid_out(match, page, picture, None if picture else match.game.cards())


def is_a_bystander_since(match: MatchPresenter, before: View) -> bool:
    """Says whether other people's moves since `before` leave all that `_waiting` shows as it was."""
    view, player = match.view, match.reader
    if player is None or not player.is_playing or match.menu or match.own.plan or _follows(match):
        return False
    if view.seat in (before.waiting, view.waiting) or (view.hand, view.legal) != (before.hand, before.legal):
        return False
    entries = (entry_of(match, turn) for turn in turns_since(match, before.turn))
    has_had_a_stand_in = Agent.STAND_IN in match.agents.values()  # What they are told of it changes with each lap.
    return not has_had_a_stand_in and all(entry.concern is Concern.OTHERS and not entry.round_end for entry in entries)


def _follows(match: MatchPresenter) -> bool:
    """A group's tables share its few writes, so with several they fall too far behind for a game of memory."""
    snapshot = match.snapshot
    shares_the_group = snapshot.number and snapshot.game.public_moves and not snapshot.pace.is_slow
    return not snapshot.venue.has_table or match.own.follow or bool(shares_the_group)


def _waiting_rows(match: MatchPresenter, player: Player) -> Rows:
    snapshot = match.snapshot
    trip = trips.offer(match) if player.missed_turns and player.has_stayed else []
    if not player.is_playing:
        return [trips.way_back(match) or [match.button("come-back", commands.Join(), GREEN)], trip]
    # Alone, the next question comes in seconds, so the buttons stay where they will be.
    holds_places = not snapshot.venue.has_company and snapshot.game.public_moves and not snapshot.paused
    rows = [
        *answering_ahead.next_answer_buttons(match),
        trips.way_back(match),
        menus.resume(match),
        menus.proposal_answers(match),
        menus.vote(match),
        free_move_buttons(match),
        [] if match.own.next_answers else plan_button(match, player),
        trip,
        *(move_rows(match, (), "", match.offer()) if holds_places else [footer(match)]),
    ]
    return ways_to_touch.added_to(match, rows)


def _state_of_the_match(match: MatchPresenter, player: Player) -> list[Html | None]:
    snapshot, warning = match.snapshot, None
    if player.is_playing and player.missed_turns and snapshot.pace.turn and not snapshot.paused:
        is_the_last = sum(one.is_playing for one in snapshot.players) == 1
        warning = match.words("one-more-miss-pauses" if is_the_last else "one-more-miss")
    return [warning, *trips.travellers(match), menus.proposal(match)]


def _own_state(match: MatchPresenter, player: Player) -> list[Html | None]:
    words, snapshot = match.words, match.snapshot
    if not player.is_playing:
        why = None if player.away_until else words(f"hand-{player.presence.name.lower()}")
        return [why, waiting_for(match) if snapshot.paused else None]
    plan = None
    if match.own.plan:
        can_be_told = match.own.plan in snapshot.game.plans(match.view)
        plan = (
            words("hand-plan", move=match.game.move_in_full(match.own.plan)) if can_be_told else words("hand-plan-kept")
        )
    is_in_a_duel = match.view.answering and news(match)[-1].must_be_seen
    if _follows(match) or is_in_a_duel or snapshot.paused or snapshot.expires_at or menus.vote(match):
        return [plan, waiting_for(match)]
    waiting = words("hand-watch-the-group" if snapshot.game.public_moves else "hand-waiting")
    return [plan or (None if player.away_until else waiting)]


def _finished(match: MatchPresenter) -> Screen:
    is_offered = match.snapshot.venue.has_table and match.snapshot.purpose.stands_alone
    rematch = [match.button("rematch", commands.Rematch(), GREEN)] if is_offered else []
    page = Page(
        title=[match.title(match.place())],
        story=news(match),
        question=[waiting_for(match), in_a_tournament.points_won(match), in_a_tournament.what_comes_next(match)],
        rows=[rematch, ways_to_touch.button(match)],
    )
    return with_the_table(match, page)


def _planning(match: MatchPresenter, plans: Sequence[Move], menu: str) -> Screen:
    offer = match.offer()._replace(
        move=lambda label, move: match.labelled(label, commands.PlanMove(match.cards.decision, move)),
        menu=lambda label, name: match.labelled(label, commands.OpenHandMenu(f"{PLAN} {name}")),
    )
    rows = [*match.game.keyboard(plans, menu, offer), [match.button("never-mind", commands.OpenHandMenu(""))]]
    page = Page(title=[match.title(match.place())], question=[match.words("hand-choose-plan")], rows=rows)
    return with_the_table(match, page)
