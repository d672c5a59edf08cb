"""The buttons of a hand: its moves, its plans and its last row."""

from collections.abc import Sequence

from engine.core import Move
from tgbot.matches import commands
from tgbot.matches.coaching import hints
from tgbot.matches.snapshot import Player
from tgbot.screens.game import Offer
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, Button, Rows
from tgbot.screens.match import menus

PLAN = "plan"  # This is the menu in which a move is left ready.


def move_rows(match: MatchPresenter, moves: Sequence[Move], menu: str, offer: Offer) -> Rows:
    last_row = footer(match)
    signs = [
        last_row[0]._replace(label=match.words.plain("sign-help")),
        last_row[-1]._replace(label=match.words.plain("sign-hint"))
        if hints.are_offered(match.snapshot)
        else last_row[1]._replace(label=match.words.plain("sign-details")),
    ]
    rows = match.game.keyboard(moves, menu, offer._replace(signs=signs))
    return rows if any(signs[0] in row for row in rows) else [*rows, last_row]


def footer(match: MatchPresenter) -> list[Button]:
    """Alone, the hint is wanted far more than the options, which are under Help too."""
    help_, details, options = (menus.opener(match, menu) for menu in (menus.HELP, menus.DETAILS, menus.OPTIONS))
    if not hints.are_offered(match.snapshot):
        return [help_, details, options]
    hint = commands.TakeHint(match.cards.decision) if match.is_asked else commands.Spent()
    return [help_, details, match.button("hint", hint)]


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
