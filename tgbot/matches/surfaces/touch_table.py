"""Coming to the touch table and leaving it. The match stores who is there, so a restart changes no chat."""

from storage.states import OPEN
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
    if surfaces.of(Hand(user_id)).is_at_touch_table:
        surfaces.note_touch_table(user_id, is_open=False)
        if match.venue.has_company:
            reactions.ring_if_asked(match, surfaces, user_id)


def give_time_back(ctx: Context, match: Match, user_id: int, seconds: float) -> None:
    """It is given once in a decision, so that cutting one's own line stalls nobody."""
    question, surfaces = match.snapshot().question, ctx.surfaces(match)
    is_on_the_clock = question and question.person.id == user_id and question.deadline
    if question and is_on_the_clock and surfaces.of(Hand(user_id)).given_back_for != question.decision:
        surfaces.note_time_given_back(user_id, question.decision)
        match.timeouts.give_back(seconds)


def visitors(ctx: Context) -> list[tuple[str, int]]:
    """Returns each open match and person that were at the touch table when the bot last ran."""
    matches = filter(None, map(ctx.find_match, ctx.tx.matches.with_request(OPEN, "is_at_touch_table")))
    return [
        (match.id, owner.user_id)
        for match in matches
        for owner, request in ctx.surfaces(match).all().items()
        if isinstance(owner, Hand) and request.is_at_touch_table
    ]
