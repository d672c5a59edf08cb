"""The offers that spare the table a wait for an answer: deciding ahead, and standing orders."""

from itertools import groupby

from engine.core import Move
from locales import Html
from tgbot.matches import commands
from tgbot.screens.kit.buttons import fit, general
from tgbot.screens.kit.page_commands import ShowOrders
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Rows, lines, paragraphs

ORDERS = "orders"  # This menu of the hand offers them.


def next_answer(match: MatchPresenter) -> Html | None:
    if not match.own.next_answers:
        return None
    assert match.view.waiting is not None
    name = match.names.full[match.view.waiting]
    if match.own.ready_answer:
        return match.words("answer-is-ready", name=name, move=match.game.move_in_full(match.own.ready_answer))
    return match.words("answer-ahead" if match.own.next_answers[1:] else "answer-ahead-no-choice", name=name)


def next_answer_buttons(match: MatchPresenter) -> Rows:
    """They keep their places once one is chosen, so that a double tap chooses it once."""

    def button(move: Move) -> Button:
        keys = ["button-on"] if move == match.own.ready_answer else ["button-answer-ahead", "button-answer-ahead-short"]
        label = match.game.label(move)
        labels = (match.words.plain(key, label=label) for key in keys)
        return match.labelled(fit(*labels, label), commands.PlanAnswer(decision, move))

    decision, is_ready = match.cards.decision, match.own.next_answers and match.own.ready_answer
    later = [match.button("answer-later", commands.PlanAnswer(decision))] if is_ready else []
    return [*([button(move)] for move in match.own.next_answers), later]


def are_orders_offered(match: MatchPresenter) -> bool:
    """They come with a person's first question of this kind in a slow match, and do not nag afterwards."""
    snapshot = match.snapshot
    is_worth_it = snapshot.is_played_over_days and match.view.answering and bool(snapshot.game.order_sets)
    return is_worth_it and not _has_answered(match)


def orders_button(match: MatchPresenter) -> list[Button]:
    return [match.button("offer-orders", commands.OpenHandMenu(ORDERS))] if are_orders_offered(match) else []


def orders_explained(match: MatchPresenter) -> Html:
    """Orders answer the open question at once, so each set says what it would do now."""
    game = match.snapshot.game
    answers = {name: game.obey(match.view, orders) for name, orders in game.order_sets.items()}
    now = [
        match.words("orders-would", name=match.game_words(f"order-set-{name}"), move=match.game.move_in_full(move))
        for name, move in answers.items()
        if move
    ]
    return paragraphs(match.game_words("order-sets"), lines(match.words("orders-hold-now"), *now) if now else None)


def orders_rows(match: MatchPresenter) -> Rows:
    game, say = match.snapshot.game, match.words.plain
    sets = [match.labelled(say(f"{game.id}-order-set-{name}"), commands.GiveOrders(name)) for name in game.order_sets]
    return [
        *([button] for button in sets),
        [general(say("button-orders-one-by-one"), ShowOrders())],
        [match.button("back-to-match", commands.OpenHandMenu(""), GREEN)],
    ]


def _has_answered(match: MatchPresenter) -> bool:
    """Every move of a turn after its first is an answer."""
    agents, free = match.journal.agents(), match.snapshot.game.free_moves
    moves = [(number, step) for number, step in enumerate(match.cards.steps) if step.move not in free]
    return any(
        step.seat == match.view.seat and number not in agents
        for _, turn in groupby(moves, key=lambda move: move[1].turn)
        for number, step in list(turn)[1:]
    )
