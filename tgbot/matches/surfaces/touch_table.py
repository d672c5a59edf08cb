"""Coming to the touch table and leaving it. The match stores who is there, so a restart changes no chat."""

from storage.states import OPEN, Status
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.surfaces import reactions
from tgbot.matches.surfaces.owners import Hand


def arrive(ctx: Context, match: Match, user_id: int) -> None:
    surfaces = ctx.surfaces(match)
    if match.status in OPEN and match.seats.find(user_id) and not surfaces.of(Hand(user_id)).is_at_touch_table:
        surfaces.note_touch_table(user_id, is_open=True)


def depart(ctx: Context, match: Match, user_id: int) -> None:
    """Gives the hand its moves back. Someone who plays alone keeps nobody waiting, and is not rung."""
    surfaces = ctx.surfaces(match)
    if not surfaces.of(hand := Hand(user_id)).is_at_touch_table:
        return
    surfaces.note_touch_table(user_id, is_open=False)
    if not match.venue.has_company or not (asked := match.asked()) or asked.user_id != user_id:
        return
    if surfaces.of(hand).departed_in == match.position.decision:
        surfaces.repost(hand, rings=True)  # Their group, which rings for a closed chat, does so once in a decision.
    else:
        surfaces.note_departure(user_id, match.position.decision)
        reactions.ring_if_asked(match, surfaces, user_id)


def move_along(ctx: Context, lobby: Match, table: Match, user_id: int) -> None:
    """Someone who waits at a lobby's touch table is expected at the table to which they are moved."""
    if ctx.surfaces(lobby).of(Hand(user_id)).is_at_touch_table:
        depart(ctx, lobby, user_id)
        arrive(ctx, table, user_id)


def give_time_back(ctx: Context, match: Match, user_id: int, seconds: float) -> None:
    """It is given once in a decision, so that cutting one's own line stalls nobody."""
    question, surfaces = match.snapshot().question, ctx.surfaces(match)
    is_on_the_clock = question and question.person.id == user_id and question.deadline
    if question and is_on_the_clock and surfaces.of(Hand(user_id)).given_back_for != question.decision:
        surfaces.note_time_given_back(user_id, question.decision)
        match.timeouts.give_back(seconds)


def visitors(ctx: Context) -> list[tuple[str, int]]:
    """Returns each match that may yet be played, with each person who was at its table when the bot last ran."""
    unfinished = [status for status in Status if status is not Status.FINISHED]
    matches = filter(None, map(ctx.find_match, ctx.tx.matches.with_request(unfinished, "is_at_touch_table")))
    return [
        (match.id, owner.user_id)
        for match in matches
        for owner, request in ctx.surfaces(match).all().items()
        if isinstance(owner, Hand) and request.is_at_touch_table
    ]
