"""The buttons of a hand: its moves, its plans and its footer."""

from collections.abc import Sequence

from engine.core import Move
from tgbot.matches import commands
from tgbot.matches.snapshot import Player
from tgbot.screens.game import Offer
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Rows
from tgbot.screens.match import menus

PLAN = "plan"  # the menu in which a move is left ready


def move_rows(
    match: MatchPresenter, moves: Sequence[Move], menu: str, offer: Offer, footer: Sequence[Button] = ()
) -> Rows:
    footer = footer or usual_footer(match)
    rows = match.game.keyboard(moves, menu, offer._replace(footer=footer))
    is_placed = any(button.data == footer[-1].data for row in rows for button in row)
    return rows if is_placed else [*rows, footer]


def usual_footer(match: MatchPresenter) -> list[Button]:
    own = f"{match.snapshot.game.id}-button-explain"
    label = match.words.plain(own if match.words.has(own) else "button-cards")
    cards = [match.labelled(label, commands.OpenHandMenu(menus.CARDS))] if match.game.explanation() else []
    return [*cards, match.button("options", commands.OpenHandMenu(menus.OPTIONS))]


def free_move_buttons(match: MatchPresenter) -> list[Button]:
    snapshot = match.snapshot
    free = [] if snapshot.paused else [move for move in match.view.legal if move in snapshot.game.free_moves]
    return [match.offer().move(match.game.label(move), move)._replace(style=GREEN) for move in free]


def plannable_moves(match: MatchPresenter, player: Player) -> list[Move]:
    snapshot = match.snapshot
    can_plan = (
        player.is_playing and snapshot.venue.has_company and not snapshot.paused and match.view.waiting != player.seat
    )
    return list(snapshot.game.plans(match.view)) if can_plan else []


def plan_button(match: MatchPresenter, player: Player) -> list[Button]:
    if match.own.plan:
        return [match.button("unplan", commands.WithdrawPlan())]
    return [match.button("plan", commands.OpenHandMenu(PLAN))] if plannable_moves(match, player) else []
