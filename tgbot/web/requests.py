"""Carries out what a page asks of its match. Each function is one whole transaction."""

from engine.coach import Review
from engine.registry import GAMES
from storage.tables import PersonRow
from tgbot.matches.coaching import reviews, tutorials
from tgbot.matches.commands import ForMatch, PlayMove, Rematch
from tgbot.matches.commands.entry import Entry
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.context import Context
from tgbot.matches.daily import deals
from tgbot.matches.history import access
from tgbot.matches.history.replay import Replay
from tgbot.matches.journal import RematchOpened
from tgbot.matches.match import Match
from tgbot.matches.opening import lobbies, solo
from tgbot.matches.opening.options import Choices
from tgbot.matches.people import groups
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.surfaces import touch_table
from tgbot.matches.venues import Address
from tgbot.screens.kit import button_data
from tgbot.screens.kit.page_commands import Learn, PlayDaily, PlayLevel
from tgbot.screens.touch import controls


def play(ctx: Context, entry: Entry, match_id: str, user_id: int, move: PlayMove) -> bool:
    """Returns False if this very move had been made already. A page never lags as a group's buttons do."""
    match = ctx.match(match_id)
    seat, is_free = match.seats.find(user_id), move.move in match.game.free_moves
    if seat and match.is_dealt and _was_made(match, seat.number, move):
        return False
    if match.is_dealt and move.decision != match.position.decision and not is_free:
        raise Refusal(Why.TOO_LATE)
    entry.perform(ctx, match, Actor(user_id, by_touch=True), move)
    return True


def press(ctx: Context, entry: Entry, match_id: str, user_id: int, data: str) -> str | None:
    """Returns the match that the button has opened, if it leads to another."""
    pressed = button_data.unpack(data)
    match pressed and pressed.command:
        case ForMatch(pressed_id, Rematch()) if pressed_id == match_id and (
            rematch := _rematch_with(ctx, match_id, user_id)
        ):
            return rematch.id
        case ForMatch(pressed_id, command) if pressed_id == match_id and isinstance(command, controls.COMMANDS):
            entry.perform(ctx, ctx.match(match_id), Actor(user_id, by_touch=True), command)
            if ctx.match(match_id).snapshot().is_open:
                touch_table.arrive(ctx, ctx.match(match_id), user_id)  # They may have just reopened it.
                return None
        case PlayLevel() | Learn() | PlayDaily() as opener if opener.game in GAMES:
            _open_alone(ctx, entry, user_id, opener)
        case _:
            raise Refusal(Why.UNKNOWN_BUTTON)
    touched = (one for one in ctx.opened_matches() if one.is_changed or ctx.surfaces(one).is_changed)
    opened = [one for one in touched if one.id != match_id and one.seats.find(user_id) and one.snapshot().is_open]
    for other in opened[-1:]:
        touch_table.arrive(ctx, other, user_id)
        return other.id
    return None


def look(ctx: Context, match_id: str, reader: PersonRow, *, with_review: bool) -> tuple[Replay, Review | None]:
    """The door has seen that a reader with no seat belongs to the match's group."""
    access.admit(ctx, match_id, reader.id, ctx.match(match_id).address.chat_id)
    replay = access.open_replay(ctx, match_id, reader)
    return replay, reviews.ask(ctx, replay, reader.id) if with_review else None


def _rematch_with(ctx: Context, match_id: str, user_id: int) -> Match | None:
    """Returns the open rematch in which they already sit, perhaps by way of the chat."""
    opened = (ctx.find_match(fact.match_id) for fact in ctx.match(match_id).journal.facts(RematchOpened))
    return next((one for one in opened if one and one.seats.find(user_id) and one.snapshot().is_open), None)


def _was_made(match: Match, seat: int, move: PlayMove) -> bool:
    position, free = match.position, match.game.free_moves
    if move.decision == position.decision and move.move not in free:
        return False
    decision = position.decision
    for step in reversed(position.steps):
        decision -= step.move not in free
        if decision < move.decision:
            break
        if (step.seat, step.move) == (seat, move.move) and (decision == move.decision or step.move in free):
            return step.move not in free or step.move not in position.view(seat).legal
    return False


def _open_alone(ctx: Context, entry: Entry, user_id: int, opener: PlayLevel | Learn | PlayDaily) -> None:
    person, address, game = ctx.tx.get(PersonRow, user_id), Address(user_id), GAMES[opener.game]
    if person is None or not entry.access.serves_person(ctx.tx, user_id):
        raise Refusal(Why.PRIVATE_BOT, chat=str(user_id))
    groups.enrol(ctx, user_id, "")
    match opener:
        case Learn():
            tutorials.begin(ctx, address, person, game)
        case PlayDaily():
            if not deals.play(ctx, address, person, game):
                raise Refusal(Why.MATCH_OVER)
        case PlayLevel(_, level, as_taught):
            solo.choose(person, game, solo.LEVEL, level)
            choices = solo.complete(person, game, tutorials.as_taught(game) if as_taught else Choices())
            lobbies.open_alone(ctx, address, person, game, choices)
