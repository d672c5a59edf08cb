"""The one message that a match keeps in each person's private chat."""

from collections.abc import Sequence

from engine.core import Move
from locales import Html
from storage.states import Presence, Status
from tgbot.matches import commands
from tgbot.matches.snapshot import Player
from tgbot.screens import layout
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Rows, Screen, dotted, lines, paragraphs
from tgbot.screens.layout import Page
from tgbot.screens.match import answering_ahead, lobby, menus
from tgbot.screens.match.coaching import coached
from tgbot.screens.match.daily import introduced
from tgbot.screens.match.endings import stopped
from tgbot.screens.match.hand_buttons import (
    PLAN,
    free_move_buttons,
    move_rows,
    plan_button,
    plannable_moves,
    usual_footer,
)
from tgbot.screens.match.table_parts import ending_soon, table_in_words, terms, timed, waiting_for, with_the_table
from tgbot.screens.pages import trips
from tgbot.screens.story.news import news_for


def hand(match: MatchPresenter) -> Screen | None:
    """None for someone who has no part in the match after all, whose message is then removed."""
    snapshot, player = match.snapshot, match.reader
    if snapshot.status is Status.LOBBY:
        return lobby.in_private(match)
    if player is None or (snapshot.status is Status.CANCELLED and not snapshot.shows_a_hand):
        return None
    if snapshot.status is Status.FINISHED and snapshot.cards:
        return _finished(match)
    if snapshot.status is not Status.RUNNING:
        return stopped(match)
    if player.presence is Presence.GONE:
        return Screen(paragraphs(match.title(match.place()), match.words("hand-gone")))
    menu = match.menu
    if menu == menus.CARDS and (explanation := match.game.explanation()):
        return _explained(match, explanation)
    if rows := menus.opened(match, menu):
        return _options(match, menu, rows)
    if match.is_asked and menu == answering_ahead.ORDERS and snapshot.game.order_sets:
        return _offering_orders(match)
    if match.is_asked:
        return _asking(match, menu)
    if menu.startswith(PLAN) and (plans := plannable_moves(match, player)):
        return _planning(match, plans, menu.removeprefix(PLAN).strip())
    return _waiting(match, player)


def _asking(match: MatchPresenter, menu: str) -> Screen:
    game, news, free = match.game, news_for(match), match.snapshot.game.free_moves
    in_a_menu = game.menu_question(menu) if menu else None
    moves = [move for move in match.view.legal if move not in free]
    *keyboard, footer = move_rows(match, moves, menu, match.offer())
    offer = answering_ahead.orders_button(match)
    page = Page(
        title=[_title(match)],
        advice=game.advice(),
        tip=lines(game.tip(), *trips.travellers(match)),
        urgent=() if in_a_menu else news.urgent,
        story=None if in_a_menu else news.story,
        table=() if in_a_menu and match.has_pictures else [game.cards(), *table_in_words(match)],
        details=() if in_a_menu else terms(match),
        question=[menus.proposal(match), ending_soon(match), timed(match, in_a_menu or game.question())],
        rows=[menus.proposal_answers(match), free_move_buttons(match), *keyboard, offer, footer],
    )
    return with_the_table(match, coached(match, introduced(match, page), in_a_menu=bool(in_a_menu)))


def _waiting(match: MatchPresenter, player: Player) -> Screen:
    """Unless they follow the table, it holds only what is theirs, so that other people's moves seldom cost an edit."""
    snapshot, game = match.snapshot, match.game
    follows = not snapshot.venue.has_table or match.own.follow
    news = news_for(match, with_story=follows)
    state = [*trips.travellers(match), menus.proposal(match), *_state(match, player, follows=follows)]
    rows: Rows = [trips.way_back(match) or [match.button("come-back", commands.Join(), GREEN)]]
    if player.is_playing:
        # Alone, the next question comes in seconds, so the buttons stay where they will be.
        holds_places = not snapshot.venue.has_company and snapshot.game.public_moves and not snapshot.paused
        state.append(answering_ahead.next_answer(match))
        rows = [
            *answering_ahead.next_answer_buttons(match),
            trips.way_back(match),
            menus.resume(match),
            menus.proposal_answers(match),
            menus.vote(match),
            free_move_buttons(match),
            [] if match.own.next_answers else plan_button(match, player),
            *(move_rows(match, (), "", match.offer()) if holds_places else [usual_footer(match)]),
        ]
    if player.missed_turns and player.has_stayed:
        rows = [*rows, trips.offer(match)]
    if not follows:
        text = paragraphs(lines(_title(match), *news.personal, *news.urgent), lines(game.cards(), *state))
        return Screen(text, rows, game.hand_picture() if match.has_pictures else None)
    page = Page(
        title=[_title(match)],
        advice=game.advice(),
        urgent=news.urgent,
        story=news.story,
        table=[game.cards(), *table_in_words(match)],
        details=terms(match),
        question=state,
        rows=rows,
    )
    return with_the_table(match, coached(match, introduced(match, page)))


def _state(match: MatchPresenter, player: Player, *, follows: bool) -> list[Html | None]:
    words, snapshot = match.words, match.snapshot
    if not player.is_playing:
        why = None if player.away_until else words(f"hand-{player.presence.name.lower()}")
        return [why, waiting_for(match) if snapshot.paused else None]
    plan = None
    if match.own.plan:
        can_be_told = match.own.plan in snapshot.game.plans(match.view)
        plan = words("hand-plan", move=match.game.label(match.own.plan)) if can_be_told else words("hand-plan-kept")
    is_in_a_duel = match.view.answering and match.game.touches(match.cards.steps[-1:])
    if follows or is_in_a_duel or snapshot.paused or snapshot.expires_at or menus.vote(match):
        return [plan, waiting_for(match)]
    waiting = words("hand-watch-the-group" if snapshot.game.public_moves else "hand-waiting")
    return [plan or (None if player.away_until else waiting)]


def _finished(match: MatchPresenter) -> Screen:
    news = news_for(match)
    page = Page(
        title=[_title(match)],
        urgent=news.urgent,
        story=news.story,
        table=table_in_words(match),
        question=[waiting_for(match)],
        rows=[[match.button("rematch", commands.Rematch(), GREEN)]] if match.snapshot.venue.has_table else (),
    )
    return with_the_table(match, page)


def _explained(match: MatchPresenter, explanation: Html) -> Screen:
    back = match.button("back-to-match", commands.OpenHandMenu(""), GREEN)
    page = Page(
        title=[_title(match)],
        table=[explanation],
        question=[match.deadline() if match.is_asked else None],
        rows=[[back], [menus.rules(match), usual_footer(match)[-1]]],
    )
    return layout.in_words(page, match.game.hand_picture() if match.has_pictures else None)


def _offering_orders(match: MatchPresenter) -> Screen:
    text = paragraphs(answering_ahead.orders_explained(match), match.deadline())
    return Screen(text, answering_ahead.orders_rows(match), match.game.hand_picture() if match.has_pictures else None)


def _options(match: MatchPresenter, menu: str, rows: Rows) -> Screen:
    hints = menus.pace_hints(match.words, with_answers=bool(match.snapshot.game.concession))
    page = Page(
        title=[_title(match)],
        table=[hints] if menu == menus.PACE else terms(match),
        question=[menus.proposal(match), match.deadline() if match.is_asked else None],
        rows=[menus.resume(match), *rows],
    )
    return layout.in_words(page, match.game.hand_picture() if match.has_pictures else None)


def _planning(match: MatchPresenter, plans: Sequence[Move], menu: str) -> Screen:
    offer = match.offer()._replace(
        move=lambda label, move: match.labelled(label, commands.PlanMove(match.cards.decision, move)),
        menu=lambda label, name: match.labelled(label, commands.OpenHandMenu(f"{PLAN} {name}")),
    )
    never_mind = [match.button("never-mind", commands.OpenHandMenu(""))]
    page = Page(
        title=[_title(match)],
        table=[match.game.cards(), *table_in_words(match)],
        question=[match.words("hand-choose-plan")],
        rows=move_rows(match, plans, menu, offer, never_mind),
    )
    return with_the_table(match, page)


def _title(match: MatchPresenter) -> Html:
    if not match.is_asked:
        return match.title(match.place())
    call = match.words("hand-answer" if match.view.answering else "hand-turn", emoji=match.game_words("emoji"))
    return dotted(call, match.place())
