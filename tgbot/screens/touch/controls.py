"""The buttons of the touch table. Each carries the data of the chat's button that does the same."""

from collections.abc import Iterable

from tgbot.matches import commands
from tgbot.matches.coaching import hints
from tgbot.matches.commands import ForMatch
from tgbot.screens.kit import button_data, page_commands
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import GREEN, RED, Button
from tgbot.screens.match import answering_ahead, coaching, menus
from tgbot.screens.touch.game import Json

# The page may press these. Lobbies and settings stay in the chat.
COMMANDS = (
    commands.PlanMove,
    commands.PlanAnswer,
    commands.WithdrawPlan,
    commands.TakeHint,
    commands.Join,
    commands.Leave,
    commands.Start,
    commands.ChangePace,
    commands.KeepPace,
    commands.Pause,
    commands.Resume,
    commands.GiveTime,
    commands.Vote,
    commands.Reopen,
    commands.Rematch,
)
OPENERS = (page_commands.PlayLevel, page_commands.Learn, page_commands.PlayDaily)


def pressing(match: MatchPresenter) -> list[Json]:
    """Returns the buttons that stand beside the hand."""
    reader = match.reader
    if reader is None:
        return []
    if not reader.is_playing:
        return for_the_page([match.button("come-back", commands.Join(), GREEN)])
    may_ask = match.is_asked and hints.are_offered(match.snapshot) and not coaching.advice_now(match)
    buttons = [
        *menus.resume(match),
        *menus.proposal_answers(match),
        *menus.vote(match),
        *(button for row in answering_ahead.next_answer_buttons(match) for button in row),
        *([match.button("unplan", commands.WithdrawPlan())] if match.own.plan else []),
        *([match.button("touch-hint", commands.TakeHint(match.cards.decision))] if may_ask else []),
    ]
    return for_the_page(buttons) or ([_planner(match)] if _may_plan(match) else [])


def in_the_menu(match: MatchPresenter) -> list[Json]:
    snapshot = match.snapshot
    if match.reader is None or not match.reader.has_stayed:
        return []
    may_pause = snapshot.venue.has_company and not snapshot.paused
    pause = [match.button("pause", commands.Pause())] if may_pause else []
    [leave] = for_the_page([match.button("touch-leave", commands.Leave(), RED)])
    confirm = match.words.plain("touch-leave-confirm" if snapshot.venue.has_company else "touch-leave-alone-confirm")
    return [*for_the_page([*menus.more_time(match), *pause, *menus.resume(match)]), leave | {"confirm": confirm}]


def for_the_page(buttons: Iterable[Button]) -> list[Json]:
    """Leaves out the buttons that only the chat can follow."""
    found = ((button, _action(button)) for button in buttons)
    return [{"label": button.label, "style": button.style, **action} for button, action in found if action]


def _action(button: Button) -> Json | None:
    pressed = button_data.unpack(button.data or "")
    match pressed and pressed.command:
        case ForMatch(match_id, commands.ShowHand()):
            return {"go": match_id}
        case ForMatch(_, command) if isinstance(command, COMMANDS):
            return {"data": button.data}
        case page_commands.ShowHistory():
            return {"look": "history"}
        case page_commands.ShowReview():
            return {"look": "review"}
        case command if isinstance(command, OPENERS):
            return {"data": button.data}
    return None


def _may_plan(match: MatchPresenter) -> bool:
    snapshot, view = match.snapshot, match.view
    has_plans = not snapshot.game.public_moves and snapshot.venue.has_company and bool(view.hand)
    return has_plans and view.waiting != view.seat and not view.answering


def _planner(match: MatchPresenter) -> Json:
    return {"label": match.words.plain("button-plan"), "style": None, "plan": True}
