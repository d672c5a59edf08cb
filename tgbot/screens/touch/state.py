"""A match as it stands, and what the reader may do in it."""

from engine.core import Move
from locales import Html
from storage.states import Presence, Status
from tgbot.matches import commands
from tgbot.matches.snapshot import Player
from tgbot.screens.kit import button_data
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import lines
from tgbot.screens.match import answering_ahead, coaching, in_a_tournament, menus, newcomers
from tgbot.screens.match.hand_buttons import plannable_moves
from tgbot.screens.match.table_parts import ending_soon, vote_notice
from tgbot.screens.pages import trips
from tgbot.screens.story.news import last_acts, news
from tgbot.screens.touch import controls, endings, story
from tgbot.screens.touch.game import Json


def state(match: MatchPresenter, *, is_planning: bool = False) -> Json:
    snapshot, cards = match.snapshot, match.snapshot.cards
    contract = {
        "type": "state",
        "decision": cards.decision if cards else 0,
        "seat": match.reader.seat if match.reader else None,
        "hand": cards.view.hand if cards else (),
        "legal": cards.view.legal if cards and snapshot.status is Status.RUNNING else (),
        "over": not snapshot.is_open,
        "moves": len(cards.steps) if cards else 0,
        "seats": [_seat(match, player) for player in snapshot.players],
        "table": match.touch.table() if cards else None,
    }
    if snapshot.status is not Status.RUNNING:
        return contract | {"curtain": endings.curtain(match)}
    plans = plannable_moves(match, match.reader) if is_planning and match.reader and not match.own.plan else []
    return contract | {
        "waiting": None if snapshot.paused else match.view.waiting,
        "asked": match.is_asked,
        "prompt": match.words("touch-choose-plan") if plans else _prompt(match),
        "offers": [_plan(match, move) for move in plans] or _offers(match),
        "planning": bool(plans),
        "actions": controls.pressing(match),
        "clock": _clock(match),
    }


def setup(match: MatchPresenter) -> Json:
    """Returns what seldom changes, and so is sent only in a socket's first state."""
    about = {
        "game": match.snapshot.game.id,
        "language": match.words.language,
        "title": match.title(in_a_tournament.round_name(match) or (match.place() if match.person else None)),
    }
    return about | {"faces": match.touch.faces() if match.snapshot.cards else {}}


def recap(match: MatchPresenter) -> Json:
    """Returns what somebody who has just sat down is told of the last lap."""
    told = news(match)
    return {"text": told[-1].sentence if told else None, "acts": story.acts(last_acts(match).items())}


def more(match: MatchPresenter) -> Json:
    """Returns what the page's sheets show. It is sent only while one is open."""
    is_running = match.snapshot.status is Status.RUNNING
    return {
        "type": "more",
        "story": [entry.sentence for entry in news(match)] if match.snapshot.cards else [],
        "help": match.touch.help() if match.snapshot.cards else [newcomers.aim_of(match)],
        "controls": controls.in_the_menu(match) if is_running else [],
    }


def _seat(match: MatchPresenter, player: Player) -> Json:
    name = match.words.plain("you") if player is match.reader else match.names.short[player.seat]
    return {"name": name, "computer": not player.is_playing}


def _prompt(match: MatchPresenter) -> Html:
    reader, is_learning = match.reader, newcomers.is_reading(match) or match.snapshot.purpose.follows_a_script
    if match.is_asked:
        if cue := coaching.cue_now(match):
            return coaching.lesson_in_words(match, cue, by_touch=True)
        if advice := coaching.advice_now(match):
            return coaching.hint_in_words(match, advice)
    return lines(
        newcomers.aim_until_they_move(match) or (match.touch.tip() if is_learning else None),
        *trips.travellers(match),
        menus.proposal(match),
        vote_notice(match),
        ending_soon(match),
        _own_state(match, reader) if reader else None,
        match.touch.question() if match.is_asked else _waiting_for(match),
    )


def _own_state(match: MatchPresenter, reader: Player) -> Html | None:
    if reader.presence in (Presence.IDLE, Presence.LEFT):
        return match.words(f"hand-{reader.presence.name.lower()}")
    if match.own.plan:
        is_known = match.own.plan in match.snapshot.game.plans(match.view)
        return match.words("hand-plan", move=match.game.move_in_full(match.own.plan)) if is_known else None
    return answering_ahead.next_answer(match)


def _waiting_for(match: MatchPresenter) -> Html:
    words, name = match.words, match.names.full[match.view.waiting or 0]
    if match.snapshot.paused:
        return words(f"paused-{match.snapshot.paused.name.lower()}")
    if match.snapshot.question is None:
        return words("wait-computer", name=name)
    return words("touch-wait-answer" if match.view.answering else "touch-wait-turn", name=name)


def _offers(match: MatchPresenter) -> list[Json]:
    """A tutorial offers only its lesson's move."""
    snapshot, reader = match.snapshot, match.reader
    if reader is None or snapshot.paused or not match.view.legal:
        return []
    moves = [move for move in match.view.legal if match.is_asked or move in snapshot.game.free_moves]
    pointed_at = coaching.move_pointed_at(match) if match.is_asked else None
    if pointed_at and coaching.cue_now(match):
        moves = [pointed_at]
    game = match.touch
    return [{"move": move, "pointed": move == pointed_at, **game.offer(move)._asdict()} for move in moves]


def _plan(match: MatchPresenter, move: Move) -> Json:
    data = button_data.pack(commands.ForMatch(match.snapshot.id, commands.PlanMove(match.cards.decision, move)))
    return {"move": move, "data": data, **match.touch.offer(move)._asdict()}


def _clock(match: MatchPresenter) -> Json | None:
    deadline, pace = match.snapshot.deadline, match.snapshot.pace
    allowance = pace.answer if match.view.answering else pace.turn
    return None if deadline is None else {"deadline": deadline, "allowance": allowance}
